<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="tintype" tests="8" failures="0" errors="0">
<testsuite name="tintype" tests="8" failures="0" errors="0">
<properties><property name="tintype.format" value="1"/></properties>
<testcase classname="Panel" name="Panel-Lamps.light.png" file="App/Panel.swift" line="30"/>
<testcase classname="Panel" name="Panel-Lamps.light.layout.txt" file="App/Panel.swift" line="30"/>
<testcase classname="Panel" name="Panel-Lamps.dark.png" file="App/Panel.swift" line="30"/>
<testcase classname="Panel" name="Panel-Lamps.dark.layout.txt" file="App/Panel.swift" line="30"/>
<testcase classname="Panel" name="Panel-Switches.light.png" file="App/Panel.swift" line="31"/>
<testcase classname="Panel" name="Panel-Switches.light.layout.txt" file="App/Panel.swift" line="31"/>
<testcase classname="Panel" name="Panel-Switches.dark.png" file="App/Panel.swift" line="31"/>
<testcase classname="Panel" name="Panel-Switches.dark.layout.txt" file="App/Panel.swift" line="31"/>
</testsuite>
</testsuites>

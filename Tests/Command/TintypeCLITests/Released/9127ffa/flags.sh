# A user's script that has every command and flag of the release.
set -eu
lamps="App --preview Lamps"
switches="App --preview Switches"

tintype list App
tintype render $lamps -o out/device.png --device iphone-se --landscape --scale 1 --color-scheme dark --strict
tintype render $lamps -o out/size.png --size 120x90 --background '#102030' --type-size xLarge --jobs 1 --timeout 60
tintype render $lamps -o out/width.png --width 150 --locale he --direction ltr --time 0.5 --assets figures
tintype render App/Panel.swift --view Lamps --project App -o out/fit.png --fit --remote-image "x:y=figures/bars.png"
tintype render $switches -o out/scrolled.png --scroll 30
tintype render $switches -o out/whole.png --full-content --scale 1
tintype render $lamps -o out/moving.png --animate 0.1 --fps 20
tintype render $lamps -o out/strip.png --filmstrip 0,0.5
tintype render $lamps -o out/marked.png --annotate=lamp --marks frames,sizes --margin 8 --crop ink
tintype render $lamps -o out/framed.png --device iphone-15 --scale 1 --device-frame
tintype render $lamps -o out/sheet.png --sheet color-scheme:light,dark --columns 1
tintype layout $lamps --format text --explain lamp
tintype diff out/fit.png out/fit.png -o out/diff.png --channel-tolerance 1 --perceptual-tolerance 2 --pixel-tolerance 0.1%
tintype test --config tintype.json --golden golden-images --record never --layouts --allow placeholder,unsupported \
    --filter 'La*' --shard 1/1 --report out/report --junit out/junit.xml
tintype docs page.md -o figures --check
cp page.md out/page.md
tintype docs out/page.md --sized --light-dark
tintype completions bash
tintype render --help | grep -e --watch
tintype render --help | grep -e --font
tintype render --help | grep -e --system-font

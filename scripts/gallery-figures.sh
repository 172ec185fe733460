#!/bin/sh
# Makes the gallery of the fixtures in .build/tintype-gallery, and takes the pictures of it that the docs show.
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

page=$(.build/debug/tintype gallery --title Tintype --color-scheme light,dark)
# The page asks for Inter, which need not be installed.
echo "<fontconfig><dir>$PWD/Sources/Drawing/TintypeText/BundledFonts</dir><cachedir>$scratch</cachedir></fontconfig>" \
    >"$scratch/fonts.conf"

shoot() {
    FONTCONFIG_FILE="$scratch/fonts.conf" chromium --headless --no-sandbox --disable-gpu --hide-scrollbars \
        --disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$scratch/profile" \
        --window-size=1440,960 --virtual-time-budget=5000 --screenshot="docs/figures/$1.png" \
        "file://$PWD/$page#$2" 2>/dev/null
}
shoot gallery theme=light
shoot inspector 'theme=dark&preview=WeatherScreen-Light&view=11'

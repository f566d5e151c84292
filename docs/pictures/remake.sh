#!/usr/bin/env bash
# Remakes the README's screenshots and animation from the real game. Run it as ./run pictures.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
game=${BUILD_DIR:-$root/build}/scoundrels
out=$root/docs/pictures
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

"$root/run" need imagemagick
mkdir -p "$out"

"$game" --scene doubted --lang en --days 3 --seed 30 --screenshot "$work/table.png"
convert "$work/table.png" -quality 90 "$out/table.jpg"

"$game" --scene trail --lang en --screenshot "$work/trail.png"
convert "$work/trail.png" -quality 85 "$out/trail.jpg"

"$game" --scene making --lang en --seed 4 --size 960x540 --frames 60 --screenshot "$work/film.png"
convert -delay 1x15 "$work"/film-*.png +dither +remap -layers OptimizeTransparency "$out/making.gif"

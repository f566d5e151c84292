#!/usr/bin/env bash
# Remakes the JPEG beside each backdrop, which is on the screen while the SVG is being rasterised.
# Run it after changing a backdrop's drawing.
set -euo pipefail
cd "$(dirname "$0")/../.."

./run need librsvg2-bin imagemagick
for backdrop in art/scenes/{title,saloon,night}; do
  rsvg-convert -w 1920 -h 1080 "$backdrop.svg" |
    convert png:- -strip -quality 75 -sampling-factor 4:2:0 "$backdrop.jpg"
done
rsvg-convert -w 1280 -h 720 art/trail/land.svg |
  convert png:- -strip -quality 60 -sampling-factor 4:2:0 art/trail/land.jpg

#!/usr/bin/env bash
# Remakes art/scenes/title.jpg, which is on the screen while title.svg is being rasterised.
# Run it after changing the title's drawing.
set -euo pipefail
cd "$(dirname "$0")/../.."

./run need librsvg2-bin imagemagick
rsvg-convert -w 1920 -h 1080 art/scenes/title.svg |
  convert png:- -strip -quality 75 -sampling-factor 4:2:0 art/scenes/title.jpg

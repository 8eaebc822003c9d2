#!/usr/bin/env bash
# Makes each PNG of sprites/ and scenery/ from its SVG. Needs rsvg-convert, pngquant and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"
for svg in sprites/*.svg; do
    # A palette makes the browser's download smaller.
    rsvg-convert -w 256 "$svg" | pngquant --nofs --speed 1 --strip 128 - > "${svg%.svg}.png"
done
for svg in scenery/*.svg; do
    rsvg-convert -w 512 "$svg" | convert - -alpha off -colorspace Gray -depth 8 -strip "${svg%.svg}.png"
done

#!/usr/bin/env bash
# Cuts Noto Sans CJK down to the characters that the game's own text uses, and all kana.
# It needs Debian's fonts-noto-cjk and fonttools. With --characters, it only prints the characters.
set -euo pipefail
cd "$(dirname "$0")/../.."
export LC_ALL=C.UTF-8

# egui's own fonts have the alphabets, which end before U+2000.
characters() {
    grep -rhoIP '[^\x{0}-\x{1FFF}]' assets src/text/language.rs src/window/overlay | sort -u | tr -d '\n'
}

if [ "${1:-}" = --characters ]; then
    characters
    exit
fi

# Face 0 has the Japanese forms of kanji, and the same hangul as the others. The ranges are kana, with their
# punctuation and full-width digits, and the Korean letters that show while a syllable is typed.
pyftsubset /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc --font-number=0 \
    --text="$(characters)" --unicodes=3000-3002,3005,300C-300F,3041-30FF,FF01-FF1F,3131-3163 \
    --layout-features= --no-hinting --desubroutinize --drop-tables+=BASE,VORG,vhea,vmtx \
    --output-file=assets/fonts/noto-sans-cjk-subset.otf

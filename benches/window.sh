#!/usr/bin/env bash
# Frames a second of each preset under software rendering, and the CPU that a paused window uses.
#
#   xvfb-run -s '-screen 0 1280x720x24' benches/window.sh target/release/biotope [PRESET]...
#
# Mesa's overlay layer counts the frames, so the game needs no counter of its own.
set -euo pipefail
program=$1
shift
[ $# -gt 0 ] || set -- life soup paper wator dewdney waves collapse colony kingdoms patchwork
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch VK_INSTANCE_LAYERS=VK_LAYER_MESA_overlay
export VK_LAYER_MESA_OVERLAY_CONFIG=no_display=1,fps,fps_sampling_period=500,output_file=$scratch/frames

# The mean of the samples taken over so many seconds from now.
frame_rate() {
    local before
    before=$(wc -l <"$scratch/frames")
    sleep "$1"
    tail -n +"$((before + 2))" "$scratch/frames" | awk -F', *' '{ sum += $3 } END { if (NR) printf "%.0f", sum / NR; else printf "ended" }'
}

# Clock ticks of CPU, which are hundredths of a second.
cpu() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }

row() { printf '%-10s %12s %12s %12s\n' "$@"; }

row preset '8 ticks/s' '60 ticks/s' 'flat out'
for preset in "$@"; do
    "$program" "$preset" --seed 1 2>/dev/null &
    game=$!
    window=$(xdotool search --sync --onlyvisible --name 'Biotope.*tick')
    xdotool windowfocus --sync "$window" sleep 1 key Return sleep 0.5
    usual=$(frame_rate 3.1)
    xdotool key plus plus plus
    brisk=$(frame_rate 3.1)
    xdotool key plus plus plus
    row "$preset" "$usual" "$brisk" "$(frame_rate 3.1)"
    if [ "$preset" = "${!#}" ]; then
        xdotool key Return sleep 3
        before=$(cpu "$game")
        sleep 10
        echo "paused: $(($(cpu "$game") - before)) hundredths of a second of CPU in 10 s"
    fi
    xdotool key q
    wait "$game"
done

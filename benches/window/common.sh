# shellcheck shell=bash
# What the window's benchmarks share. Each runs on a display of 1280x720, and takes the program first:
#
#   xvfb-run -s '-screen 0 1280x720x24' benches/window/frames.sh target/release/biotope
#
# Mesa's overlay layer counts the frames, so the game needs no counter of its own.
set -euo pipefail
program=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch/data VK_INSTANCE_LAYERS=VK_LAYER_MESA_overlay
export VK_LAYER_MESA_OVERLAY_CONFIG=no_display=1,fps,fps_sampling_period=500,output_file=$scratch/frames

open_game() {
    "$program" "$@" --seed 1 2>/dev/null &
    game=$!
    xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --name 'Biotope.*tick')" sleep 1
}

close_game() {
    xdotool key q
    wait "$game"
    rm -rf "$XDG_DATA_HOME"
}

# The mean of the samples that are taken while a command runs.
frame_rate() {
    local before
    before=$(wc -l <"$scratch/frames")
    "$@"
    tail -n +"$((before + 2))" "$scratch/frames" | awk -F', *' '{ sum += $3 } END { if (NR) printf "%.0f", sum / NR; else printf "ended" }'
}

# The milliseconds of processor time of the game's threads so far, but for those whose names match a pattern.
processor_time() {
    local thread nanoseconds sum=0
    for thread in "/proc/$game"/task/*; do
        [[ $(<"$thread/comm") =~ $1 ]] || { read -r nanoseconds _ <"$thread/schedstat" && sum=$((sum + nanoseconds)); }
    done
    echo $((sum / 1000000))
}

row() { printf '%-34s %14s %14s %14s\n' "$@"; }

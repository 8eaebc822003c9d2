#!/usr/bin/env bash
# Frames a second of the presets that follow the program, and the processor time that a paused window uses.
# shellcheck source=benches/window/common.sh
source "$(dirname "$0")/common.sh"
[ $# -gt 0 ] || set -- life wator waves kingdoms reef reef-chain

row preset '8 ticks/s' '60 ticks/s' 'flat out'
for preset in "$@"; do
    open_game "$preset"
    xdotool key Return sleep 0.5
    usual=$(frame_rate sleep 3.1)
    xdotool key plus plus plus
    brisk=$(frame_rate sleep 3.1)
    xdotool key plus plus plus
    row "$preset" "$usual" "$brisk" "$(frame_rate sleep 3.1)"
    if [ "$preset" = "${!#}" ]; then
        xdotool key Return sleep 3
        before=$(processor_time '^$')
        sleep 5
        echo "paused: $(($(processor_time '^$') - before)) ms of processor time in 5 s"
    fi
    close_game
done

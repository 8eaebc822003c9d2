#!/usr/bin/env bash
# Frames a second while seas of several sizes are dragged and zoomed, and what a frame costs besides its drawing.
# shellcheck source=benches/window/common.sh
source "$(dirname "$0")/common.sh"

# For about three seconds, at the rate of a mouse.
drag() {
    local moves=()
    for step in {0..374}; do moves+=(mousemove $((532 + 2 * (step % 200 < 100 ? step % 100 : 100 - step % 100))) 340 sleep 0.008); done
    xdotool mousemove 532 340 mousedown 3 "${moves[@]}" mouseup 3
}

zoom() {
    for _ in {1..10}; do xdotool click --repeat 8 --delay 20 4 click --repeat 8 --delay 20 5; done
}

# Frames a second, and then the milliseconds for each that are not spent by the software renderer's own threads.
measure() {
    local before began rate
    before=$(processor_time llvmpipe) began=$(date +%s%3N)
    rate=$(frame_rate "$1")
    echo "$rate, $((($(processor_time llvmpipe) - before) * 1000 / (rate * ($(date +%s%3N) - began)))) ms"
}

row sea dragging zooming 'drag, running'
for side in 100 512 2048; do
    open_game wator --size "${side}x$side"
    xdotool sleep 3
    dragging=$(measure drag) zooming=$(measure zoom)
    xdotool key Return
    row "${side}x$side" "$dragging" "$zooming" "$(frame_rate drag)"
    close_game
done

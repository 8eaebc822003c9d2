#!/usr/bin/env bash
# The milliseconds that going to a tick takes: in the window, from the click until its title shows the tick, and in `run`.
# shellcheck source=benches/window/common.sh
source "$(dirname "$0")/common.sh"

# The first argument is the height of the Ticks field in the Run to menu, which has a row more for Life.
compare() {
    local field=$1 ticks=$2 began in_window
    shift 2
    open_game "$@"
    xdotool mousemove 410 672 sleep 0.3 click 1 sleep 0.5 mousemove 520 "$field" click 1 sleep 0.3 key ctrl+a type "$ticks"
    xdotool mousemove 600 $((field + 57)) sleep 1
    began=$(date +%s%3N)
    # Without the flag, `xdotool` sleeps for 100 ms after the click.
    xdotool click --delay 0 1
    until xdotool getwindowfocus getwindowname | tr -d , | grep -q "tick $ticks$"; do sleep 0.02; done
    in_window=$(($(date +%s%3N) - began))
    close_game
    began=$(date +%s%3N)
    "$program" run "$@" --seed 1 --ticks "$ticks" >/dev/null
    row "$*" "$ticks" "$in_window" $(($(date +%s%3N) - began))
}

row world tick window run
compare 486 5206 acorn
compare 486 100000 soup --size 1024x1024
compare 514 10000 wator
compare 514 5000 kingdoms
compare 514 20000 reef-chain

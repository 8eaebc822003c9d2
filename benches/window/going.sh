#!/usr/bin/env bash
# The milliseconds that going to a tick takes: in the window, from the click until its title shows the tick, and in `run`.
# shellcheck source=benches/window/common.sh
source "$(dirname "$0")/common.sh"

RUN_TO=(392 672)
FIELD=(470 508)
GO=(450 572)

compare() {
    local ticks=$1 began in_window
    shift
    open_game "$@"
    xdotool mousemove "${RUN_TO[@]}" sleep 0.3 click 1 sleep 0.5 mousemove "${FIELD[@]}" click 1 sleep 0.3 key ctrl+a type "$ticks"
    xdotool mousemove "${GO[@]}" sleep 1
    began=$(date +%s%3N)
    xdotool click 1
    until xdotool getwindowfocus getwindowname | tr -d , | grep -q "tick $ticks$"; do sleep 0.02; done
    in_window=$(($(date +%s%3N) - began))
    close_game
    began=$(date +%s%3N)
    "$program" run "$@" --seed 1 --ticks "$ticks" >/dev/null
    row "$*" "$ticks" "$in_window" $(($(date +%s%3N) - began))
}

row world tick window run
compare 5206 acorn
compare 100000 soup --size 1024x1024
compare 10000 wator
compare 5000 kingdoms
compare 100000 reef-chain

//! The real binary in a real window, under Xvfb.

use std::{fs, io::Write, process::Stdio, thread::sleep, time::Duration};

use crate::{
    desktop::{Desktop, Running, eventually},
    program::Outcome,
};

/// The glider's place in the palette, and the middle of the canvas, in a window of 1280×720.
const GLIDER_TILE: [&str; 2] = ["40", "200"];
const CANVAS: [&str; 2] = ["632", "340"];

#[test]
#[ignore = "needs Xvfb"]
fn space_steps_the_overlay_spawns_a_glider_and_q_quits() {
    let desktop = Desktop::new();
    // Over the board, the pointer would have a dark outline.
    desktop.xdotool(&["mousemove", "900", "5"]);
    let (game, _) = desktop.open("paper");
    eventually(|| (desktop.dark_pixels() == 0).then_some(()));
    desktop.xdotool(&["key", "space"]);
    desktop.window("Life .* tick 1$");

    desktop.click(GLIDER_TILE);
    sleep(Duration::from_millis(500));
    desktop.click(CANVAS);
    desktop.xdotool(&["mousemove", "900", "5", "key", "space", "space", "space", "space"]);
    desktop.window("tick 5$");
    // Five black cells, of about ten pixels a side.
    eventually(|| (5 * 70..5 * 130).contains(&desktop.dark_pixels()).then_some(()));

    let report = desktop.quit(game);
    assert!(report.contains("Life, tick 5"), "{report}");
    desktop.folder.printed("run home/biotope/autosave-life.biotope --ticks 0 --output left.cells");
    assert!(desktop.folder.printed("identify left.cells --size unbounded").contains("glider"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paused_window_falls_asleep_and_a_key_or_a_tap_wakes_it() {
    let desktop = Desktop::new();
    let (game, _) = desktop.open("colony --seed 1");
    let processor_time = || {
        let status = fs::read_to_string(format!("/proc/{}/stat", game.0.id())).unwrap();
        status.split(' ').skip(13).take(2).collect::<Vec<_>>().join(" ")
    };
    for tick in 1..3 {
        eventually(|| {
            let before = processor_time();
            sleep(Duration::from_secs(1));
            (processor_time() == before).then_some(())
        });
        desktop.xdotool(&["mousemove", CANVAS[0], CANVAS[1], "key", "space"]);
        desktop.window(&format!("tick {tick}$"));
    }
    // A tap, over within one frame, on the start of the timeline.
    desktop.click(["748", "672"]);
    desktop.window("tick 0$");
    desktop.quit(game);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_classic_menu_opens_its_window_twice_in_a_row() {
    let (desktop, answers) = (Desktop::new(), ["12\n12\n6\n7\n", "10\n", "10\n", "0\n"]);
    let mut menu = Running(desktop.command("classic --seed 1").stdin(Stdio::piped()).spawn().unwrap());
    let mut keyboard = menu.0.stdin.take().unwrap();
    for answer in answers {
        keyboard.write_all(answer.as_bytes()).unwrap();
        if answer == "10\n" {
            desktop.window("Biotope .* tick");
            eventually(|| desktop.xdotool(&["search", "--name", "Biotope"]).is_empty().then_some(()));
        }
    }
    let transcript = std::io::read_to_string(menu.0.stdout.take().unwrap()).unwrap();
    assert!(transcript.contains("Epoque 12: frequence des cellules vivantes = 0.0347"));
    assert_eq!(transcript, desktop.folder.feed("classic --seed 1 --no-window", answers.concat()).stdout);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_display_or_adapter_is_named() {
    let desktop = Desktop::new();
    for (variable, value, cause) in [
        ("DISPLAY", "", "no display"),
        ("DISPLAY", "nonsense", "can't be reached"),
        ("VK_ICD_FILENAMES", "none.json", "no graphics adapter"),
    ] {
        let outcome = Outcome::from(desktop.command("").env(variable, value).output().unwrap());
        let is_clear = outcome.stderr.contains(cause)
            && outcome.stderr.contains("biotope run")
            && !outcome.stderr.contains("panic");
        assert!(outcome.status == Some(1) && is_clear, "{outcome:?}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_monkey_neither_crashes_nor_hangs_nor_bloats_the_window() {
    const KEYS: [&str; 20] = [
        "space",
        "Return",
        "BackSpace",
        "Tab",
        "Escape",
        "Escape",
        "F1",
        "period",
        "plus",
        "minus",
        "bracketleft",
        "bracketright",
        "Left",
        "f",
        "Delete",
        "ctrl+z",
        "ctrl+shift+z",
        "ctrl+r",
        "ctrl+c",
        "ctrl+v",
    ];
    let desktop = Desktop::new();
    let (mut game, window) = desktop.open("life --seed 1");
    let mut state = std::env::var("MONKEY_SEED").map_or(1, |seed| seed.parse::<u64>().unwrap());
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % bound
    };
    let megabytes = |game: &Running| {
        let pages = fs::read_to_string(format!("/proc/{}/statm", game.0.id())).unwrap();
        pages.split(' ').nth(1).unwrap().parse::<u64>().unwrap() / 256
    };

    let mut memory = Vec::new();
    for _round in 0..4 {
        let mut size = [1280, 720];
        for _ in 0..110 {
            // The top bar's right half is left out, since its File menu can quit.
            let mut place =
                || [below(size[0]), 45 + below(size[1].max(46) - 45)].map(|along| along.to_string());
            let ([x, y], [to_x, to_y]) = (place(), place());
            match below(20) {
                0 => {
                    size = [[1280, 720], [900, 600], [420, 300], [1280, 720], [20, 12]][below(5) as usize];
                    desktop.xdotool(&["windowsize", &window, &size[0].to_string(), &size[1].to_string()])
                }
                1 | 2 => desktop.xdotool(&[
                    "mousemove",
                    ["140", "220", "300"][below(3) as usize],
                    "20",
                    "click",
                    "1",
                ]),
                3..9 => desktop.xdotool(&["key", KEYS[below(KEYS.len() as u64) as usize]]),
                9..12 => desktop.xdotool(&[
                    "mousemove",
                    &x,
                    &y,
                    "mousedown",
                    "1",
                    "mousemove",
                    &to_x,
                    &to_y,
                    "mouseup",
                    "1",
                ]),
                _ => desktop.xdotool(&[
                    "mousemove",
                    &x,
                    &y,
                    "click",
                    "--delay",
                    "20",
                    ["1", "1", "1", "1", "3", "4", "5"][below(7) as usize],
                ]),
            };
            sleep(Duration::from_millis(40));
        }
        assert_eq!(game.0.try_wait().unwrap(), None);
        desktop.xdotool(&[
            "windowsize",
            &window,
            "1280",
            "720",
            "key",
            "--delay",
            "400",
            "Escape",
            "Escape",
            "Escape",
        ]);
        memory.push(megabytes(&game));
    }
    println!("megabytes after each round: {memory:?}");
    assert!(memory[3] < memory[0] + 250, "{memory:?}");
    sleep(Duration::from_secs(2));
    desktop.quit(game);
}

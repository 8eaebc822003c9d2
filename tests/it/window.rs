//! The real binary in a real window, under Xvfb.

use std::{fs, io::Write, process::Stdio, thread::sleep, time::Duration};

use crate::{
    desktop::{Desktop, Running, eventually},
    program::Outcome,
};

// Places in a window of 1280×720.
const GLIDER_TILE: &str = "40 200";
const CANVAS: &str = "632 340";
const TOP_BAR: &str = "900 5";
const STEP_BUTTON: &str = "202 672";
const TIMELINE_START: &str = "748 672";
const TIMELINE_END: &str = "1200 672";
const FIRST_FILE: &str = "500 271";

#[test]
#[ignore = "needs Xvfb"]
fn space_steps_the_overlay_spawns_a_glider_and_q_quits() {
    let desktop = Desktop::new();
    // Over the board, the pointer would have a dark outline.
    desktop.act(&format!("mousemove {TOP_BAR}"));
    let (game, _) = desktop.open("paper");
    eventually(|| (desktop.dark_pixels() == 0).then_some(()));
    desktop.act("key space");
    desktop.window("Life .* tick 1$");

    desktop.click(GLIDER_TILE);
    desktop.click(CANVAS);
    desktop.act(&format!("mousemove {TOP_BAR} key space space space space"));
    desktop.window("tick 5$");
    // Five black cells, of about ten pixels a side.
    eventually(|| (5 * 70..5 * 130).contains(&desktop.dark_pixels()).then_some(()));

    let report = desktop.quit(game);
    assert!(report.contains("Life, tick 5"), "{report}");
    let autosave = desktop.autosaves("home/biotope").remove(0);
    desktop.folder.printed(&format!("run {autosave} --ticks 0 --output left.cells"));
    assert!(desktop.folder.printed("identify left.cells --size unbounded").contains("glider"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paused_window_uses_no_processor_and_wakes_for_keys_clicks_drags_and_tooltips() {
    let desktop = Desktop::new();
    let (game, _) = desktop.open("colony --seed 1");
    let reaches = |tick: u32| {
        desktop.window(&format!("tick {tick}$"));
        game.wait_until_idle();
    };
    reaches(0);
    desktop.act("key space");
    reaches(1);

    let above_step = || desktop.pixel_hash("60x20+180+630");
    let without_tooltip = above_step();
    desktop.act(&format!("mousemove {STEP_BUTTON}"));
    eventually(|| (above_step() != without_tooltip).then_some(()));
    for tick in 2..5 {
        game.wait_until_idle();
        desktop.click(STEP_BUTTON);
        reaches(tick);
    }
    desktop.act("mousedown 1 sleep 1.5 mouseup 1");
    reaches(5);
    desktop.double_click(STEP_BUTTON);
    reaches(7);

    // A tap, which is over within one frame.
    desktop.act(&format!("mousemove {TIMELINE_START} click 1"));
    reaches(0);
    desktop.drag(TIMELINE_START, TIMELINE_END);
    reaches(7);
    desktop.quit(game);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_draws_a_line_and_a_double_click_opens_a_file() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.folder.path("files")).unwrap();
    desktop.folder.put("files/row.rle", "#CXRLE Gen=70\nx = 3, y = 1\n3o!");
    let (game, _) = desktop.open("paper");
    game.wait_until_idle();
    desktop.drag("582 340", "681 340");
    desktop.act(&format!("mousemove {TOP_BAR}"));
    // Ten black cells, of 100 pixels each.
    eventually(|| (10 * 90..10 * 125).contains(&desktop.dark_pixels()).then_some(()));

    desktop.act("key ctrl+o");
    game.wait_until_idle();
    // The folder, and then the file that takes its row.
    desktop.double_click(FIRST_FILE);
    game.wait_until_idle();
    desktop.window("tick 0$");
    desktop.double_click(FIRST_FILE);
    desktop.window("tick 70$");
    desktop.quit(game);
}

// X11's numbers for the keys in these places, whatever the layout.
const ALT: u8 = 64;
const CTRL: u8 = 37;
const SHIFT: u8 = 50;
const SUPER: u8 = 133;
const US_A: u8 = 38;
const US_C: u8 = 54;
const US_Q: u8 = 24;
const US_S: u8 = 39;
const US_V: u8 = 55;

#[test]
#[ignore = "needs Xvfb"]
fn no_modifier_sticks_in_any_order_or_after_the_focus_has_been_away() {
    let desktop = Desktop::new();
    let (game, window) = desktop.open("paper");
    let root = desktop.xdotool(&["search", "--maxdepth", "0", "--name", ""]);
    let (keys, mut tick) = ([ALT, CTRL, SHIFT, SUPER], 0);
    let mut steps_after = |commands: String| {
        desktop.act(&commands);
        desktop.act("key space");
        tick += 1;
        desktop.window(&format!("tick {tick}$"));
    };
    for first in keys {
        for second in keys.into_iter().filter(|&second| second != first) {
            steps_after(format!("keydown {first} keydown {second} keyup {first} keyup {second}"));
            steps_after(format!("keydown {first} keydown {second} keyup {second} keyup {first}"));
        }
        steps_after(format!(
            "keydown {first} windowfocus --sync {root} keyup {first} windowfocus --sync {window}"
        ));
    }
    desktop.quit(game);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_russian_layout_goes_by_place_and_types_its_own_letters() {
    let desktop = Desktop::new();
    desktop.tool("setxkbmap", &["ru"]);
    let (game, _) = desktop.open("glider");
    let press = |keys: String| {
        desktop.act(&format!("key {keys}"));
        game.wait_until_idle();
    };
    for key in [US_A, US_C, US_V] {
        press(format!("{CTRL}+{key}"));
    }
    desktop.click("400 150");
    press(format!("{CTRL}+{US_S}"));
    press(format!("{US_Q} {US_A} Return"));
    desktop.quit_with(&US_Q.to_string(), game);
    assert!(desktop.folder.printed("run йф.biotope --ticks 0").contains("\n0,10"));
}

#[test]
#[ignore = "needs Xvfb"]
fn azerty_and_dvorak_go_by_character() {
    // Dvorak has an apostrophe in the place of Q, and its Q in the place of X.
    for (layout, q, ticks) in [("fr", US_A, 2), ("dvorak", 53, 1)] {
        let desktop = Desktop::new();
        desktop.tool("setxkbmap", &[layout]);
        let (game, _) = desktop.open("lagoon");
        desktop.act(&format!("key {US_Q} space"));
        desktop.window(&format!("tick {ticks}$"));
        desktop.quit_with(&q.to_string(), game);
    }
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

const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "none.json");

#[test]
#[ignore = "needs Xvfb"]
fn without_vulkan_opengl_draws_the_world() {
    let desktop = Desktop::new();
    desktop.act(&format!("mousemove {TOP_BAR}"));
    let (game, _) = desktop.start(desktop.command("paper").envs([NO_VULKAN]));
    game.wait_until_idle();
    assert_eq!(desktop.dark_pixels(), 0);
    desktop.drag("582 340", "681 340");
    desktop.act(&format!("mousemove {TOP_BAR}"));
    eventually(|| (10 * 90..10 * 125).contains(&desktop.dark_pixels()).then_some(()));
    desktop.quit(game);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_was_only_opened_prints_nothing() {
    let desktop = Desktop::new();
    let (game, _) = desktop.start(desktop.command("paper").env_remove("XDG_RUNTIME_DIR"));
    game.wait_until_idle();
    assert_eq!(desktop.quit(game), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_display_or_adapter_is_named() {
    let desktop = Desktop::new();
    for (variable, value, cause) in [
        ("DISPLAY", "", "no display"),
        ("DISPLAY", "nonsense", "can't be reached"),
        ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json", "no graphics adapter"),
    ] {
        let outcome =
            Outcome::from(desktop.command("").envs([NO_VULKAN, (variable, value)]).output().unwrap());
        let is_clear = outcome.stderr.contains(cause)
            && outcome.stderr.contains("biotope run")
            && !outcome.stderr.contains("panic");
        assert!(outcome.status == Some(1) && is_clear, "{outcome:?}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_monkey_neither_crashes_nor_hangs_nor_bloats_the_window() {
    let keys = "space Return BackSpace Tab Escape Escape F1 period plus minus bracketleft bracketright Left f \
                Delete ctrl+z ctrl+shift+z ctrl+r ctrl+c ctrl+v";
    let keys: Vec<_> = keys.split(' ').collect();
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
            let mut place = || format!("{} {}", below(size[0]), 45 + below(size[1].max(46) - 45));
            let (from, to) = (place(), place());
            desktop.act(&match below(20) {
                0 => {
                    size = [[1280, 720], [900, 600], [420, 300], [1280, 720], [20, 12]][below(5) as usize];
                    format!("windowsize {window} {} {}", size[0], size[1])
                }
                1 | 2 => format!("mousemove {} 20 click 1", 140 + 80 * below(3)),
                3..9 => format!("key {}", keys[below(keys.len() as u64) as usize]),
                9..12 => format!("mousemove {from} mousedown 1 mousemove {to} mouseup 1"),
                _ => {
                    format!("mousemove {from} click --delay 20 {}", [1, 1, 1, 1, 3, 4, 5][below(7) as usize])
                }
            });
            sleep(Duration::from_millis(40));
        }
        assert_eq!(game.0.try_wait().unwrap(), None);
        desktop.act(&format!("windowsize {window} 1280 720 key --delay 400 Escape Escape Escape"));
        memory.push(megabytes(&game));
    }
    println!("megabytes after each round: {memory:?}");
    assert!(memory[3] < memory[0] + 250, "{memory:?}");
    sleep(Duration::from_secs(2));
    desktop.quit(game);
}

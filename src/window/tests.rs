//! The game, played through its real widgets and its real worker, with no display.

use std::{path::Path, time::Duration};

use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, Vec2};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    controls::Tool,
    game::Game,
    overlay::Overlay,
    preferences::Folders,
    worker::{Bulletin, Followed, Order},
};
use crate::{
    grid::Point,
    lab::{self, Run},
    sim::{Dice, Stage},
};

struct Player(Harness<'static, Game>);

impl Player {
    fn of(preset: &str) -> Self {
        Self::at_home(preset, Folders::default())
    }

    fn at_home(preset: &str, folders: Folders) -> Self {
        let run = Run::start(lab::open_name(preset).unwrap().unwrap(), 1).unwrap();
        let game = Game::new(run, folders, Overlay::default()).unwrap();
        let mut player = Self(
            Harness::builder()
                .with_size([1280.0, 900.0])
                .build_ui_state(|ui, game: &mut Game| game.show(ui), game),
        );
        player.until(|bulletin| bulletin.scene.view.texels() > 0);
        player
    }

    fn game(&self) -> &Game {
        self.0.state()
    }

    /// Plays frames until something holds. The bound only keeps a failure from hanging.
    #[track_caller]
    fn wait(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..5000 {
            self.0.step();
            if holds(self) {
                return self.0.run_steps(2);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!(
            "it never happened; the census is {:?} at tick {}",
            self.game().bulletin.census,
            self.game().bulletin.tick
        );
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&Bulletin) -> bool) {
        self.wait(|player| holds(&player.game().bulletin));
    }

    #[track_caller]
    fn reaches_tick(&mut self, tick: u32) {
        self.until(|bulletin| bulletin.tick == tick.into() && !bulletin.running);
    }

    #[track_caller]
    fn counts(&mut self, count: u32) {
        self.until(|bulletin| bulletin.census[0] == count.into());
    }

    #[track_caller]
    fn reads(&mut self, text: &str) {
        self.wait(|player| player.0.query_all_by_label_contains(text).next().is_some());
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.wait(|player| player.0.query_all_by_label(label).next().is_some());
        self.0.get_all_by_label(label).next().unwrap().click();
        self.0.run_steps(3);
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.0.run_steps(2);
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    fn types(&mut self, text: &str) {
        self.send(text.chars().map(|character| Event::Text(character.into())));
    }

    /// Replaces the text of a setting's field, and presses Enter.
    fn enters(&mut self, key: &str, text: &str) {
        self.click(key);
        self.press(Modifiers::COMMAND, Key::A);
        self.types(text);
        self.key(Key::Enter);
    }

    /// A whole drag within one frame, as a fast hand and a slow machine make it.
    fn drag_between(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.send([
            Event::PointerMoved(from),
            button(from, true),
            Event::PointerMoved(to),
            button(to, false),
        ]);
    }

    fn drag(&mut self, from: (i128, i128), to: (i128, i128)) {
        let [from, to] =
            [from, to].map(|(x, y)| self.game().viewing().camera.square(Point::new(x, y)).center());
        self.drag_between(from, to);
    }

    fn poke(&mut self, square: (i128, i128)) {
        self.drag(square, square);
    }

    fn quit(self) {
        self.game().worker().finish();
    }
}

#[test]
fn keys_step_go_back_run_and_quit() {
    let mut player = Player::of("life");
    player.key(Key::Space);
    player.types("k7");
    player.reaches_tick(3);
    player.key(Key::Backspace);
    player.reaches_tick(2);
    player.key(Key::Tab);
    player.reaches_tick(66);
    player.key(Key::Enter);
    player.until(|bulletin| bulletin.running && bulletin.tick > 66u32.into());
    player.key(Key::Enter);
    player.until(|bulletin| !bulletin.running);
    player.types("Q");
    assert!(player.game().wants_to_quit);
}

#[test]
fn a_shape_is_placed_by_a_click_or_at_random_and_so_is_the_zoo() {
    let mut player = Player::of("paper");
    player.click("Glider");
    player.poke((3, 4));
    player.counts(5);
    player.click("Place at random");
    player.counts(10);
    player.click("Zoo");
    player.counts(10 + 32);
    player.click("Undo");
    player.counts(10);
    player.click("Clear");
    player.counts(0);
}

#[test]
fn a_click_toggles_a_cell_and_a_fast_drag_leaves_no_gaps() {
    let mut player = Player::of("paper");
    player.drag((-20, -20), (19, 3));
    player.counts(40);
    player.poke((-20, -20));
    player.counts(39);
    player.poke((-20, -20));
    player.counts(40);
}

#[test]
fn a_click_on_the_overlay_never_reaches_the_world() {
    let mut player = Player::of("paper");
    // Zoomed in, the board runs on under every panel.
    player.types("]]]]");
    player.key(Key::F1);
    let canvas = player.game().viewing().camera.canvas();
    for place in [
        canvas.left_center() - Vec2::X * 4.0,
        canvas.right_center() + Vec2::X * 4.0,
        canvas.center_top() - Vec2::Y * 3.0,
        canvas.center_bottom() + Vec2::Y * 3.0,
        canvas.center(),
    ] {
        player.drag_between(place, canvas.center());
    }
    player.key(Key::Escape);
    player.click("Presets ⏷");
    player.poke((2, 2));
    player.key(Key::Space);
    player.reaches_tick(1);
    assert!(!player.game().bulletin.can_undo);
}

#[test]
fn bad_input_shows_beside_its_field_and_the_world_stays() {
    let mut player = Player::of("wator");
    player.enters("size", "0x5");
    player.reads("at least 1");
    player.enters("tuna", "99999");
    player.reads("99,999");
    player.enters("shark_energy", "q 7f");
    player.reads("is not a whole number");
    let game = player.game();
    assert!(!game.wants_to_quit && !game.bulletin.can_undo && game.bulletin.tick == 0u32.into());
}

#[test]
fn a_live_setting_keeps_the_run_and_another_restarts_it() {
    let mut player = Player::of("wator");
    player.key(Key::Space);
    player.enters("shark_energy", "4");
    player.until(|bulletin| bulletin.settings.whole("shark_energy") == 4 && bulletin.edit_ticks == [1.0]);
    player.enters("tuna", "50");
    player
        .until(|bulletin| bulletin.census[0] == 50u32.into() && bulletin.settings.whole("shark_energy") == 4);
}

#[test]
fn a_smaller_board_asks_before_it_drops_cells() {
    let mut player = Player::of("paper");
    player.drag((-10, 0), (9, 0));
    player.enters("size", "8x8");
    player.reads("12 cells would be dropped");
    assert_eq!(player.game().bulletin.census[0], 20u32.into());
    player.click("Cancel");
    assert_eq!(player.0.get_by_label("size").value().as_deref(), Some("50x50"));
    player.enters("size", "8x8");
    player.click("Drop them");
    player.counts(8);
}

#[test]
fn typing_in_the_library_searches_it_and_never_plays() {
    let mut player = Player::of("life");
    player.click("Library…");
    player.types("queen");
    player.wait(|player| player.0.query_all_by_label("Place").count() == 1);
    assert!(!player.game().wants_to_quit && player.game().bulletin.tick == 0u32.into());
    player.key(Key::Escape);
    assert!(player.0.query_by_label("Place").is_none());
}

#[test]
fn a_hint_moves_no_setting_from_under_the_pointer() {
    let mut player = Player::of("wator");
    let before = player.0.get_by_label("tuna_gestation").rect();
    player.enters("tuna_gestation", "4");
    player.reads("A lively sea");
    assert_eq!(player.0.get_by_label("tuna_gestation").rect(), before);
}

#[test]
fn a_what_if_is_exported_with_its_earlier_future_and_a_scenario_warns_that_it_has_no_edits() {
    let (mut player, folder) = (Player::of("dewdney"), tempfile::tempdir().unwrap());
    player.types("aaaaaa");
    player.key(Key::Backspace);
    player.enters("shark_energy", "4");
    for (extension, answer) in [("svg", "Wrote "), ("toml", "without your edits")] {
        let (path, look) = (folder.path().join("sea").with_extension(extension), Default::default());
        player.game().worker().send(Order::Write { path, look, decimal_comma: false });
        player.reads(answer);
    }
    assert!(std::fs::read_to_string(folder.path().join("sea.svg")).unwrap().contains("the earlier future"));
}

#[test]
fn each_tab_keeps_its_world() {
    let mut player = Player::of("life");
    player.types("aaa");
    player.click("Colony");
    player.until(|bulletin| bulletin.about().name == "colony");
    player.click("Clear");
    player.click("Red");
    player.drag((2, 2), (5, 2));
    player.until(|bulletin| bulletin.census[3] == 4u32.into());
    player.click("Life");
    player.reaches_tick(3);
}

#[test]
fn a_selection_is_cut_and_pasted_turned() {
    let mut player = Player::of("paper");
    player.drag((0, 0), (4, 0));
    player.click("Select");
    player.drag((0, 0), (2, 1));
    player.press(Modifiers::COMMAND, Key::X);
    player.counts(2);
    player.send([Event::Paste("x = 3, y = 1\n3o!".into())]);
    player.wait(|player| matches!(player.game().controls.tool, Tool::Stamp(_)));
    player.types(">");
    player.poke((-9, -9));
    player.until(|bulletin| bulletin.scene.creatures.iter().filter(|cell| cell.at.x == -9).count() == 3);
}

#[test]
fn slow_motion_lights_each_stage_and_a_followed_cell_says_what_it_died_of() {
    let mut player = Player::of("paper");
    player.poke((1, 1));
    player.click("Follow");
    player.poke((1, 1));
    player.until(|bulletin| matches!(bulletin.followed, Some(Followed::Alive(..))));
    for stage in Stage::ALL {
        player.click("Stage");
        player.until(|bulletin| bulletin.stage.as_ref().is_some_and(|(lit, _)| *lit == stage));
    }
    player.reads("It died of loneliness");
}

#[test]
fn a_run_stops_when_settled_and_shows_its_report() {
    let mut player = Player::of("diehard");
    player.click("Run to ⏶");
    player.click("Stop when settled");
    player.click("Run for so many");
    player.reaches_tick(130);
    player.reads("at tick 130");
}

#[test]
fn identify_lists_objects_and_a_click_shows_them() {
    let mut player = Player::of("r-pentomino");
    player.click("Identify");
    player.reads("8 × block");
    player.0.get_by_label_contains("8 × block").click();
    player.reaches_tick(1103);
    assert_eq!(player.game().viewing().highlights.len(), 8);
}

#[test]
fn an_experiment_runs_and_exports_its_rows() {
    let (mut player, folder) = (Player::of("dewdney"), tempfile::tempdir().unwrap());
    player.click("Experiment");
    player.click("Start");
    player.reads("Table…");
    player.reads("Start");
    player.click("Table…");
    let path = folder.path().join("rows.csv");
    player.types(path.to_str().unwrap());
    player.key(Key::Enter);
    player.reads("Wrote ");
    assert_eq!(std::fs::read_to_string(path).unwrap().lines().count(), 1 + 6 * 5);
}

#[test]
fn a_file_that_cannot_be_opened_leaves_the_world_and_says_why() {
    let mut player = Player::of("life");
    player.press(Modifiers::COMMAND, Key::O);
    player.0.run_steps(3);
    player.types("no-such-file.rle");
    player.key(Key::Enter);
    player.reads("no such file");
    player.0.run_steps(3);
    player.types("acorn");
    player.key(Key::Enter);
    player.counts(7);
}

#[test]
fn a_dropped_file_opens_and_becomes_a_recent_one() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the game reads the path".to_owned())
        }
    }
    let (mut player, folder) = (Player::of("wator"), tempfile::tempdir().unwrap());
    let path = folder.path().join("row.rle");
    std::fs::write(&path, "#N A row\n9o!").unwrap();
    player.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.clone())));
    player.counts(9);
    player.reads("A row");
    player.wait(|player| player.game().preferences.recent == [path.clone()]);
}

fn home(folder: &Path) -> Folders {
    Folders { preferences: Some(folder.join("preferences.toml")), autosaves: Some(folder.to_owned()) }
}

#[test]
fn quitting_autosaves_and_an_untouched_launch_leaves_that_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::at_home("wator", home(folder.path()));
    player.types("aaaa");
    player.reaches_tick(4);
    let census = player.game().bulletin.census.clone();
    player.quit();

    let mut player = Player::at_home("life", home(folder.path()));
    player.click("Wa-Tor");
    player.until(|bulletin| bulletin.about().name == "wator");
    player.quit();

    let mut player = Player::at_home("life", home(folder.path()));
    player.click("Resume");
    player.until(|bulletin| bulletin.tick == 4u32.into() && bulletin.census == census);
}

#[test]
fn a_damaged_autosave_is_kept_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("autosave-life.biotope"), "scraps").unwrap();
    let mut player = Player::at_home("life", home(folder.path()));
    player.reads("It is kept as");
    player.key(Key::Space);
    player.quit();
    assert_eq!(std::fs::read(folder.path().join("autosave-life.unread-1.biotope")).unwrap(), b"scraps");
}

#[test]
fn a_failed_simulation_says_so_and_goes_on_from_its_last_good_state() {
    let mut player = Player::of("colony");
    player.game().worker().send(Order::Panic);
    player.reads("The simulation failed");
    player.click("Go on from there");
    player.key(Key::Space);
    player.reaches_tick(1);
}

#[test]
fn a_monkey_breaks_nothing() {
    const KEYS: [Key; 9] = [
        Key::Space,
        Key::Enter,
        Key::Backspace,
        Key::Tab,
        Key::Escape,
        Key::F1,
        Key::Delete,
        Key::ArrowLeft,
        Key::ArrowUp,
    ];
    let (mut player, mut dice) = (Player::of("life"), Dice::new(8));
    let mut size = Vec2::new(1280.0, 900.0);
    for _ in 0..900 {
        let mut place = || egui::pos2(dice.below(size.x as usize) as f32, dice.below(size.y as usize) as f32);
        let (from, to) = (place(), place());
        match dice.below(20) {
            0 => {
                size = dice
                    .pick(&[[1280.0, 720.0], [900.0, 500.0], [1280.0, 900.0], [600.0, 300.0], [40.0, 30.0]])
                    .unwrap()
                    .into();
                player.0.set_size(size);
            }
            1..4 => player.key(dice.pick(&KEYS).unwrap()),
            4..6 => player.types(dice.pick(&["f", "[", "]", "+", "-", "x", ">", ".", "7"]).unwrap()),
            6 => player
                .press(Modifiers::COMMAND, dice.pick(&[Key::Z, Key::Y, Key::R, Key::A, Key::X]).unwrap()),
            7 => player.game().worker().send(Order::Tab(dice.below(lab::MODELS.len()))),
            8..11 => player.drag_between(from, to),
            _ => player.drag_between(from, from),
        }
        assert!(player.0.query_by_label("The simulation failed").is_none());
        // A monkey is not to write files.
        if player.0.query_by_label("Browse…").is_some() {
            player.key(Key::Escape);
        }
    }
    player.quit();
}

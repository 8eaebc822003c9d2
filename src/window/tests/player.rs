//! A player who uses the game through its widgets. Each frame pumps the runner.

use std::time::{Duration, Instant};

use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::{Harness, kittest::Queryable};

use super::platform::TestPlatform;
use crate::{
    grid::Point,
    lab::{self, Run},
    window::{
        overlay::{Game, Overlay},
        runner::{Command, Folders, Preferences, Runner, Snapshot},
    },
};

pub struct Player(pub Harness<'static, (Game, Runner)>, pub TestPlatform);

pub fn launch(preset: &str, platform: &TestPlatform, folders: Folders) -> (Runner, Preferences) {
    let run = Run::start(lab::open_name(preset).unwrap().unwrap(), 1).unwrap();
    Runner::new(run, Box::new(platform.clone()), folders)
}

impl Player {
    pub fn of(preset: &str) -> Self {
        Self::at_home(preset, Folders::default())
    }

    pub fn at_home(preset: &str, folders: Folders) -> Self {
        let platform = TestPlatform::default();
        let (mut runner, preferences) = launch(preset, &platform, folders);
        let game = Game::new(runner.snapshot().unwrap(), preferences, Overlay::default());
        let frame = |ui: &mut _, (game, runner): &mut (Game, Runner)| {
            game.show(ui).into_iter().for_each(|command| runner.send(command));
            runner.pump(Instant::now() + Duration::from_millis(20));
            game.receive(runner.output(false).unwrap_or_default());
        };
        let harness = Harness::builder().with_size([1280.0, 900.0]).build_ui_state(frame, (game, runner));
        let mut player = Self(harness, platform);
        player.until(|snapshot| snapshot.scene.view.texels() > 0);
        player
    }

    pub fn game(&self) -> &Game {
        &self.0.state().0
    }

    pub fn command(&mut self, command: Command) {
        self.0.state_mut().1.send(command);
    }

    pub fn sees(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    /// Plays frames until something holds. The bound only keeps a failure from hanging.
    #[track_caller]
    pub fn wait(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..1500 {
            self.0.step();
            if holds(self) {
                return self.0.run_steps(2);
            }
        }
        panic!(
            "it never happened; the census is {:?} at tick {}",
            self.game().snapshot.census,
            self.game().snapshot.tick
        );
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Snapshot) -> bool) {
        self.wait(|player| holds(&player.game().snapshot));
    }

    #[track_caller]
    pub fn reaches_tick(&mut self, tick: u32) {
        self.until(|snapshot| snapshot.tick == tick.into() && !snapshot.running);
    }

    #[track_caller]
    pub fn counts(&mut self, count: u32) {
        self.until(|snapshot| snapshot.census[0] == count.into());
    }

    #[track_caller]
    pub fn reads(&mut self, text: &str) {
        self.wait(|player| player.sees(text));
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.wait(|player| player.0.query_all_by_label(label).next().is_some());
        self.0.get_all_by_label(label).next().unwrap().click();
        self.0.run_steps(3);
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.0.run_steps(2);
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    pub fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    pub fn types(&mut self, text: &str) {
        self.send(text.chars().map(|character| Event::Text(character.into())));
    }

    /// Replaces the text of a setting's field, and presses Enter.
    pub fn enters(&mut self, key: &str, text: &str) {
        self.click(key);
        self.press(Modifiers::COMMAND, Key::A);
        self.types(text);
        self.key(Key::Enter);
    }

    /// A whole drag within one frame, as a fast hand and a slow machine make it.
    pub fn drag_between(&mut self, from: Pos2, to: Pos2) {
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

    pub fn drag(&mut self, from: (i128, i128), to: (i128, i128)) {
        let [from, to] = [from, to].map(|(x, y)| self.game().tab.camera.square(Point::new(x, y)).center());
        self.drag_between(from, to);
    }

    pub fn poke(&mut self, square: (i128, i128)) {
        self.drag(square, square);
    }

    pub fn quit(mut self) {
        self.types("q");
        self.wait(|player| player.game().has_quit);
    }
}

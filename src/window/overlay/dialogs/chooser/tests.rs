//! What keys and clicks choose, and that nothing is replaced unasked.

use std::fs;

use bevy_egui::egui::{Align2, Area};
use egui_kittest::{Harness, kittest::Queryable};
use tempfile::TempDir;

use super::*;

/// A chooser in a folder that holds `old.svg` and `sub/inner.rle`, and the names of the files that it chose.
struct Trial {
    harness: Harness<'static, (Chooser, Vec<String>)>,
    folder: TempDir,
}

impl Trial {
    fn new(extension: Option<&'static str>, name: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("sub")).unwrap();
        fs::write(folder.path().join("sub/inner.rle"), "").unwrap();
        fs::write(folder.path().join("old.svg"), "").unwrap();
        let show = |ui: &mut Ui, (chooser, chosen): &mut (Chooser, Vec<String>)| {
            // At the bottom, the buttons stay in place when a line is added above them.
            let area = Area::new("chooser".into()).anchor(Align2::LEFT_BOTTOM, [0.0; 2]).fade_in(false);
            let path = match area.show(ui.ctx(), |ui| chooser.show(ui, &mut Preferences::default())).inner {
                Some(FileChoice::Write(path)) => path,
                Some(FileChoice::Open(path)) => path.into(),
                _ => return,
            };
            chosen.push(path.file_name().unwrap().display().to_string());
        };
        let state = (Chooser::new(extension, &folder.path().join(name)), Vec::new());
        let mut harness = Harness::builder().with_step_dt(0.01).build_ui_state(show, state);
        harness.run_steps(4);
        Self { harness, folder }
    }

    fn chosen(&mut self) -> &[String] {
        self.harness.run_steps(4);
        &self.harness.state().1
    }

    fn enter(&mut self) -> &[String] {
        self.harness.key_press(Key::Enter);
        self.chosen()
    }

    fn click(&mut self, label: &str) -> &[String] {
        self.harness.get_by_label(label).click();
        self.chosen()
    }

    fn pause(&mut self) {
        self.harness.run_steps(100);
    }

    fn browse_to(&mut self, name: &str) -> &[String] {
        let answer = Some(self.folder.path().join(name));
        self.harness.state_mut().0.system_dialog = Some(Arc::new(answer.into()));
        self.chosen()
    }
}

#[test]
fn a_typed_name_replaces_a_file_only_after_a_second_enter() {
    for name in ["old.svg", "old"] {
        let mut trial = Trial::new(Some("svg"), name);
        for _repeat in 0..3 {
            trial.harness.key_down(Key::Enter);
            assert!(trial.chosen().is_empty());
        }
        trial.harness.key_up(Key::Enter);
        trial.harness.get_by_label("old.svg exists. Replace it?");
        assert_eq!(trial.enter(), ["old.svg"]);
    }
}

#[test]
fn a_double_click_on_write_replaces_nothing() {
    let mut trial = Trial::new(Some("svg"), "old.svg");
    assert!(trial.click("Write").is_empty());
    assert!(trial.click("Replace").is_empty());
    trial.pause();
    assert_eq!(trial.click("Replace"), ["old.svg"]);
}

#[test]
fn the_system_dialog_replaces_only_the_file_that_it_named() {
    assert_eq!(Trial::new(Some("svg"), "").browse_to("new"), ["new.svg"]);
    assert_eq!(Trial::new(Some("svg"), "").browse_to("old.svg"), ["old.svg"]);
    let mut trial = Trial::new(Some("svg"), "");
    assert!(trial.browse_to("old").is_empty());
    assert_eq!(trial.click("Replace"), ["old.svg"]);
}

#[test]
fn a_name_of_another_format_is_refused() {
    for (extension, name) in [("svg", "x.png"), ("png", "old.svg"), ("biotope", "x.rle"), ("rle", "x.csv")] {
        let mut trial = Trial::new(Some(extension), name);
        assert!(trial.enter().is_empty() && trial.browse_to(name).is_empty());
        trial.harness.get_by_label_contains(&format!("must end in .{extension}"));
    }
    assert_eq!(Trial::new(Some("svg"), "X.SVG").enter(), ["X.SVG"]);
    assert_eq!(Trial::new(Some("rle"), "x.mc.gz").enter(), ["x.mc.gz"]);
}

#[test]
fn a_double_click_opens_a_folder_and_not_the_file_that_takes_its_row() {
    let mut trial = Trial::new(None, "");
    trial.click("sub/");
    assert!(trial.click("inner.rle").is_empty());
    trial.pause();
    assert!(trial.click("inner.rle").is_empty());
    assert_eq!(trial.click("inner.rle"), ["inner.rle"]);
}

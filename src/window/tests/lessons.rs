//! A teacher's own lesson, played through its panel.

use std::path::Path;

use super::{platform, player::Player};
use crate::{
    lab::lesson::Phase,
    window::runner::{Command, Source},
};

const LESSON: &str = r#"
model = "life"
title = "Rows <of> three"
size = "12x12"

[[step]]
question = "Will three in a row last?"
choices = ["They last", "They die"]
answer = ["population > 0", "population = 0"]
task = "Draw them, and run."
draw = true
ready = "population = 3"
ticks = 4
speed = 1000
explanation = "It is a blinker."
"#;

fn opened(home: &Path) -> Player {
    let path = home.join("rows.toml");
    std::fs::write(&path, LESSON).unwrap();
    let mut player = Player::at_home("garden", platform::folders(home));
    player.command(Command::Open(Source::Typed(path.display().to_string())));
    player.until(|snapshot| snapshot.lesson.is_some());
    player
}

#[test]
fn a_lesson_is_left_resumed_finished_and_handed_in() {
    let home = tempfile::tempdir().unwrap();
    let mut player = opened(home.path());
    player.click("They die");
    player.click("Lock in my prediction");
    player.drag((0, 0), (2, 0));
    player.counts(3);
    player.quit();

    let mut player = opened(home.path());
    player.counts(3);
    player.click("▶ Run the world");
    player.reads("It is a blinker.");
    player.click("Next");
    player.until(|snapshot| snapshot.lesson.as_ref().unwrap().phase() == Phase::Finished);
    player.click("Save my page to hand in…");
    let page = home.path().join("page.html");
    player.types(&page.display().to_string());
    player.click("Write");
    player.wait(|_| page.exists());
    let page = std::fs::read_to_string(page).unwrap();
    assert!(
        ["Rows &lt;of&gt; three", "They die", "They last", "image/svg+xml"]
            .iter()
            .all(|part| page.contains(part)),
        "{page}"
    );
}

#[test]
fn a_shared_lesson_opens_from_its_pasted_link() {
    let home = tempfile::tempdir().unwrap();
    let mut player = opened(home.path());
    player.click("Share");
    player.click("Colony");
    player.until(|snapshot| snapshot.lesson.is_none());
    player.command(Command::Paste);
    player.reads("Will three in a row last?");
}

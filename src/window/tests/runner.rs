//! The runner by itself: its queue, its jobs, and what it copies and exports.

use std::{fs, sync::Arc, time::Instant};

use super::{platform::TestPlatform, player::launch};
use crate::{
    grid::{Point, Rect},
    lab::{self, Sweep},
    sim::{Count, Edit, Stop},
    window::runner::{Command, Folders, JobKind, Notification, Platform, Runner, Snapshot, Source},
};

/// Sends the commands, and pumps until only a timer is left.
pub fn finish(runner: &mut Runner, commands: impl IntoIterator<Item = Command>) -> Snapshot {
    commands.into_iter().for_each(|command| runner.send(command));
    while runner.idle_time().is_some_and(|idle| idle.is_zero()) {
        runner.pump(Instant::now());
    }
    runner.snapshot().unwrap()
}

/// Draws a row of cells.
pub fn draw(cells: i128) -> Command {
    Command::Edit(Edit::Add { species: 0, squares: (0..cells).map(|x| Point::new(x, 0)).collect() }.into())
}

fn runner(preset: &str) -> Runner {
    let (mut runner, _) = launch(preset, &TestPlatform::default(), Folders::default());
    finish(&mut runner, []);
    runner
}

/// With a deadline that has passed, each pump does the least that it can.
fn pump(runner: &mut Runner, times: usize) -> Snapshot {
    (0..times).for_each(|_| runner.pump(Instant::now()));
    runner.snapshot().unwrap()
}

#[test]
fn cancel_and_quit_drop_queued_steps_and_keep_queued_edits() {
    for stop in [Command::Cancel, Command::Quit] {
        let mut runner = runner("paper");
        (0..30).for_each(|_| runner.send(Command::Step));
        runner.send(draw(4));
        assert_eq!(pump(&mut runner, 2).foreground_job(), Some((JobKind::Steps, None)));
        let snapshot = finish(&mut runner, [stop]);
        assert_eq!((snapshot.tick, &snapshot.census[0]), (2u32.into(), &4u32.into()));
    }
}

#[test]
fn arrays_play_flat_out_and_leap_and_entities_come_back_at_a_stop() {
    for (start, stop) in
        [(Command::Toggle, Command::Pause), (Command::Leap(100_000u32.into()), Command::Cancel)]
    {
        let mut runner = runner("dewdney");
        runner.send(start);
        assert_eq!(pump(&mut runner, 10).accelerator, Some("arrays"));
        runner.send(stop);
        assert!(pump(&mut runner, 1).entities.is_some());
    }
}

#[test]
fn a_step_just_before_quitting_is_taken() {
    let mut runner = runner("glider");
    runner.send(Command::Step);
    assert!(runner.close().unwrap().is_some());
}

#[test]
fn commands_wait_for_the_replay_of_a_step_back_or_an_undo() {
    let mut runner = runner("paper");
    finish(&mut runner, [Command::Leap(40u32.into())]);
    let snapshot =
        finish(&mut runner, [Command::Back, draw(2), Command::Back, draw(4), Command::Undo, Command::Undo]);
    assert_eq!((snapshot.tick, snapshot.can_undo), (39u32.into(), false));
    assert!(matches!(finish(&mut runner, [Command::Redo, Command::Redo]).edits[..], [(38.0, _)]));
}

#[test]
fn long_work_reports_progress_and_stops_between_slices() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, command) in [
        (JobKind::Advance, Command::Leap(1000u32.into())),
        (JobKind::Identify, Command::Identify { within: None, limit: 2000 }),
        (JobKind::Export, Command::Export(folder.path().join("acorn.gif"), Default::default())),
    ] {
        let mut runner = runner("acorn");
        finish(&mut runner, [Command::Leap(50u32.into())]);
        runner.send(command);
        let [early, later] = [3, 5].map(|times| pump(&mut runner, times).foreground_job().unwrap());
        assert!(early.0 == kind && early.1 < later.1 && later.1 < Some(1.0), "{early:?} {later:?}");
        let stopped = finish(&mut runner, [Command::Cancel]);
        assert!(stopped.jobs.is_empty() && stopped.identified.is_none() && stopped.tick < 1050u32.into());
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_sweep_in_slices_gives_the_rows_of_one_in_one_go_and_outlasts_cancel() {
    let scenario = lab::open_name("dewdney").unwrap().unwrap();
    let sweep = Arc::new(Sweep::new(scenario, 6, 2, 1, &[("shark_energy", "2,3,4")]).unwrap());
    let mut expected = Vec::new();
    sweep
        .execute(0..sweep.len(), &Stop::default(), |row| {
            expected.push(row);
            Ok(())
        })
        .unwrap();

    let mut runner = runner("glider");
    runner.send(Command::Sweep(Some(sweep)));
    assert_eq!(pump(&mut runner, 2).jobs, [(JobKind::Sweep, Some(0.0))]);
    runner.pump(Instant::now());
    assert!(runner.snapshot().is_none(), "a slice that finishes no run must not redraw the window");
    assert_eq!(finish(&mut runner, [Command::Cancel, Command::Step]).tick, Count::from(1u32));
    let rows = runner.notifications().into_iter().filter_map(|notification| match notification {
        Notification::SweepRows(rows) => rows.ok(),
        _ => None,
    });
    assert_eq!(rows.flatten().collect::<Vec<_>>(), expected);
}

#[test]
fn copied_cells_keep_their_place_and_board_and_paste_onto_another() {
    let mut platform = TestPlatform::default();
    let (mut runner, _) = launch("paper", &platform, Folders::default());
    let selection = Rect::new(Point::new(2, -3), 9, 9);
    let torus = Command::Edit(Edit::Set { key: "edges".into(), value: "torus".into() }.into());
    finish(&mut runner, [torus, draw(5), Command::Copy { rect: Some(selection), cut: false }]);
    assert_eq!(platform.clipboard(), "#CXRLE Pos=2,0\nx = 3, y = 1, rule = B3/S23:T50,50\n3o!\n");

    finish(&mut runner, [Command::Open(Source::Name("glider")), Command::Paste]);
    assert!(
        matches!(runner.notifications().last(), Some(Notification::Pasted(cells)) if cells.population() == 3)
    );
    platform.set_clipboard("x = 2, y = 1, rule = B3/S23:T8,8\n2o!");
    assert_eq!(finish(&mut runner, [Command::Paste]).board.width(), 8);
}

#[test]
fn a_cleared_world_is_exported_without_the_old_name_until_that_is_undone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("drawing.rle");
    let around = Rect::at(Point::ORIGIN).grown(50);
    let rub_out = Edit::Remove { species: None, squares: around.points().collect() };
    for clear in [Edit::Clear(Rect::EVERYWHERE), Edit::Clear(around), rub_out] {
        let mut runner = runner("gosper-gun");
        let mut exported_after = |commands: [Command; 2]| {
            finish(
                &mut runner,
                commands.into_iter().chain([Command::Export(path.clone(), Default::default())]),
            );
            fs::read_to_string(&path).unwrap()
        };
        assert!(!exported_after([Command::Edit(Edit::into(clear)), draw(3)]).contains("Gosper"));
        assert!(exported_after([Command::Undo, Command::Undo]).contains("Gosper"));
    }
}

//! However the real window is ended, its work is autosaved.

use std::{fs, process::Command};

use crate::desktop::{Desktop, Running, eventually};

/// Opens the window, and has it take one step.
fn played(desktop: &Desktop) -> Running {
    let (game, _) = desktop.open("glider");
    desktop.xdotool(&["key", "space"]);
    desktop.window("tick 1$");
    game
}

/// The exit status, and what was printed on standard error.
fn ending(mut game: Running) -> (Option<i32>, String) {
    let status = eventually(|| game.0.try_wait().unwrap());
    (status.code(), std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap())
}

/// The last row of the census of each autosave in a folder.
fn autosaves(desktop: &Desktop, folder: &str) -> Vec<String> {
    let census = |path: &String| desktop.folder.printed(&format!("run {path} --ticks 0"));
    desktop.autosaves(folder).iter().map(|path| census(path).lines().last().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_autosaves_and_quits() {
    let desktop = Desktop::new();
    for (earlier, signal) in ["-INT", "-TERM", "-HUP"].into_iter().enumerate() {
        let game = played(&desktop);
        assert!(Command::new("kill").args([signal, &game.0.id().to_string()]).status().unwrap().success());
        let (status, printed) = ending(game);
        assert_eq!(status, Some(0), "{signal}: {printed}");
        assert_eq!(autosaves(&desktop, "home/biotope"), vec!["1,5"; earlier + 1], "{signal}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_display_autosaves_and_quits() {
    let mut desktop = Desktop::new();
    let game = played(&desktop);
    desktop.server.0.kill().unwrap();
    let (status, printed) = ending(game);
    assert!(status.is_some() && !printed.contains("panicked"), "{status:?}: {printed}");
    assert_eq!(autosaves(&desktop, "home/biotope"), ["1,5"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn quitting_when_the_autosave_fails_is_an_error_that_says_where_the_work_went() {
    let desktop = Desktop::new();
    fs::write(desktop.folder.path("a-file"), "").unwrap();
    let mut command = desktop.command("glider");
    command.env("XDG_DATA_HOME", desktop.folder.path("a-file")).env("TMPDIR", desktop.folder.path("rescue"));
    let mut game = Running(command.spawn().unwrap());
    desktop.xdotool(&["windowfocus", "--sync", &desktop.window("tick 0$"), "key", "space"]);
    desktop.window("tick 1$");
    // The first Q brings up the question, and the next answers it.
    eventually(|| {
        desktop.xdotool(&["key", "q"]);
        game.0.try_wait().unwrap()
    });
    let (status, printed) = ending(game);
    assert!(
        status == Some(1) && printed.contains("the autosave failed") && printed.contains("rescue"),
        "{printed}"
    );
    assert_eq!(autosaves(&desktop, "rescue"), ["1,5"]);
}

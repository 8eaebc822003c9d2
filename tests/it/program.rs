//! Running the program as a user does, in a folder of its own.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use tempfile::TempDir;

pub struct Folder(TempDir);

/// What a command left behind.
#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// `biotope` with these arguments, which are split at spaces. It can reach no display.
    pub fn command(&self, arguments: &str) -> Command {
        self.completed(Command::new(env!("CARGO_BIN_EXE_biotope")), arguments)
    }

    /// The same, after a line of shell such as `ulimit -f 1`.
    #[cfg(target_os = "linux")]
    pub fn command_after(&self, setup: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!(r#"{setup}; exec "$0" "$@""#), env!("CARGO_BIN_EXE_biotope")]);
        self.completed(shell, arguments)
    }

    #[cfg(target_os = "linux")]
    pub fn run_after(&self, setup: &str, arguments: &str) -> Outcome {
        self.command_after(setup, arguments).output().unwrap().into()
    }

    fn completed(&self, mut command: Command, arguments: &str) -> Command {
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
        assert_cmd::Command::from_std(self.command(arguments)).write_stdin(input).output().unwrap().into()
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.feed(arguments, "")
    }

    /// The standard output of a command that has to succeed.
    #[track_caller]
    pub fn printed(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, Some(0), "biotope {arguments}: {}", outcome.stderr);
        outcome.stdout
    }

    /// Checks that a command prints nothing but a complaint with these words in it.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, status: i32, words: &str) {
        let outcome = self.run(arguments);
        let as_expected =
            outcome.status == Some(status) && outcome.stdout.is_empty() && outcome.stderr.contains(words);
        assert!(as_expected, "biotope {arguments}: {outcome:?}");
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

impl From<std::process::Output> for Outcome {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

pub fn last_line(text: &str) -> &str {
    text.lines().last().unwrap()
}

/// Sends a child a signal, named like `INT` or `TERM`.
#[cfg(unix)]
pub fn signal(child: &std::process::Child, name: &str) {
    let script = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

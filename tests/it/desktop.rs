//! A virtual display on which tests open the real window. It needs the packages that `.ci/run` installs.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use crate::program::Folder;

const PRESS: &str = "mousedown 1 sleep 0.1 mouseup 1";

/// A process that ends with the test, even one that fails.
pub struct Running(pub Child);

impl Running {
    /// Returns once the process has used no processor time for a second.
    #[track_caller]
    pub fn wait_until_idle(&self) {
        let processor_time = || {
            let status = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
            status.split(' ').skip(13).take(2).collect::<Vec<_>>().join(" ")
        };
        eventually(|| {
            let before = processor_time();
            sleep(Duration::from_secs(1));
            (processor_time() == before).then_some(())
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A display of its own, and a home folder for what the game remembers.
pub struct Desktop {
    pub server: Running,
    display: String,
    pub folder: Folder,
}

/// Polls until there is an answer. The bound only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(mut answer: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    let found = std::iter::repeat(()).take_while(|()| began.elapsed().as_secs() < 120).find_map(|()| {
        answer().or_else(|| {
            sleep(Duration::from_millis(100));
            None
        })
    });
    found.expect("it never happened")
}

impl Desktop {
    pub fn new() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Running(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, display: format!(":{number}"), folder: Folder::new() }
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.folder.command(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("XDG_CONFIG_HOME", self.folder.path("home"))
            .env("XDG_DATA_HOME", self.folder.path("home"));
        command
    }

    pub fn tool(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        self.tool("xdotool", arguments)
    }

    /// The window whose title matches, once there is one.
    #[track_caller]
    pub fn window(&self, title: &str) -> String {
        eventually(|| {
            self.xdotool(&["search", "--onlyvisible", "--name", title]).lines().next().map(str::to_owned)
        })
    }

    pub fn open(&self, arguments: &str) -> (Running, String) {
        self.start(&mut self.command(arguments))
    }

    pub fn start(&self, command: &mut Command) -> (Running, String) {
        let game = Running(command.spawn().unwrap());
        let window = self.window("tick 0$");
        self.xdotool(&["windowmove", &window, "0", "0", "windowfocus", "--sync", &window]);
        (game, window)
    }

    /// Runs xdotool's commands, which are split at spaces.
    pub fn act(&self, commands: &str) {
        self.xdotool(&commands.split_whitespace().collect::<Vec<_>>());
    }

    /// Clicks as a hand does: it rests on the place, then holds the button for a tenth of a second.
    pub fn click(&self, place: &str) {
        self.act(&format!("mousemove {place} sleep 2 {PRESS}"));
    }

    pub fn double_click(&self, place: &str) {
        self.act(&format!("mousemove {place} sleep 2 {PRESS} sleep 0.1 {PRESS}"));
    }

    pub fn drag(&self, from: &str, to: &str) {
        self.act(&format!(
            "mousemove {from} sleep 2 mousedown 1 sleep 0.2 mousemove {to} sleep 0.2 mouseup 1"
        ));
    }

    /// A hash of the pixels in an area such as `20x10+300+400`.
    pub fn pixel_hash(&self, area: &str) -> String {
        self.tool("convert", &["x:root", "-crop", area, "-format", "%#", "info:"])
    }

    /// How many pixels of a square in the middle of the canvas are dark.
    pub fn dark_pixels(&self) -> u32 {
        let count = "x:root -crop 200x200+532+240 -colorspace Gray -threshold 20% \
                     -format %[fx:round((1-mean)*w*h)] info:";
        self.tool("convert", &count.split(' ').collect::<Vec<_>>()).parse().unwrap()
    }

    /// The saves in a folder, as paths from the test's own.
    pub fn autosaves(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path(folder)).unwrap();
        let paths = entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()));
        paths.filter(|path| path.ends_with(".biotope")).collect()
    }

    /// Presses Q, and returns what the game printed as it ended.
    pub fn quit(&self, game: Running) -> String {
        self.quit_with("shift+q", game)
    }

    pub fn quit_with(&self, key: &str, mut game: Running) -> String {
        self.xdotool(&["key", key]);
        let status = eventually(|| game.0.try_wait().unwrap());
        let printed = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
        assert!(status.success() && !printed.contains("panicked"), "{status}: {printed}");
        printed
    }
}

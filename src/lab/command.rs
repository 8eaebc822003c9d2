//! The command line that repeats a run.

use super::Run;

impl Run {
    /// The `biotope run …` line that repeats this run up to its tick, quoted for a shell.
    ///
    /// `None` if the run has been edited, or began with something that has no name.
    pub fn command(&self) -> Option<String> {
        if self.edit_ticks().any(|tick| tick <= self.tick()) {
            return None;
        }
        let scenario = self.scenario();
        let origin = scenario.origin.as_ref()?;
        let ticks = self.tick() - &scenario.pattern.generation;
        let mut line = format!("biotope run {} --ticks {ticks}", quoted(&origin.source));
        if scenario.is_random() {
            line += &format!(" --seed {}", self.seed());
        }
        // One setting may change another, so each is compared with what the line has made so far.
        let mut settings = origin.settings.clone();
        for (setting, value) in scenario.settings.iter() {
            if settings.get(setting.key) != value {
                settings.set(setting.key, &value.to_string()).ok()?;
                line += &match setting.key {
                    "size" => format!(" --size {value}"),
                    key => format!(" --set {}", quoted(&format!("{key}={value}"))),
                };
            }
        }
        (settings == scenario.settings).then_some(line)
    }
}

fn quoted(word: &str) -> String {
    if word.chars().all(|symbol| symbol.is_alphanumeric() || "-_=%./:".contains(symbol)) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        grid::Rect,
        lab::{Pace, open_name},
        sim::{Edit, Stop},
    };

    #[test]
    fn the_command_names_what_was_changed_until_there_is_an_edit() {
        let mut scenario = open_name("Soup").unwrap().unwrap();
        scenario.set("size", "31x20").unwrap();
        scenario.set("rule", "HighLife").unwrap();
        let mut run = Run::start(scenario, 7).unwrap();
        run.advance(&12u32.into(), Pace::Leap, &Stop::default()).unwrap();
        assert_eq!(
            run.command().unwrap(),
            "biotope run soup --ticks 12 --seed 7 --size 31x20 --set rule=B36/S23"
        );
        run.edit(Edit::Clear(Rect::EVERYWHERE), false).unwrap();
        assert_eq!(run.command(), None);
    }

    #[test]
    #[cfg(unix)]
    fn a_shell_reads_back_what_was_quoted() {
        let word = "/my files/Conway's $HOME; `gun`*.rle";
        let script = format!("printf %s {}", quoted(word));
        let printed = std::process::Command::new("sh").args(["-c", &script]).output().unwrap().stdout;
        assert_eq!(printed, word.as_bytes());
    }
}

//! `biotope classic`: the French text menu, whose prompts must not change.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    ops::RangeInclusive,
    process::{Command, Stdio},
};

use super::terminal;
use crate::{
    board::{Board, BoardError, Shape},
    lab::Error,
    limits::CLASSIC_SIDE,
    sim::{Dice, decode_text},
};

const MENU: &str = "Faites votre choix:
Effacer monde(1)
Generer monde aleatoire(2)
Ajouter bloc(3)
Ajouter bateau(4)
Ajouter clignotant(5)
Ajouter crapaud(6)
Ajouter glisseur(7)
Ajouter vaisseau spatial(8)
Ajouter zoo(9)
Demarrer simulation(10)
Ajouter meurs difficilement(11)
Ajouter le gland(12)
Ajouter canon a glisseurs(13)
Quitter(0)";

/// More than any answer takes. The rest of a longer line is skipped.
const LONGEST_ANSWER: u64 = 256;

/// Runs the menu until the user quits or the input ends.
pub fn play(seed: Option<u64>, with_window: bool) -> Result<(), Error> {
    let seed = seed.unwrap_or_else(|| terminal::note_seed(Dice::fresh_seed()));
    let Some(rows) = ask("Nombre de lignes:", 1..=CLASSIC_SIDE)? else { return Ok(()) };
    let Some(columns) = ask("Nombre de colonnes:", 1..=CLASSIC_SIDE)? else { return Ok(()) };
    let Some(epochs) = ask("Nombre d'epoques:", 0..=u32::MAX)? else { return Ok(()) };
    let board = Board::builder(rows as usize, columns as usize).seed(seed).build().map_err(board_error)?;
    let mut game = ClassicGame { board, epochs, epoch: 0, with_window };
    while let Some(choice @ 1..) = ask(MENU, 0..=13)? {
        game.choose(choice)?;
    }
    Ok(())
}

/// Asks until the answer is a number within `range`. `None` is the end of the input.
fn ask(question: &str, range: RangeInclusive<u32>) -> io::Result<Option<u32>> {
    let mut input = io::stdin().lock();
    loop {
        say(question)?;
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        } else if line.len() as u64 == LONGEST_ANSWER && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            line.clear();
        }
        match decode_text(&line).0.trim().parse() {
            Ok(number) if range.contains(&number) => return Ok(Some(number)),
            _ => say(&format!(
                "Reponse invalide: entrez un nombre entier de {} a {}.",
                range.start(),
                range.end()
            ))?,
        }
    }
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

struct ClassicGame {
    board: Board,
    /// How many epochs a simulation lasts.
    epochs: u32,
    /// How many have passed since the world was last cleared or filled.
    epoch: u64,
    with_window: bool,
}

impl ClassicGame {
    fn choose(&mut self, choice: u32) -> Result<(), Error> {
        let board = &mut self.board;
        let done = match choice {
            1 | 2 => {
                self.epoch = 0;
                if choice == 1 { board.clear() } else { board.fill_at_random() }
            }
            3 => board.add_at_random(Shape::Block),
            4 => board.add_at_random(Shape::Boat),
            5 => board.add_at_random(Shape::Blinker),
            6 => board.add_at_random(Shape::Toad),
            7 => board.add_at_random(Shape::Glider),
            8 => board.add_at_random(Shape::Spaceship),
            9 => board.add_zoo(),
            10 => return self.simulate(),
            11 => board.add_at_random(Shape::Diehard),
            12 => board.add_at_random(Shape::Acorn),
            _ => board.add_at_random(Shape::GosperGun),
        };
        match done {
            Err(BoardError::NoRoom) => Ok(say("Il n'y a pas assez de place.")?),
            done => done.map_err(board_error),
        }
    }

    fn simulate(&mut self) -> Result<(), Error> {
        if self.with_window && self.epochs > 0 && self.follow_window()? {
            return Ok(());
        }
        (0..self.epochs).try_for_each(|_| self.pass_epoch())
    }

    /// Plays the epochs in a window, and keeps in step with it. False if no window would open.
    ///
    /// A process can open a window only once, so a child process opens it. The child prints a line after each epoch.
    fn follow_window(&mut self) -> Result<bool, Error> {
        let Ok(folder) = tempfile::tempdir() else { return Ok(false) };
        let save = folder.path().join("classic.biotope");
        self.board.saved(self.epoch)?.write(&save)?;
        let spawned = std::env::current_exe().and_then(|program| {
            let mut command = Command::new(program);
            command.arg(&save).arg("--kiosk").arg(self.epochs.to_string());
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
        });
        let Ok(mut window) = spawned else { return Ok(false) };

        let before = self.epoch;
        let mut lines = window
            .stdout
            .take()
            .into_iter()
            .flat_map(|out| BufReader::new(out).lines().map_while(Result::ok));
        let followed = lines.by_ref().take(self.epochs as usize).try_for_each(|_| self.pass_epoch());
        if followed.is_err() {
            window.kill().ok();
        }
        let status = window.wait()?;
        followed?;
        Ok(status.success() || self.epoch > before)
    }

    fn pass_epoch(&mut self) -> Result<(), Error> {
        self.board.advance().map_err(board_error)?;
        self.epoch += 1;
        say(&format!(
            "Epoque {}: frequence des cellules vivantes = {:.4}",
            self.epoch,
            self.board.live_fraction()
        ))?;
        if self.board.is_dead() {
            say("Le monde est mort.")?;
        } else if self.board.is_stable() {
            say("Le monde est stable.")?;
        } else if self.board.is_oscillating() {
            say("Le monde est oscillant.")?;
        }
        Ok(())
    }
}

fn board_error(error: BoardError) -> Error {
    Error::refused(error.to_string())
}

//! Saying what a pattern is, or what it leaves behind.
//!
//! The pattern is run until its population has a rhythm. That is only a hint to look for a proof: that the
//! world is [`fleets`] of cells, each of which repeats when run alone, and that no two will meet again. Running
//! the fleets backwards then shows when the world [settled](ash), and a [`census`] names their parts.

mod ash;
mod bench;
mod census;
mod clusters;
mod fleets;
mod identity;
mod names;
mod pieces;
mod rhythm;
#[cfg(test)]
mod tests;

pub use identity::{Identity, Kind, Motion, Object};

use self::{
    ash::Ash,
    bench::{Bench, Halt},
    rhythm::Rhythm,
};
use crate::{
    grid::{Board, Point},
    models::life::pattern::{Blocks, Cells, Rule},
    sim::Stop,
};

/// The generations that a pattern is given to settle. The longest-lived small ones take about half as many.
pub const DEFAULT_LIMIT: u64 = 100_000;

/// Why there is no answer, not even [`Kind::Unknown`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdentifyError {
    #[error("stopped before there was an answer")]
    Stopped,
    #[error("the pattern is too vast to identify; select a part of it")]
    TooVast,
    #[error("patterns can't be identified under {0}, whose background flashes because of its B0")]
    Flashing(Rule),
}

/// Identifies `cells`, which lie on `board`. Generations are counted from now.
///
/// What takes more than `limit` generations to settle or to repeat is [`Kind::Unknown`].
pub fn identify(
    cells: &Cells,
    rule: &Rule,
    board: Board,
    limit: u64,
    stop: &Stop,
) -> Result<Identity, IdentifyError> {
    if rule.alternates() {
        return Err(IdentifyError::Flashing(rule.clone()));
    }
    let (start, origin) = flatten(cells, board).ok_or(IdentifyError::TooVast)?;
    let bench = Bench::new(rule, stop, limit, start.population());
    match examine(&bench, &start, board, limit) {
        Ok(Some(mut identity)) => {
            let places = identity.objects.iter_mut().flatten().flat_map(|object| &mut object.places);
            places.for_each(|place| *place = place.moved(origin));
            Ok(identity)
        }
        Ok(None) => Ok(Identity::unknown(format!(
            "it neither settles nor repeats within the limit of {limit} generations"
        ))),
        Err(Halt::Exhausted) => Ok(Identity::unknown(format!(
            "it grows too large to follow for the limit of {limit} generations"
        ))),
        Err(Halt::Stopped) => Err(IdentifyError::Stopped),
    }
}

/// The cells as blocks, and where the blocks' origin lies.
fn flatten(cells: &Cells, board: Board) -> Option<(Blocks, Point)> {
    let (blocks, origin) = cells.brought_near()?;
    (board.is_plane() || origin == Point::ORIGIN).then(|| (blocks.into_owned(), origin))
}

fn examine(bench: &Bench, start: &Blocks, board: Board, limit: u64) -> Result<Option<Identity>, Halt> {
    // A rhythm shows only some time after it sets in.
    let horizon = limit.saturating_add(limit.saturating_mul(8).clamp(128, 4096));
    let mut trial = bench.trial(start, board)?;
    let mut rhythm = Rhythm::default();
    let mut generation = 0;
    while generation < horizon {
        let next_look = horizon.min(generation + (generation / 4).max(32));
        while generation < next_look {
            trial.advance(Rhythm::BEAT)?;
            rhythm.record(trial.population());
            generation += Rhythm::BEAT;
        }
        let Some(period) = rhythm.period() else { continue };
        // Cells can take a few times longer to repeat than their number does.
        let longest = (4 * period).max(128).min(limit.max(1));
        if let Some(ash) = Ash::prove(bench, trial.cells(), board, generation, longest)? {
            bench.lift_allowance();
            let (settles_at, fleets) = ash.trace(bench, start)?;
            return (settles_at <= limit)
                .then(|| describe(bench, &ash, settles_at, fleets.as_deref()))
                .transpose();
        }
    }
    Ok(None)
}

/// `fleets` are as they stand when the world settles, if it can be split into any.
fn describe(
    bench: &Bench,
    ash: &Ash,
    settles_at: u64,
    fleets: Option<&[fleets::Fleet]>,
) -> Result<Identity, Halt> {
    let (kind, period, shift) = match ash.cycle() {
        _ if fleets.is_some_and(<[_]>::is_empty) => (Kind::Dies, None, None),
        Some((1, (0, 0))) if settles_at == 0 => (Kind::StillLife, Some(1), None),
        Some((period, (0, 0))) if settles_at == 0 => (Kind::Oscillator, Some(period), None),
        Some((period, shift)) if settles_at == 0 => (Kind::Spaceship, Some(period), Some(shift)),
        _ => (Kind::Settles, None, None),
    };
    let motion = period.zip(shift).map(|(period, (east, south))| Motion { east, south, period });
    let mut identity = Identity { kind, period, motion, settles_at: Some(settles_at), ..Identity::default() };
    match fleets {
        None => {
            identity.note = Some("its objects can't be counted, since they need the board's edges".into());
        }
        Some([_, ..]) if bench.rule().states() > 2 => {
            identity.note = Some("objects with dying cells have no apgcode, so they aren't counted".into());
        }
        Some(fleets) => {
            identity.objects = Some(census::count(bench, fleets, ash.board())?);
            if let ([whole], Some(_)) = (fleets, period) {
                let apgcode = census::apgcode(bench, whole)?;
                (identity.name, identity.apgcode) = (names::of(&apgcode), Some(apgcode));
            }
        }
    }
    Ok(identity)
}

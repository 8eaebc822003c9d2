//! The numbered soups of a seed, and the names that open them.

use std::fmt;

use super::{SearchError, Symmetry};
use crate::{
    grid::Surface,
    models::life::pattern::{Blocks, LifeLike, Pattern, Rule},
    sim::Dice,
};

const SIDE: usize = 16;

/// All the soups that a search may take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Soups {
    pub rule: Rule,
    pub symmetry: Symmetry,
    pub seed: u64,
}

impl Soups {
    /// History's marks make no difference to a soup, and are left out. A rule file is spelled out, so that a soup's
    /// name needs none.
    pub fn new(rule: &Rule, symmetry: Symmetry, seed: u64) -> Result<Self, SearchError> {
        let rule = match rule {
            Rule::Marked(plain, _) => Rule::LifeLike(plain.clone()),
            _ if rule.states() > 2 => return Err(SearchError::OtherRule { rule: rule.to_string() }),
            Rule::File(file) => Rule::LifeLike(LifeLike::of_file(file)),
            _ => rule.clone(),
        };
        rule.check_board(Surface::PLANE).map_err(|error| SearchError::Rule(Box::new(error)))?;
        Ok(Self { rule, symmetry, seed })
    }

    pub fn soup(&self, number: u64) -> Soup {
        Soup { soups: self.clone(), number }
    }

    /// A square of 16×16 in which each cell is alive by an even chance, with its images. This must never change.
    pub fn cells(&self, number: u64) -> Blocks {
        let mut dice = Dice::new(Dice::new(self.seed).word().wrapping_add(number));
        let rows = [(); 4].map(|()| dice.word());
        let square =
            std::array::from_fn(|y| if y < SIDE { rows[y / 4] >> (y % 4 * SIDE) & 0xffff } else { 0 });
        let mut cells = Blocks::default();
        cells.add_block(0, 0, &square);
        if self.symmetry == Symmetry::default() {
            return cells;
        }
        // Where images overlap, the least decides.
        let inside = |&(x, y): &(i64, i64)| [x, y].iter().all(|along| (0..SIDE as i64).contains(along));
        let images = cells.iter().map(|(x, y, _)| self.symmetry.images((x, y)));
        let deciding = images.filter(|images| images.iter().copied().filter(inside).min() == Some(images[0]));
        deciding.flatten().map(|(x, y)| (x, y, 1)).collect()
    }
}

/// It prints as `soup:SEED:NUMBER`, and then `:SYMMETRY:RULE` unless those are none and Conway's.
pub struct Soup {
    soups: Soups,
    number: u64,
}

impl Soup {
    /// `None` if the text isn't meant as a soup's name.
    pub fn named(name: &str) -> Option<Result<Self, SearchError>> {
        let (_, rest) = name.split_once(':').filter(|(first, _)| first.eq_ignore_ascii_case("soup"))?;
        let mut parts = rest.splitn(4, ':');
        let mut read = || {
            let mut number =
                || parts.next().and_then(|part| part.trim().parse().ok()).ok_or(SearchError::SoupName);
            let (seed, number) = (number()?, number()?);
            let symmetry = parts.next().map_or(Ok(Symmetry::default()), str::parse)?;
            let rule = parts.next().map_or(Ok(Rule::default()), str::parse);
            let rule = rule.map_err(|error| SearchError::Rule(Box::new(error)))?;
            Ok(Soups::new(&rule, symmetry, seed)?.soup(number))
        };
        Some(read())
    }

    pub fn pattern(&self) -> Pattern {
        let (rule, cells) = (Some(self.soups.rule.clone()), self.soups.cells(self.number).into());
        Pattern { name: Some(self.to_string()), rule, cells, ..Pattern::default() }
    }
}

impl fmt::Display for Soup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { soups: Soups { rule, symmetry, seed }, number } = self;
        write!(f, "soup:{seed}:{number}")?;
        let is_usual = *symmetry == Symmetry::default() && *rule == Rule::default();
        if is_usual { Ok(()) } else { write!(f, ":{}:{rule}", symmetry.name()) }
    }
}

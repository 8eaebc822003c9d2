//! `@TABLE`: lines of transitions, of which the first that matches wins. A cell that matches none stays.

use std::{collections::BTreeSet, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    expansion::{Entry, SetId, Symmetry, TableLine},
    sections::{Section, number_of_states, shown, value_of},
};
use crate::{
    limits::{TABLE_ENTRIES, TABLE_TRANSITIONS},
    models::life::pattern::rule::{Neighbourhood, RuleError, RuleFileError},
};

/// Each neighbourhood's name, and the order of a line's neighbours as places in [`NEIGHBOURS`](crate::grid::NEIGHBOURS).
const NEIGHBOURHOODS: [(&str, Neighbourhood, &[usize]); 4] = [
    ("Moore", Neighbourhood::Moore, &[1, 2, 4, 7, 6, 5, 3, 0]),
    ("vonNeumann", Neighbourhood::VonNeumann, &[1, 4, 6, 3]),
    ("hexagonal", Neighbourhood::Hexagonal, &[1, 4, 7, 6, 3, 0]),
    ("oneDimensional", Neighbourhood::Row, &[3, 4]),
];

pub struct RuleTable {
    pub states: u16,
    pub neighbourhood: Neighbourhood,
    ring: &'static [usize],
    /// For each input and state, a bit for each transition that allows that state there.
    allowed: Vec<Vec<u64>>,
    outputs: Vec<u8>,
}

impl RuleTable {
    pub fn next(&self, state: u8, neighbours: [u8; 8]) -> u8 {
        let mut inputs = [&self.allowed[usize::from(state)][..]; 9];
        for (input, &place) in (1..).zip(self.ring) {
            inputs[input] = &self.allowed[input * usize::from(self.states) + usize::from(neighbours[place])];
        }
        let first_match = |word: usize| {
            let matches = inputs
                .iter()
                .try_fold(u64::MAX, |all, input| Some(all & input[word]).filter(|&all| all != 0))?;
            Some(self.outputs[64 * word + matches.trailing_zeros() as usize])
        };
        (0..inputs[0].len()).find_map(first_match).unwrap_or(state)
    }

    pub fn read(section: &Section) -> Result<Self, RuleError> {
        let mut reader = TableReader::default();
        (0..=u8::MAX).for_each(|state| _ = reader.set_of(&[state]));
        for (number, text) in section.content() {
            reader.line(number, text).map_err(|error| error.on_line(number))?;
        }
        let (states, (neighbourhood, ring), symmetry) =
            reader.header().map_err(|error| error.on_line(section.heading.0))?;
        let (most, mut count) = (TABLE_TRANSITIONS.min(TABLE_ENTRIES / u64::from(states)), 0_u64);
        for line in &reader.lines {
            count = count.saturating_add(line.count(symmetry));
            if count > most {
                return Err(RuleFileError::TooManyTransitions { most }.on_line(line.number));
            }
        }
        let allowed = vec![Vec::new(); (ring.len() + 1) * usize::from(states)];
        let mut table = Self { states, neighbourhood, ring, allowed, outputs: Vec::new() };
        // The sets that each input has in the transitions of the word in hand, each with their bits.
        let mut pending = vec![FxHashMap::default(); ring.len() + 1];
        for line in &reader.lines {
            line.expand(symmetry, |cell, ring, output| {
                for (sets, &set) in pending.iter_mut().zip([cell].iter().chain(ring)) {
                    *sets.entry(set).or_default() |= 1 << (table.outputs.len() % 64);
                }
                table.outputs.push(output);
                if table.outputs.len().is_multiple_of(64) {
                    table.add_word(&mut pending, &reader.sets);
                }
            });
        }
        table.add_word(&mut pending, &reader.sets);
        Ok(table)
    }

    fn add_word(&mut self, pending: &mut [FxHashMap<SetId, u64>], sets: &[Rc<[u8]>]) {
        for (by_state, pending) in self.allowed.chunks_mut(self.states.into()).zip(pending) {
            let mut words = [0; 256];
            for (set, bits) in pending.drain() {
                sets[set as usize].iter().for_each(|&state| words[usize::from(state)] |= bits);
            }
            by_state.iter_mut().zip(words).for_each(|(allowed, word)| allowed.push(word));
        }
    }
}

type Ring = (Neighbourhood, &'static [usize]);

#[derive(Default)]
struct TableReader<'a> {
    states: Option<u16>,
    ring: Option<Ring>,
    symmetry: Option<&'a str>,
    /// Each one's states, in the order written.
    variables: FxHashMap<&'a str, Rc<[u8]>>,
    sets: Vec<Rc<[u8]>>,
    set_ids: FxHashMap<Rc<[u8]>, SetId>,
    lines: Vec<TableLine>,
}

impl<'a> TableReader<'a> {
    fn line(&mut self, number: usize, text: &'a str) -> Result<(), RuleFileError> {
        // What has been read would no longer fit another number of states or of neighbours.
        let is_open = self.variables.is_empty() && self.lines.is_empty();
        let header = |key| value_of(text, key).map(|value| value.split_whitespace().next().unwrap_or(value));
        if let Some(value) = header("n_states").filter(|_| is_open) {
            self.states = Some(number_of_states(value)?);
        } else if let Some(name) = header("neighborhood").or(header("neighbourhood")).filter(|_| is_open) {
            let known = NEIGHBOURHOODS.into_iter().find(|known| known.0.eq_ignore_ascii_case(name));
            self.ring = Some(
                known
                    .map(|known| (known.1, known.2))
                    .ok_or(RuleFileError::Neighbourhood { name: shown(name) })?,
            );
        } else if let Some(name) = header("symmetries") {
            self.symmetry = Some(name);
            self.ring.map(|ring| symmetry(name, ring.0)).transpose()?;
        } else if text.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("var")) {
            self.variable(&text[3..])?;
        } else {
            self.transition(number, text)?;
        }
        Ok(())
    }

    fn header(&self) -> Result<(u16, Ring, Symmetry), RuleFileError> {
        let states = self.states.ok_or(RuleFileError::Missing { key: "n_states" })?;
        let ring = self.ring.ok_or(RuleFileError::Missing { key: "neighborhood" })?;
        Ok((
            states,
            ring,
            symmetry(self.symmetry.ok_or(RuleFileError::Missing { key: "symmetries" })?, ring.0)?,
        ))
    }

    /// The states that a variable or a number stands for.
    fn states_of(&self, word: &str) -> Result<Rc<[u8]>, RuleFileError> {
        let last = u32::from(self.states.ok_or(RuleFileError::Missing { key: "n_states" })?) - 1;
        match (self.variables.get(word), word.parse::<u32>()) {
            (Some(states), _) => Ok(states.clone()),
            (_, Ok(state)) if state <= last => Ok(self.sets[state as usize].clone()),
            (_, Ok(state)) => Err(RuleFileError::State { state, last }),
            _ => Err(RuleFileError::UnknownWord { word: shown(word) }),
        }
    }

    fn set_of(&mut self, states: &[u8]) -> SetId {
        let mut set = states.to_vec();
        set.sort_unstable();
        *self.set_ids.entry(set.into()).or_insert_with_key(|set| {
            self.sets.push(set.clone());
            self.sets.len() as SetId - 1
        })
    }

    /// Takes what follows `var`: a name, and then states or earlier variables.
    fn variable(&mut self, text: &'a str) -> Result<(), RuleFileError> {
        let mut words = text.split([' ', '\t', '=', '{', ',', '}']).filter(|word| !word.is_empty());
        let (name, mut states, mut is_listed) = (words.next(), Vec::new(), [false; 256]);
        for word in words {
            let is_new = |state: &&u8| !std::mem::replace(&mut is_listed[usize::from(**state)], true);
            states.extend(self.states_of(word)?.iter().filter(is_new));
        }
        self.variables
            .insert(name.filter(|_| !states.is_empty()).ok_or(RuleFileError::Variable)?, states.into());
        Ok(())
    }

    fn transition(&mut self, number: usize, text: &str) -> Result<(), RuleFileError> {
        let needed = self.header()?.1.1.len() + 2;
        let words = entries(text, needed)?;
        let is_bound = |word: &&str| {
            self.variables.contains_key(word) && words.iter().filter(|other| *other == word).count() > 1
        };
        let names: BTreeSet<_> = words.iter().copied().filter(is_bound).collect();
        let bound = names.iter().map(|name| self.states_of(name)).collect::<Result<_, _>>()?;
        let mut entries = Vec::with_capacity(needed);
        for word in &words {
            let variable = names.iter().position(|name| name == word);
            let states = self.states_of(word)?;
            if entries.len() + 1 == needed && variable.is_none() && states.len() > 1 {
                return Err(RuleFileError::LooseOutput { name: shown(word) });
            }
            entries.push(variable.map_or_else(|| Entry::Set(self.set_of(&states)), Entry::Bound));
        }
        self.lines.push(TableLine { number, entries, bound });
        Ok(())
    }
}

fn symmetry(name: &str, neighbourhood: Neighbourhood) -> Result<Symmetry, RuleFileError> {
    let all = Symmetry::all(neighbourhood);
    let found = all.iter().find(|known| known.0.eq_ignore_ascii_case(name)).map(|known| known.1);
    found.ok_or_else(|| RuleFileError::Symmetry {
        name: shown(name),
        known: all.iter().map(|known| known.0).collect(),
    })
}

/// The entries of a transition. Single digits need no commas, and a remark may follow after a space.
fn entries(text: &str, needed: usize) -> Result<Vec<&str>, RuleFileError> {
    let mut words: Vec<_> = text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect();
    let mut joined = text.split(',').take_while(|piece| piece.split_whitespace().count() == 1).count();
    if let Some(&digits) =
        words.first().filter(|word| word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_digit()))
    {
        (words, joined) = ((0..digits.len()).map(|at| &digits[at..=at]).collect(), digits.len());
    }
    if words.len() < needed || joined > needed {
        return Err(RuleFileError::Entries { found: words.len(), needed });
    }
    words.truncate(needed);
    Ok(words)
}

//! Larger than Life: rules that count the live cells within some range.

use std::{fmt, ops::RangeInclusive};

use super::{RuleError, RuleFamily};
use crate::limits::RULE_RANGE;

/// A rule such as `R5,C0,M1,S34..58,B34..45,NM` or `R2,C2,S5-8,B6-7,NM`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LargerThanLife {
    pub range: u32,
    pub states: u16,
    /// Whether a cell counts itself.
    pub counts_itself: bool,
    pub survival: Vec<RangeInclusive<u32>>,
    pub birth: Vec<RangeInclusive<u32>>,
    outline: Outline,
}

/// The shape of the neighbourhood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outline {
    Square,
    Diamond,
    Circle,
}

impl LargerThanLife {
    /// How far the neighbourhood reaches east and west, so many rows above or below its middle.
    pub fn reach(&self, rows: u32) -> u32 {
        match self.outline {
            Outline::Square => self.range,
            Outline::Diamond => self.range - rows,
            Outline::Circle => (self.range * (self.range + 1) - rows * rows).isqrt(),
        }
    }

    /// The squares of the neighbourhood as `(dx, dy)`, with the middle one.
    pub fn offsets(&self) -> impl Iterator<Item = (i64, i64)> {
        let range = i64::from(self.range);
        (-range..=range).flat_map(|dy| {
            let reach = i64::from(self.reach(dy.unsigned_abs() as u32));
            (-reach..=reach).map(move |dx| (dx, dy))
        })
    }

    /// How many they are.
    pub fn squares(&self) -> u32 {
        2 * (1..=self.range).map(|rows| 2 * self.reach(rows) + 1).sum::<u32>() + 2 * self.range + 1
    }

    pub fn has_b0(&self) -> bool {
        self.birth.iter().any(|counts| counts.contains(&0))
    }

    /// A cell's next state, given how many of its neighbourhood are in state 1, itself among them.
    pub fn next(&self, state: u8, in_range: u32) -> u8 {
        let count = in_range - u32::from(state == 1 && !self.counts_itself);
        let has = |list: &[RangeInclusive<u32>]| list.iter().any(|counts| counts.contains(&count));
        match state {
            0 => has(&self.birth).into(),
            1 if has(&self.survival) => 1,
            _ => ((u16::from(state) + 1) % self.states) as u8,
        }
    }

    /// Whether a rule string is meant to be of this family.
    pub(super) fn is_meant(text: &str) -> bool {
        match text.as_bytes() {
            [b'r' | b'R', b'0'..=b'9', ..] => text.contains(','),
            [b'0'..=b'9', ..] => text.matches(',').count() == 4,
            _ => false,
        }
    }

    pub(super) fn read(text: &str) -> Result<Self, RuleError> {
        let mut text = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        // Kellie Evans's form is five numbers.
        if let [range, b, to_b, s, to_s] = *text.split(',').collect::<Vec<_>>()
            && !range.starts_with('r')
        {
            text = format!("r{range},m1,s{s}..{to_s},b{b}..{to_b}");
        }
        let (survival, birth) = (Vec::new(), Vec::new());
        let mut rule =
            Self { range: 0, states: 2, counts_itself: false, survival, birth, outline: Outline::Square };
        let number = |digits: &str| digits.parse::<u32>().map_err(|_| RuleError::Larger);
        let (mut key, mut keys) = (' ', String::new());
        for item in text.split(',') {
            // A list goes on in the items that have no letter of their own.
            let value = item.strip_prefix(|first: char| first.is_ascii_alphabetic()).unwrap_or(item);
            if value.len() < item.len() {
                key = item.as_bytes()[0].into();
            }
            if keys.contains(key) && (value.len() < item.len() || !"sb".contains(key)) {
                return Err(RuleError::Larger);
            }
            keys.push(key);
            match (key, value) {
                ('r', _) => rule.range = number(value)?,
                ('c', _) => rule.states = number(value)?.clamp(2, 257) as u16,
                ('m', "0" | "1") => rule.counts_itself = value == "1",
                ('n', "m") | ('s' | 'b', "") => {}
                ('n', "n") => rule.outline = Outline::Diamond,
                ('n', "c") => rule.outline = Outline::Circle,
                ('n', _) => return Err(RuleFamily::OtherNeighbourhood.into()),
                ('s' | 'b', _) => {
                    let (least, most) =
                        value.split_once("..").or(value.split_once('-')).unwrap_or((value, value));
                    (if key == 's' { &mut rule.survival } else { &mut rule.birth })
                        .push(number(least)?..=number(most)?);
                }
                _ => return Err(RuleError::Larger),
            }
        }
        if !keys.contains('s') || !keys.contains('b') { Err(RuleError::Larger) } else { rule.checked() }
    }

    fn checked(mut self) -> Result<Self, RuleError> {
        if !(1..=RULE_RANGE).contains(&self.range) {
            return Err(RuleError::Range { most: RULE_RANGE });
        } else if self.states > 256 {
            return Err(RuleError::States);
        }
        let most = self.squares();
        for counts in self.survival.iter().chain(&self.birth) {
            if counts.is_empty() {
                return Err(RuleError::Backwards { least: *counts.start(), most: *counts.end() });
            } else if *counts.end() > most {
                return Err(RuleError::Count { count: *counts.end(), most });
            }
        }
        // The spelling with lists has no way to say that a cell counts itself.
        if !self.has_single_ranges() && std::mem::take(&mut self.counts_itself) {
            let others = |counts: &RangeInclusive<u32>| {
                Some(counts.start().saturating_sub(1)..=counts.end().checked_sub(1)?)
            };
            self.survival = self.survival.iter().filter_map(others).collect();
        }
        Ok(self)
    }

    fn has_single_ranges(&self) -> bool {
        self.survival.len() == 1 && self.birth.len() == 1
    }

    /// The counts for survival and for birth, each such as `3,5-8`.
    pub fn spelled_lists(&self, dash: &str, comma: &str) -> [String; 2] {
        let item = |counts: &RangeInclusive<u32>| match (counts.start(), counts.end()) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}{dash}{most}"),
        };
        [&self.survival, &self.birth].map(|list| list.iter().map(item).collect::<Vec<_>>().join(comma))
    }

    /// The letter that follows `N`.
    pub fn outline_letter(&self) -> char {
        ['M', 'N', 'C'][self.outline as usize]
    }
}

impl fmt::Display for LargerThanLife {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { range, states, survival, birth, .. } = self;
        if self.has_single_ranges() {
            let [survival, birth] =
                [survival, birth].map(|list| format!("{}..{}", list[0].start(), list[0].end()));
            let (states, itself) = (if *states == 2 { 0 } else { *states }, u8::from(self.counts_itself));
            return write!(f, "R{range},C{states},M{itself},S{survival},B{birth},N{}", self.outline_letter());
        }
        let [survival, birth] = self.spelled_lists("-", ",");
        write!(f, "R{range},C{states},S{survival},B{birth},N{}", self.outline_letter())
    }
}

//! Splitting a rule file into its sections, and reading those that only say how it is shown.

use crate::models::life::pattern::rule::{RuleError, RuleFileError};

/// A line's number, from 1, and its text.
pub type NumberedLine<'a> = (usize, &'a str);

/// A line such as `@TABLE`, and those up to the next such.
pub struct Section<'a> {
    /// In capitals, and without the `@`.
    pub kind: String,
    /// What follows it on its line.
    pub heading: NumberedLine<'a>,
    pub lines: Vec<NumberedLine<'a>>,
}

/// The sections from `@RULE` on, without empty lines. Only the first of each kind counts.
pub fn split<'a>(lines: impl Iterator<Item = NumberedLine<'a>>) -> Result<Vec<Section<'a>>, RuleError> {
    let (mut sections, mut is_kept) = (Vec::<Section>::new(), false);
    for (number, text) in lines.map(|(number, text)| (number, text.trim())).filter(|line| !line.1.is_empty())
    {
        if let Some(heading) = text.strip_prefix('@').filter(|rest| rest.starts_with(char::is_alphabetic)) {
            let (kind, rest) = heading.split_once(char::is_whitespace).unwrap_or((heading, ""));
            let kind = kind.to_ascii_uppercase();
            let wanted: &[&str] =
                if sections.is_empty() { &["RULE"] } else { &["TABLE", "TREE", "COLORS", "NAMES"] };
            is_kept = wanted.contains(&&*kind) && sections.iter().all(|section| section.kind != kind);
            sections.extend(is_kept.then(|| Section {
                kind,
                heading: (number, rest.trim()),
                lines: Vec::new(),
            }));
        } else if let Some(section) = sections.last_mut().filter(|_| is_kept) {
            section.lines.push((number, text));
        }
    }
    if sections.is_empty() { Err(RuleFileError::NoName.on_line(1)) } else { Ok(sections) }
}

impl<'a> Section<'a> {
    /// The lines without their comments.
    pub fn content(&self) -> impl Iterator<Item = NumberedLine<'a>> {
        let bare =
            |&(number, text): &NumberedLine<'a>| (number, text.split('#').next().unwrap_or(text).trim_end());
        self.lines.iter().map(bare).filter(|line| !line.1.is_empty())
    }

    /// Each state's colour as `0xRRGGBB`, from `@COLORS`. As in Golly, a line that can't be read is passed over.
    pub fn colours(&self, states: u16) -> Vec<Option<u32>> {
        let mut colours = vec![None; states.into()];
        let rgb =
            |channels: [u32; 3]| Some(channels.iter().fold(0, |all, &channel| all << 8 | channel.min(255)));
        for (_, text) in self.content() {
            let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
            match words
                .map_while(|word| word.parse().ok().map(|number: u16| number.into()))
                .collect::<Vec<u32>>()[..]
            {
                // A gradient over all the states but 0.
                [r, g, b, to_r, to_g, to_b, ..] => {
                    let steps = u32::from(states - 2).max(1);
                    for (step, colour) in (0..).zip(&mut colours[1..]) {
                        let between = |(from, to)| (from * (steps - step) + to * step) / steps;
                        *colour = rgb([(r, to_r), (g, to_g), (b, to_b)].map(between));
                    }
                }
                [state, r, g, b, ..] if state < states.into() => colours[state as usize] = rgb([r, g, b]),
                _ => {}
            }
        }
        colours
    }

    /// Each state's name, from `@NAMES`.
    pub fn names(&self, states: u16) -> Vec<Option<String>> {
        let mut names = vec![None; states.into()];
        for (state, name) in self.content().filter_map(|(_, text)| text.split_once(char::is_whitespace)) {
            if let Some(place) = state.parse().ok().and_then(|state: usize| names.get_mut(state)) {
                *place = Some(shown(name.trim()));
            }
        }
        names
    }
}

/// Text of the file as a message or a label may hold it: short, and with no codes that a terminal would obey.
pub fn shown(text: &str) -> String {
    text.chars().take(60).map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect()
}

/// The value of a line such as `n_states: 4` or `num_states=4`, in any case and spacing.
pub fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = text.split_once([':', '='])?;
    name.trim_end().eq_ignore_ascii_case(key).then(|| value.trim())
}

pub fn number_of_states(text: &str) -> Result<u16, RuleFileError> {
    text.parse().ok().filter(|states| (2..=256).contains(states)).ok_or(RuleFileError::States)
}

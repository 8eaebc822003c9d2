//! A rule that a file defines.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    sections::{self, NumberedLine, Section},
    table::RuleTable,
    tree::RuleTree,
};
use crate::{
    limits::RULE_FILE_BYTES,
    models::life::pattern::rule::{Neighbourhood, RuleError, RuleFileError},
    sim::{decode_text, plain_symbol, split_lines},
};

/// The files that were read last, the newest first. Settings hold a rule as its text, and ask for it often.
static RECENT: Mutex<VecDeque<Arc<RuleFile>>> = Mutex::new(VecDeque::new());
const MOST_RECENT: usize = 32;

pub struct RuleFile {
    pub name: String,
    /// The file without its icons and its empty lines. It is what a save carries.
    pub text: String,
    /// The lines under `@RULE`.
    pub about: Vec<String>,
    pub states: u16,
    pub neighbourhood: Neighbourhood,
    /// For each state as `0xRRGGBB`, or empty if the file has none.
    pub colours: Vec<Option<u32>>,
    /// The same for their names.
    pub names: Vec<Option<String>>,
    transitions: Transitions,
}

enum Transitions {
    Table(RuleTable),
    Tree(RuleTree),
}

impl RuleFile {
    /// A cell's next state. The neighbours are in the order of [`NEIGHBOURS`](crate::grid::NEIGHBOURS).
    pub fn next(&self, state: u8, neighbours: [u8; 8]) -> u8 {
        match &self.transitions {
            Transitions::Table(table) => table.next(state, neighbours),
            Transitions::Tree(tree) => tree.next(state, neighbours),
        }
    }

    /// Whether a file has the name that a rule's would. Notepad likes to add `.txt`.
    pub fn is_file_of(file: &str, rule: &str) -> bool {
        let file = file.to_lowercase();
        file.strip_suffix(".txt").unwrap_or(&file).strip_suffix(".rule") == Some(&rule.to_lowercase())
    }

    /// The rule of this name that was read last.
    pub fn recent(name: &str) -> Option<Arc<Self>> {
        Self::find_recent(|file| file.name.eq_ignore_ascii_case(name))
    }

    fn find_recent(is_wanted: impl Fn(&Self) -> bool) -> Option<Arc<Self>> {
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let file = recent.iter().position(|file| is_wanted(file)).and_then(|place| recent.remove(place))?;
        recent.push_front(file.clone());
        Some(file)
    }

    pub fn read(text: &str) -> Result<Arc<Self>, RuleError> {
        Self::find_recent(|file| file.text == text)
            .map_or_else(|| Self::from_lines((1..).zip(text.lines()), None), Ok)
    }

    /// Reads the file that was found for the rule `name`.
    pub fn from_bytes(bytes: &[u8], name: &str) -> Result<Arc<Self>, RuleError> {
        check_length(bytes.len())?;
        let text: String = decode_text(bytes).0.chars().filter_map(plain_symbol).collect();
        Self::from_lines((1..).zip(split_lines(&text)), Some(name))
    }

    /// `wanted` replaces a name that differs from it, so that the rule can be found again.
    pub fn from_lines<'a>(
        lines: impl Iterator<Item = NumberedLine<'a>>,
        wanted: Option<&str>,
    ) -> Result<Arc<Self>, RuleError> {
        let sections = sections::split(lines)?;
        let (first_line, heading) = sections[0].heading;
        let own = heading.split_whitespace().next().unwrap_or_default();
        let name = wanted.filter(|wanted| !wanted.eq_ignore_ascii_case(own)).unwrap_or(own);
        if name.is_empty()
            || name.len() > 200
            || name.contains(|symbol: char| symbol == ':' || symbol.is_control())
        {
            return Err(RuleFileError::NoName.on_line(first_line));
        }
        let mut text = String::new();
        for section in &sections {
            text += &if text.is_empty() { format!("@RULE {name}") } else { format!("\n@{}", section.kind) };
            section.lines.iter().for_each(|(_, line)| text.extend(["\n", line]));
        }
        // It is written into patterns, where a zero byte would stop them from being taken for text.
        text.retain(|symbol| symbol != '\0');
        check_length(text.len())?;
        if let Some(file) = Self::find_recent(|file| file.text == text) {
            return Ok(file);
        }
        let file = Arc::new(Self::from_sections(name, text, &sections)?);
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        recent.truncate(MOST_RECENT - 1);
        recent.push_front(file.clone());
        Ok(file)
    }

    fn from_sections(name: &str, text: String, sections: &[Section]) -> Result<Self, RuleError> {
        let find = |kinds: &[&str]| sections.iter().find(|section| kinds.contains(&&*section.kind));
        let section =
            find(&["TABLE", "TREE"]).ok_or(RuleFileError::NoTransitions.on_line(sections[0].heading.0))?;
        let (states, neighbourhood, transitions) = if section.kind == "TABLE" {
            RuleTable::read(section)
                .map(|table| (table.states, table.neighbourhood, Transitions::Table(table)))?
        } else {
            RuleTree::read(section).map(|tree| (tree.states, tree.neighbourhood, Transitions::Tree(tree)))?
        };
        let about = sections[0].lines.iter().map(|(_, line)| line.replace(char::is_control, " ")).collect();
        let colours = find(&["COLORS"]).map(|section| section.colours(states)).unwrap_or_default();
        let names = find(&["NAMES"]).map(|section| section.names(states)).unwrap_or_default();
        let file =
            Self { name: name.to_owned(), text, about, states, neighbourhood, colours, names, transitions };
        if file.next(0, [0; 8]) == 0 {
            Ok(file)
        } else {
            Err(RuleFileError::BirthFromNothing.on_line(section.heading.0))
        }
    }
}

fn check_length(bytes: usize) -> Result<(), RuleFileError> {
    if bytes <= RULE_FILE_BYTES {
        Ok(())
    } else {
        Err(RuleFileError::TooLong { megabytes: RULE_FILE_BYTES / 1_000_000 })
    }
}

impl PartialEq for RuleFile {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.text == other.text
    }
}

impl Eq for RuleFile {}

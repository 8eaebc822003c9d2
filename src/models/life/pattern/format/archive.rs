//! Zip archives of patterns and their rule files. They are unpacked in memory, and no script is run.

use std::{
    io::{Cursor, Read},
    sync::Arc,
};

use zip::ZipArchive;

use super::{builder::printable, decode, detect, lines::Lines};
use crate::{
    limits::{ARCHIVE_FILES, PATTERN_BYTES},
    models::life::pattern::{PatternError, RuleError, rule::RuleFile},
};

const PATTERN_ENDINGS: [&str; 8] = ["rle", "mc", "mcl", "lif", "life", "cells", "l", "gz"];
const PICTURE_ENDINGS: [&str; 2] = ["png", "bmp"];
const SCRIPT_ENDINGS: [&str; 3] = ["lua", "py", "pl"];

/// A message names no more patterns than this.
const MOST_LISTED: usize = 30;

pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The name and the place of each file, without folders and what macOS adds.
    files: Vec<(String, usize)>,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, PatternError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| PatternError::DamagedArchive)?;
        let (mut files, mut size) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(|_| PatternError::DamagedArchive)?;
            size = size.saturating_add(file.size());
            if size > PATTERN_BYTES as u64 || index >= ARCHIVE_FILES {
                return Err(PatternError::ArchiveTooLarge {
                    megabytes: PATTERN_BYTES / 1_000_000,
                    files: ARCHIVE_FILES,
                });
            }
            let name = printable(&String::from_utf8_lossy(file.name_raw())).replace('\\', "/");
            let is_hidden = name.starts_with("__MACOSX/") || last_part(&name).starts_with('.');
            files.extend((!name.ends_with('/') && !is_hidden).then_some((name, index)));
        }
        files.sort();
        Ok(Self { zip, files })
    }

    /// The name of the pattern that is wanted, or of the only one.
    pub fn choose(&self, wanted: Option<&str>) -> Result<String, PatternError> {
        let ending_in = |endings: &[&str]| {
            self.names().filter(|name| endings.contains(&&*ending(name))).collect::<Vec<_>>()
        };
        let mut names: Vec<_> = self.names().filter(|name| self.is_pattern(name)).collect();
        for endings in [&PICTURE_ENDINGS[..], &["rule"]] {
            if names.is_empty() && ending_in(&SCRIPT_ENDINGS).is_empty() {
                names = ending_in(endings);
            }
        }
        let chosen = match wanted {
            Some(wanted) => self
                .names()
                .filter(|name| name.eq_ignore_ascii_case(wanted))
                .min_by_key(|name| *name != wanted),
            None => names.first().copied().filter(|_| names.len() == 1),
        };
        chosen.map(str::to_owned).ok_or_else(|| match names.first() {
            None if ending_in(&SCRIPT_ENDINGS).is_empty() => PatternError::EmptyArchive,
            None => PatternError::Script,
            Some(first) => PatternError::ChooseInArchive {
                count: names.len(),
                first: (*first).to_owned(),
                listed: names
                    .iter()
                    .take(MOST_LISTED)
                    .chain(&["…"][..usize::from(names.len() > MOST_LISTED)])
                    .copied()
                    .collect::<Vec<_>>()
                    .join(", "),
                names: names.iter().map(|&name| name.to_owned()).collect(),
            },
        })
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|(name, _)| name.as_str())
    }

    /// A file whose name says nothing is judged by its content.
    fn is_pattern(&self, name: &str) -> bool {
        let has_cells = |bytes: Vec<u8>| {
            decode::text(&bytes).is_ok_and(|(text, _)| {
                !text.trim_start().starts_with('@') && detect::format(&Lines::new(&text)).is_ok()
            })
        };
        let ending = ending(name);
        PATTERN_ENDINGS.contains(&&*ending)
            || ["", "txt"].contains(&&*ending) && self.unpack(name).is_ok_and(has_cells)
    }

    pub fn unpack(&self, name: &str) -> Result<Vec<u8>, PatternError> {
        let place = self
            .files
            .binary_search_by(|file| file.0.as_str().cmp(name))
            .map_err(|_| PatternError::DamagedArchive)?;
        let (mut zip, mut bytes) = (self.zip.clone(), Vec::new());
        let file = zip.by_index(self.files[place].1).map_err(|_| PatternError::LockedArchive)?;
        let size = file.size();
        let read = file.take(size + 1).read_to_end(&mut bytes);
        read.ok().filter(|&length| length as u64 == size).map(|_| bytes).ok_or(PatternError::DamagedArchive)
    }

    /// The file of a rule: the one beside `pattern`, or else the first in any folder.
    pub fn rule_file(&self, rule: &str, pattern: &str) -> Option<Result<Arc<RuleFile>, RuleError>> {
        let folder = |name: &str| name[..name.len() - last_part(name).len()].to_owned();
        let files = self.names().filter(|name| RuleFile::is_file_of(last_part(name), rule));
        let name = files.min_by_key(|name| folder(name) != folder(pattern))?;
        let file = self
            .unpack(name)
            .map_err(|_| RuleError::NotUnpacked)
            .and_then(|bytes| RuleFile::from_bytes(&bytes, rule));
        Some(file.map_err(|error| error.in_file(name.to_owned())))
    }
}

fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

fn ending(name: &str) -> String {
    last_part(name).rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

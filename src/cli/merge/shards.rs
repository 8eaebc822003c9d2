//! Whether some shards make a whole: each of them there once, and finished.

use std::{collections::BTreeMap, ops::Range, path::Path};

use crate::{
    cli::{arguments::Shard, terminal},
    lab::Error,
    sim::grouped,
};

/// What a file shows of its shard.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub path: &'a Path,
    pub first: usize,
    /// A sweep's file shows this only from its second run on.
    pub parts: Option<usize>,
    /// How many runs or soups it has finished.
    pub done: u64,
}

/// All that keeps these shards from holding each of `total` runs or soups exactly once.
pub fn problems(found: &[Found], total: u64, units: &str) -> Vec<String> {
    let shown = found.iter().find_map(|file| Some((file.path.display(), file.parts?)));
    let mut problems = Vec::new();
    if let Some((path, parts)) = &shown {
        let is_other = |file: &&Found| file.parts.is_some_and(|own| own != *parts) || file.first >= *parts;
        problems.extend(found.iter().filter(is_other).map(
            |Found { path: other, first, parts: own, .. }| {
                let own = own.map(|own| format!("/{own}")).unwrap_or_default();
                format!("{} is shard {}{own}, but {path} is one of {parts}", other.display(), first + 1)
            },
        ));
    }
    if !problems.is_empty() {
        return problems;
    }

    let parts = shown.map(|(_, parts)| parts);
    let of_all = parts.map(|parts| format!(" of {parts}")).unwrap_or_default();
    let mut present = BTreeMap::new();
    for &Found { path, first, done, .. } in found {
        let (name, path) = (format!("shard {}{of_all}", first + 1), path.display().to_string());
        if let Some(earlier) = present.insert(first, path.clone()) {
            problems.push(format!("{name} is given twice, as {earlier} and as {path}"));
        }
        let due = parts.map_or(1, |parts| Shard { first, parts }.share_of(total));
        if done < due {
            let due = parts.map_or_else(|| "its".to_owned(), |_| grouped(due));
            let done = grouped(done);
            problems.push(format!(
                "{name} is unfinished: {path} has {done} of {due} {units}; run it with --resume"
            ));
        }
    }

    // Shards past the last run or soup have nothing to give.
    let known = present.keys().last().map_or(0, |last| last + 1);
    let needed = parts.unwrap_or(known).min(total.try_into().unwrap_or(usize::MAX));
    match gaps(present.into_keys(), needed).as_slice() {
        [] => {}
        [gap] if gap.len() == 1 => problems.push(format!("shard {}{of_all} is missing", gap.end)),
        gaps => problems.push(format!("shards {}{of_all} are missing", listed(gaps))),
    }
    if parts.is_none() && (known as u64) < total {
        problems.push(format!(
            "no file has run {known}: shard {} is missing, or the others are unfinished",
            known + 1
        ));
    }
    problems
}

/// Prints each problem, and is an error if there is one.
pub fn refuse_any(problems: &[String]) -> Result<(), Error> {
    problems.iter().for_each(|problem| terminal::print_error(&Error::refused(problem)));
    if problems.is_empty() { Ok(()) } else { Err(Error::refused("nothing was merged")) }
}

/// The numbers below `end` that aren't among `present`, which ascend.
fn gaps(present: impl Iterator<Item = usize>, end: usize) -> Vec<Range<usize>> {
    let bounds = present.filter(|&number| number < end).chain([end]);
    let between =
        bounds.scan(0, |next, number| Some(std::mem::replace(next, number.saturating_add(1))..number));
    between.filter(|gap| !gap.is_empty()).collect()
}

/// Counted from 1, and written as a scheduler's `--array` takes them: `2,5-8`.
fn listed(gaps: &[Range<usize>]) -> String {
    let written = |gap: &Range<usize>| match gap.len() {
        1 => gap.end.to_string(),
        _ => format!("{}-{}", gap.start + 1, gap.end),
    };
    gaps.iter().map(written).collect::<Vec<_>>().join(",")
}

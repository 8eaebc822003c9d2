//! From the bytes of any format to a pattern.

use std::{path::Path, sync::Arc};

use super::{
    apgcode,
    archive::{self, Archive},
    attached, bitmap,
    builder::{AttachedRule, PatternBuilder},
    decode,
    detect::{self, Detected},
    lif,
    lines::Lines,
    macrocell, mcell, plaintext, rle,
};
use crate::models::life::pattern::{
    Pattern, PatternError, PatternWarning, Rule, RuleError,
    rule::{Nearby, RuleFile, find_in_folder},
};

/// What is known of a pattern besides its bytes.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'a> {
    /// Where it lies, and where its rule file may lie too.
    pub folder: Option<&'a Path>,
    /// Which of an archive's patterns is wanted.
    pub entry: Option<&'a str>,
    /// The rule string that it is going to be run under. The file's own then needn't be understood.
    pub rule: Option<&'a str>,
}

/// Reads a file or pasted text, telling its format by its content.
pub fn read(bytes: &[u8]) -> Result<Pattern, PatternError> {
    read_with(bytes, ReadOptions::default())
}

pub fn read_with(bytes: &[u8], options: ReadOptions) -> Result<Pattern, PatternError> {
    let bytes = decode::gunzipped(bytes)?;
    if !archive::is_archive(&bytes) {
        return read_unpacked(&bytes, options, None);
    }
    let archive = Archive::open(&bytes)?;
    let name = archive.choose(options.entry)?;
    let read =
        || read_unpacked(&decode::gunzipped(&archive.unpack(&name)?)?, options, Some((&archive, &name)));
    read().map_err(|cause| PatternError::InArchive { name: name.clone(), cause: cause.into() })
}

fn read_unpacked(
    bytes: &[u8],
    options: ReadOptions,
    archive: Option<(&Archive, &str)>,
) -> Result<Pattern, PatternError> {
    if let Some(format) = bitmap::format(bytes) {
        return bitmap::read(bytes, format);
    }
    let (text, replaced) = decode::text(bytes)?;
    // A rule starts with `@` and a script with `[`. Most long texts have neither, which one search can tell.
    let has_extras = memchr::memchr2(b'@', b'[', text.as_bytes()).is_some();
    let (text, attached) = if has_extras { attached::split(&text) } else { (text[..].into(), Vec::new()) };
    let files = RuleFiles { attached: &attached, archive, folder: options.folder };
    let builder = PatternBuilder::new(&files, options.rule, attached.first());
    let mut pattern = match attached.first().filter(|_| !attached::has_pattern(&text)) {
        Some(rule) => {
            let file = rule.read()?;
            let (name, comments) = (Some(file.name.clone()), file.about.clone());
            Pattern { name, comments, rule: Some(Rule::File(file)), ..Pattern::default() }
        }
        None => read_text(&text, has_extras, builder)?,
    };
    pattern.warnings.extend(replaced.map(PatternWarning::Text));
    Ok(pattern)
}

fn read_text(text: &str, has_extras: bool, builder: PatternBuilder) -> Result<Pattern, PatternError> {
    let lines = Lines::new(text);
    let (start, detected) = detect::format(&lines)?;
    let mut pattern = match detected {
        Detected::Rle => rle::read(lines.clone(), start, builder),
        Detected::Plaintext(alphabet) => plaintext::read(lines.clone(), start, alphabet, builder),
        Detected::Lif(version) => lif::read(lines.starting_at(start), version, builder),
        Detected::Macrocell => macrocell::read(lines.starting_at(start), builder),
        Detected::MCell => mcell::read(lines.starting_at(start), builder),
        Detected::Apgcode { code, rule } => {
            apgcode::read(code, rule, builder).map_err(|error| error.on_line(start))
        }
    }?;
    let earlier = lines.take(start - 1).find(|line| rle::holds_cells(line.text));
    pattern.warnings.extend(earlier.map(|line| PatternWarning::EarlierPattern { line: line.number }));
    let commands = has_extras.then(|| detect::viewer_commands(text)).into_iter().flatten();
    pattern.warnings.extend(commands.map(|command| PatternWarning::ScriptIgnored { command }));
    Ok(pattern)
}

struct RuleFiles<'a> {
    attached: &'a [AttachedRule<'a>],
    /// With the pattern's name in it.
    archive: Option<(&'a Archive<'a>, &'a str)>,
    folder: Option<&'a Path>,
}

impl Nearby for RuleFiles<'_> {
    fn rule_file(&self, name: &str) -> Option<Result<Arc<RuleFile>, RuleError>> {
        let attached = self.attached.iter().find(|rule| rule.name.eq_ignore_ascii_case(name));
        (attached.map(AttachedRule::read))
            .or_else(|| self.archive.and_then(|(archive, pattern)| archive.rule_file(name, pattern)))
            .or_else(|| find_in_folder(self.folder?, name))
    }

    fn place(&self) -> Option<String> {
        self.folder.map(|folder| folder.display().to_string())
    }
}

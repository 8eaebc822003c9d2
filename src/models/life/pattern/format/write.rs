//! Writing RLE, plaintext and macrocell.

use std::{
    borrow::Cow,
    io::{self, BufWriter, Write},
};

use rustc_hash::FxHashMap;

use super::{
    builder::printable,
    plaintext::{KEYS, field},
};
use crate::{
    grid::{Point, Rect},
    limits,
    models::life::pattern::rule::{RuleFile, is_installed},
    models::life::pattern::tree::StateQuadtree,
    models::life::pattern::{Blocks, Cells, Node, NodeId, Pattern, PatternError, PatternWarning, Rule, Tree},
};

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternFormat {
    Rle,
    Plaintext,
    Macrocell,
}

/// Writes a pattern with its name, author, comments, rule, position and generation, or nothing if the format
/// can't hold it. Returns a warning if Golly would misread the file, or it can't hold its rule file.
pub fn write(
    pattern: &Pattern,
    format: PatternFormat,
    out: &mut impl Write,
) -> Result<Option<PatternWarning>, PatternError> {
    let (mut out, mut warning) = (BufWriter::with_capacity(1 << 16, out), None);
    match format {
        PatternFormat::Rle => warning = write_rle(pattern, &mut out)?,
        PatternFormat::Plaintext => write_plaintext(pattern, &mut out)?,
        PatternFormat::Macrocell => write_macrocell(pattern, &mut out)?,
    }
    match (own_rule_file(pattern), format) {
        (None, _) => {}
        (Some(file), PatternFormat::Rle) => writeln!(out, "{}", file.text)?,
        // Golly reads these to their end, and would take the rule for cells.
        (Some(file), _) => warning = Some(PatternWarning::RuleLeftOut { name: file.name.clone() }),
    }
    out.flush()?;
    Ok(warning)
}

/// The file of the pattern's rule, unless Biotope or Golly brings it.
fn own_rule_file(pattern: &Pattern) -> Option<&RuleFile> {
    let Some(Rule::File(file)) = &pattern.rule else { return None };
    Some(&**file).filter(|file| !is_installed(file))
}

fn write_plaintext(pattern: &Pattern, out: &mut impl Write) -> Result<(), PatternError> {
    let Listing { blocks, bounds, position } = Listing::new(pattern)?;
    if blocks.higher().len() > 0 {
        return Err(PatternError::StatesInPlaintext);
    } else if bounds.width() > limits::PLAINTEXT_WIDTH.into()
        || bounds.grown(1).area() > limits::PATTERN_BYTES as u128
    {
        return Err(PatternError::TooLargeForPlaintext {
            size: format!("{}x{}", bounds.width(), bounds.height()),
        });
    }
    let values = [
        pattern.name.clone(),
        pattern.author.clone(),
        Some(pattern.rule_string()),
        position.map(|corner| format!("{},{}", corner.x, corner.y)),
        (pattern.generation.bits() > 0).then(|| pattern.generation.to_string()),
    ];
    for (key, value) in KEYS.iter().zip(values) {
        if let Some(value) = value {
            writeln!(out, "!{key}: {}", printable(&value))?;
        }
    }
    for comment in pattern.comments.iter().map(|comment| printable(comment)) {
        // A second `!` keeps a comment from being read back as a field.
        let mark = if field(&comment).is_some() { "!!" } else { "!" };
        writeln!(out, "{}", format!("{mark} {comment}").trim_end())?;
    }

    let (left, right) = (bounds.left as i64, bounds.right.max(bounds.left + 1) as i64);
    let (mut x, mut y) = (left, bounds.top as i64);
    blocks.try_for_each_run(|run| {
        while y < run.y {
            repeat(b'.', right - x, out)?;
            writeln!(out)?;
            (x, y) = (left, y + 1);
        }
        repeat(b'.', run.x - x, out)?;
        x = run.x + run.length;
        repeat(b'O', run.length, out)
    })?;
    repeat(b'.', right - x, out)?;
    Ok(writeln!(out)?)
}

fn repeat(symbol: u8, count: i64, out: &mut impl Write) -> io::Result<()> {
    (0..count).try_for_each(|_| out.write_all(&[symbol]))
}

/// Cells to be written, measured from their own corner if they are far away.
struct Listing<'a> {
    blocks: Cow<'a, Blocks>,
    /// Of `blocks`.
    bounds: Rect,
    /// Where the top-left corner really is, if the file needs to say.
    position: Option<Point>,
}

impl<'a> Listing<'a> {
    fn new(pattern: &'a Pattern) -> Result<Self, PatternError> {
        let (blocks, offset) = pattern.cells.brought_near().ok_or(PatternError::TooVastToList)?;
        let bounds = blocks.bounds().unwrap_or_default();
        let corner = bounds.corner() + offset;
        let matters = pattern.positioned
            || corner != Point::ORIGIN
            || pattern.board.is_some_and(|board| !board.is_plane());
        Ok(Self { blocks, bounds, position: matters.then_some(corner) })
    }
}

/// Writes the name, the author and the comments as `#` lines.
fn write_credits(pattern: &Pattern, out: &mut impl Write) -> io::Result<()> {
    let labels =
        pattern.name.iter().map(|name| ('N', name)).chain(pattern.author.iter().map(|author| ('O', author)));
    for (letter, text) in labels.chain(pattern.comments.iter().map(|comment| ('C', comment))) {
        writeln!(out, "{}", format!("#{letter} {}", printable(text)).trim_end())?;
    }
    Ok(())
}

const RLE_LINE: usize = 70;

/// Golly reads the positions and counts of RLE into 32-bit integers.
const GOLLY_RANGE: Rect = Rect { left: -(1 << 31), top: -(1 << 31), right: 1 << 31, bottom: 1 << 31 };

/// Writes RLE as Golly does.
fn write_rle(pattern: &Pattern, out: &mut impl Write) -> Result<Option<PatternWarning>, PatternError> {
    let Listing { blocks, bounds, position } = Listing::new(pattern)?;
    let place = Rect::new(position.unwrap_or(bounds.corner()), bounds.width(), bounds.height());
    let fits_golly = GOLLY_RANGE.encloses(place) && place.longer_side() <= GOLLY_RANGE.right;
    // Golly heeds this line only when it is the first.
    let position = position.map(|corner| format!(" Pos={},{}", corner.x, corner.y));
    let generation = (pattern.generation.bits() > 0).then(|| format!(" Gen={}", pattern.generation));
    if position.is_some() || generation.is_some() {
        writeln!(out, "#CXRLE{}{}", position.unwrap_or_default(), generation.unwrap_or_default())?;
    }
    write_credits(pattern, out)?;
    writeln!(out, "x = {}, y = {}, rule = {}", bounds.width(), bounds.height(), pattern.rule_string())?;

    let lettered = pattern.rule.as_ref().is_some_and(|rule| rule.states() > 2) || blocks.higher().len() > 0;
    let mut body = RunWriter { out, line: Vec::new() };
    let (left, mut y) = (bounds.left as i64, bounds.top as i64);
    let mut x = left;
    blocks.try_for_each_run(|run| {
        if run.y > y {
            body.run(run.y.abs_diff(y), b"$")?;
            (x, y) = (left, run.y);
        }
        if run.x > x {
            body.run(run.x.abs_diff(x), if lettered { b"." } else { b"b" })?;
        }
        x = run.x + run.length;
        let (count, letter) = (run.length.unsigned_abs(), b'A' + (run.state - 1) % 24);
        match (run.state - 1) / 24 {
            0 if run.state == 1 && !lettered => body.run(count, b"o"),
            0 => body.run(count, &[letter]),
            prefix => body.run(count, &[b'o' + prefix, letter]),
        }
    })?;
    body.run(1, b"!")?;
    body.line.push(b'\n');
    body.out.write_all(&body.line)?;
    Ok((!fits_golly).then_some(PatternWarning::TooLargeForGolly))
}

/// Breaks lines between runs.
struct RunWriter<'a, W> {
    out: &'a mut W,
    line: Vec<u8>,
}

impl<W: Write> RunWriter<'_, W> {
    #[inline]
    fn run(&mut self, count: u64, symbol: &[u8]) -> io::Result<()> {
        let start = self.line.len();
        if count < 10 {
            // Pushed and taken back, since a branch on a soup's counts can't be predicted.
            self.line.push(b'0' + count as u8);
            self.line.truncate(start + usize::from(count > 1));
        } else {
            write!(self.line, "{count}")?;
        }
        self.line.extend_from_slice(symbol);
        if self.line.len() > RLE_LINE {
            self.line.insert(start, b'\n');
            self.out.write_all(&self.line[..=start])?;
            self.line.drain(..=start);
        }
        Ok(())
    }
}

/// Writes macrocell, in the form that Golly expects for the rule.
fn write_macrocell(pattern: &Pattern, out: &mut impl Write) -> Result<(), PatternError> {
    writeln!(out, "[M2] (biotope {})", env!("CARGO_PKG_VERSION"))?;
    writeln!(out, "#R {}", pattern.rule_string())?;
    if pattern.generation.bits() > 0 {
        writeln!(out, "#G {}", pattern.generation)?;
    }
    write_credits(pattern, out)?;
    let tree = match &pattern.cells {
        Cells::Blocks(blocks) => Cow::Owned(Tree::from_blocks(blocks)),
        Cells::Tree(tree) => Cow::Borrowed(tree),
    };
    if pattern.rule.as_ref().is_some_and(|rule| rule.states() > 2 || matches!(rule, Rule::File(_)))
        || tree.last_state() > 1
    {
        return Ok(write_states(&tree, out)?);
    }
    for &node in tree.nodes() {
        match node {
            Node::Leaf(bits) | Node::States { bits, .. } => write_leaf(bits, out)?,
            Node::Branch { level, quarters } => write_branch(level, quarters, out)?,
        }
    }
    Ok(())
}

fn write_leaf(bits: u64, out: &mut impl Write) -> io::Result<()> {
    let mut line = Vec::with_capacity(73);
    for row in &bits.to_le_bytes()[..=bits.ilog2() as usize / 8] {
        line.extend((0..u8::BITS - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { b'*' } else { b'.' }));
        line.push(b'$');
    }
    line.push(b'\n');
    out.write_all(&line)
}

fn write_branch(level: u32, [a, b, c, d]: [NodeId; 4], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{level} {a} {b} {c} {d}")
}

/// Writes the multi-state form, whose nodes go down to level 1.
fn write_states(tree: &Tree, out: &mut impl Write) -> io::Result<()> {
    let mut writer = NodeWriter { out, numbers: FxHashMap::default() };
    let mut numbers = vec![0];
    for (id, &node) in (1..).zip(tree.nodes()) {
        numbers.push(match node {
            Node::Branch { level, quarters } => {
                writer.node(level, quarters.map(|part| numbers[part as usize]))?
            }
            _ => writer.square(&tree.states(id), 0, Node::LEAF_LEVEL)?,
        });
    }
    Ok(())
}

/// Writes each node once, and numbers them from 1.
struct NodeWriter<'a, W> {
    out: &'a mut W,
    numbers: FxHashMap<(u32, [NodeId; 4]), NodeId>,
}

impl<W: Write> NodeWriter<'_, W> {
    fn node(&mut self, level: u32, quarters: [NodeId; 4]) -> io::Result<NodeId> {
        if quarters == [0; 4] {
            return Ok(0);
        }
        let new = self.numbers.len() as NodeId + 1;
        let number = *self.numbers.entry((level, quarters)).or_insert(new);
        if number == new { write_branch(level, quarters, self.out).map(|()| new) } else { Ok(number) }
    }

    /// The square that starts at column `left` of the first of `rows`. One of level 0 is a state.
    fn square(&mut self, rows: &[[u8; 8]], left: usize, level: u32) -> io::Result<NodeId> {
        let Some(below) = level.checked_sub(1) else { return Ok(rows[0][left].into()) };
        let mut quarters = [0; 4];
        for (corner, number) in quarters.iter_mut().enumerate() {
            *number = self.square(&rows[(corner / 2) << below..], left + ((corner % 2) << below), below)?;
        }
        self.node(level, quarters)
    }
}

//! Gathers what a file says about its pattern, and places the cells accordingly.

use std::{borrow::Cow, sync::Arc};

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use crate::{
    grid::{Point, Surface},
    limits,
    models::life::pattern::{
        Blocks, Cells, Pattern, PatternError, PatternWarning, Rule, RuleError, Tree, dropped,
        rule::{Nearby, RuleFile},
    },
};

/// A rule file in the same text as the pattern.
pub struct AttachedRule<'a> {
    pub name: &'a str,
    /// From `@RULE` on, each with its number in the whole text.
    pub lines: Vec<(usize, &'a str)>,
}

impl AttachedRule<'_> {
    pub fn read(&self) -> Result<Arc<RuleFile>, RuleError> {
        RuleFile::from_lines(self.lines.iter().copied(), None)
    }
}

/// A pattern that is being read.
pub struct PatternBuilder<'a> {
    pub pattern: Pattern,
    rule_files: &'a dyn Nearby,
    /// The rule that it is going to be run under, if that is not its own.
    override_rule: Option<Rule>,
    /// The first rule file in the same text. It is the pattern's rule, unless that names another.
    attached: Option<&'a AttachedRule<'a>>,
    /// Where the file says that its top-left cell is.
    pub position: Option<(BigInt, BigInt)>,
}

impl<'a> PatternBuilder<'a> {
    pub fn new(
        rule_files: &'a dyn Nearby,
        override_rule: Option<&str>,
        attached: Option<&'a AttachedRule<'a>>,
    ) -> Self {
        // One that can't be read is refused when it is set.
        let override_rule = override_rule
            .and_then(|text| Rule::parse_near(text, Some(rule_files)).ok())
            .map(|(rule, _)| rule);
        Self { pattern: Pattern::default(), rule_files, override_rule, attached, position: None }
    }

    pub fn comment(&mut self, text: &str) {
        if self.pattern.comments.len() < limits::PATTERN_COMMENT_LINES {
            self.pattern.comments.push(printable(text.strip_prefix(' ').unwrap_or(text)));
        }
    }

    /// A second name is a comment.
    pub fn name(&mut self, text: &str) {
        match self.pattern.name {
            None => self.pattern.name = printable_label(text),
            Some(_) => self.comment(text),
        }
    }

    /// A second author is a comment.
    pub fn author(&mut self, text: &str) {
        match self.pattern.author {
            None => self.pattern.author = printable_label(text),
            Some(_) => self.comment(text),
        }
    }

    /// Takes a `#` line, given without the `#`, that has no meaning of its own in the format.
    pub fn remark(&mut self, text: &str) {
        match text.split_at_checked(1).filter(|(_, rest)| !rest.starts_with(char::is_lowercase)) {
            Some(("N", name)) => self.name(name),
            Some(("O", author)) => self.author(author),
            Some(("C" | "c" | "D", comment)) => self.comment(comment),
            _ => self.comment(text),
        }
    }

    pub fn rule(&mut self, text: &str) -> Result<(), PatternError> {
        let own = Rule::parse_near(text, Some(self.rule_files));
        let (rule, board) = own.or_else(|error| {
            Ok::<_, RuleError>((self.override_rule.clone().ok_or(error)?, Rule::board_of(text)))
        })?;
        if let Some(earlier) = self.pattern.rule.as_ref().filter(|&earlier| *earlier != rule) {
            return Err(PatternError::TwoRules { first: earlier.to_string(), second: rule.to_string() });
        }
        (self.pattern.rule, self.pattern.board) = (Some(rule), board.or(self.pattern.board));
        Ok(())
    }

    /// The highest state that a cell may have in the file. It is asked once any rule has been named.
    pub fn last_state(&mut self) -> Result<u32, PatternError> {
        if let Some(attached) = self.attached.filter(|_| self.pattern.rule.is_none()) {
            self.pattern.rule = Some(Rule::File(attached.read()?));
        }
        let states = self.pattern.rule.iter().chain(&self.override_rule).map(Rule::states).max();
        Ok(u32::from(states.unwrap_or(2)) - 1)
    }

    pub fn warn(&mut self, warning: PatternWarning) {
        self.pattern.warnings.push(warning);
    }

    /// Where the top-left cell of a pattern of the stated size goes, unless that is [far](Self::far).
    pub fn corner(&self, (width, height): (u64, u64)) -> Point {
        if let Some((x, y)) = &self.position {
            return near(x, y).unwrap_or(Point::ORIGIN);
        }
        let Some(board) = self.pattern.board.filter(|board| !board.is_plane()) else { return Point::ORIGIN };
        let fits = |length, side: Option<u32>| length > 0 && side.is_none_or(|side| length <= side.into());
        let (width, height) = if fits(width, board.width) && fits(height, board.height) {
            (width, height)
        } else {
            (board.width.unwrap_or(0).into(), board.height.unwrap_or(0).into())
        };
        Point::new(-i128::from(width / 2), -i128::from(height / 2))
    }

    /// The position, if it is too far for blocks. The cells are then drawn at the origin and moved as a tree.
    fn far(&self) -> Option<&(BigInt, BigInt)> {
        self.position.as_ref().filter(|(x, y)| near(x, y).is_none())
    }

    /// The pattern, with cells that were drawn from [`Self::corner`].
    pub fn finish(self, blocks: Blocks) -> Result<Pattern, PatternError> {
        let cells = match self.far() {
            None => Cells::Blocks(blocks),
            Some((x, y)) => {
                let tree = Tree::from_blocks(&blocks).moved(x, y);
                tree.to_blocks().map_or(Cells::Tree(tree), Cells::Blocks)
            }
        };
        self.finish_with(cells)
    }

    /// The pattern, with those of `cells` that are on its board.
    pub fn finish_with(mut self, cells: Cells) -> Result<Pattern, PatternError> {
        self.last_state()?;
        let own = self.pattern.rule.as_ref().map(Rule::to_string).unwrap_or_default();
        let unused = self.attached.filter(|rule| !rule.name.eq_ignore_ascii_case(&own));
        self.pattern
            .warnings
            .extend(unused.map(|rule| PatternWarning::RuleUnused { name: printable(rule.name) }));
        self.pattern.positioned |= self.position.is_some();
        self.pattern.cells = match self.pattern.board.filter(|board| !board.is_plane()) {
            Some(board) => self.cropped(cells, board),
            None => cells,
        };
        while self.pattern.comments.pop_if(|comment| comment.is_empty()).is_some() {}
        Ok(self.pattern)
    }

    fn cropped(&mut self, cells: Cells, board: Surface) -> Cells {
        self.pattern.positioned = true;
        let Cow::Owned(kept) = cells.cropped(board) else { return cells };
        self.pattern.warnings.extend(dropped(&(cells.population() - kept.population())));
        kept
    }
}

/// The point, if it leaves a pattern ample room in [`Blocks::RANGE`].
fn near(x: &BigInt, y: &BigInt) -> Option<Point> {
    Some(Point::new(x.to_i128()?, y.to_i128()?)).filter(|_| x.bits().max(y.bits()) <= 61)
}

/// Reads `x,y`.
pub fn position(text: &str) -> Option<(BigInt, BigInt)> {
    let coordinate = |text: &str| {
        let number: BigInt = short(text.trim())?.parse().ok()?;
        // Moving a tree adds a few levels to it.
        (number.bits() + 4 <= limits::TREE_DEPTH.into()).then_some(number)
    };
    let (x, y) = text.split_once(',')?;
    coordinate(x).zip(coordinate(y))
}

/// Reads a generation, perhaps with commas between its thousands.
pub fn generation(text: &str) -> Result<BigUint, PatternError> {
    let grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    short(text)
        .filter(|_| grouped)
        .and_then(|text| text.replace(',', "").parse().ok())
        .ok_or(PatternError::Generation)
}

fn short(digits: &str) -> Option<&str> {
    (digits.len() <= limits::PATTERN_NUMBER_DIGITS).then_some(digits)
}

/// A name or an author, unless it is blank.
pub fn printable_label(text: &str) -> Option<String> {
    Some(printable(text.trim())).filter(|label| !label.is_empty())
}

/// One line of text, with no codes that a terminal would obey.
pub fn printable(text: &str) -> String {
    let shown = text.chars().take(limits::PATTERN_COMMENT_LENGTH);
    shown
        .map(
            |symbol| {
                if symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}') { ' ' } else { symbol }
            },
        )
        .collect()
}

/// The same, but that line breaks stay.
pub fn printable_lines(text: &str) -> String {
    let text: String = text.chars().take(limits::PATTERN_COMMENT_LENGTH).collect();
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

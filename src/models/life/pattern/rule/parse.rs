//! Reading rule strings, and naming the families that aren't supported.

use std::str::FromStr;

use super::{
    LargerThanLife, LifeLike, Marks, Nearby, Rule, RuleError, RuleFamily, RuleFile, board, folders, lists,
    names,
};
use crate::{grid::Surface, limits};

impl Rule {
    /// Some rules of each family, as `(name, rule string)`.
    pub const EXAMPLES: &[(&str, &str)] = &[
        ("Life", "B3/S23"),
        ("HighLife", "B36/S23"),
        ("Day & Night", "B3678/S34678"),
        ("Seeds", "B2/S"),
        ("Life without Death", "B3/S012345678"),
        ("Diamoeba", "B35678/S5678"),
        ("2x2", "B36/S125"),
        ("Morley", "B368/S245"),
        ("Maze", "B3/S12345"),
        ("Mazectric", "B3/S1234"),
        ("Replicator", "B1357/S1357"),
        ("Anneal", "B4678/S35678"),
        ("Coral", "B3/S45678"),
        ("34 Life", "B34/S34"),
        ("LongLife", "B345/S5"),
        ("Serviettes", "B234/S"),
        ("AntiLife", "B0123478/S01234678"),
        ("Just Friends", "B2-a/S12"),
        ("tlife", "B3/S2-i34q"),
        ("Brian's Brain", "/2/3"),
        ("Star Wars", "345/2/4"),
        ("Frogs", "12/34/3"),
        ("Fireworks", "2/13/21"),
        ("Hexagonal Life", "B2/S34H"),
        ("Wolfram 30", "W30"),
        ("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"),
        ("LifeHistory", "LifeHistory"),
        ("LifeSuper", "LifeSuper"),
        ("WireWorld", "WireWorld"),
        ("Langton's Ant", "Langtons-Ant"),
    ];

    /// Reads a rule string that may end in a board, such as `B3/S23:T40,30`. Its rule file may follow it.
    pub fn parse_with_board(text: &str) -> Result<(Self, Option<Surface>), RuleError> {
        Self::parse_near(text, None)
    }

    /// The same for a rule that a pattern names, whose own rule files are looked at first.
    pub fn parse_near(text: &str, nearby: Option<&dyn Nearby>) -> Result<(Self, Option<Surface>), RuleError> {
        let defined = text.split_once('\n').filter(|(_, rest)| rest.trim_start().starts_with("@RULE"));
        let string = defined.map_or(text, |(string, _)| string);
        let (name, suffix) =
            string.split_once(':').map_or((string, None), |(name, suffix)| (name, Some(suffix)));
        let rule = defined
            .map_or_else(|| rule(name.trim(), nearby), |(_, file)| RuleFile::read(file).map(Self::File))?;
        let board = suffix.map(board::read).transpose()?.map(|board| rule.widened(board));
        Ok((rule, board))
    }

    /// As in Golly, a board is widened to twice the range of a Larger than Life rule.
    pub fn widened(&self, board: Surface) -> Surface {
        let Self::Larger(rule) = self else { return board };
        let [width, height] =
            [board.width, board.height].map(|side| side.map(|side| side.max(2 * rule.range)));
        Surface { width, height, ..board }
    }

    /// The board that a rule string ends in, whether or not the rule is understood.
    pub fn board_of(text: &str) -> Option<Surface> {
        board::read(text.split_once(':')?.1).ok()
    }

    /// Whether a text is a rule that needs no file. It tells a rule from prose.
    pub fn is_known(text: &str) -> bool {
        let (name, suffix) = text.split_once(':').unwrap_or((text, "T0"));
        let is_rule = || spelled_out(name).or_else(|_| named(name).ok_or(())).is_ok();
        text.len() <= limits::RULE_BYTES && board::read(suffix).is_ok() && is_rule()
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match Self::parse_with_board(text)? {
            (rule, None) => Ok(rule),
            (_, Some(_)) => Err(RuleError::UnwantedBoard),
        }
    }
}

/// A user's own file wins over a well-known name, and that over the files that Biotope and Golly bring.
fn rule(text: &str, nearby: Option<&dyn Nearby>) -> Result<Rule, RuleError> {
    if text.len() > limits::RULE_BYTES {
        return Err(RuleError::TooLong { most: limits::RULE_BYTES });
    } else if text.is_empty() {
        return Err(RuleError::Empty);
    }
    let error = match spelled_out(text) {
        Ok(rule) => return Ok(rule),
        Err(error) => error,
    };
    let own = nearby.and_then(|nearby| nearby.rule_file(text)).or_else(|| folders::find_own(text));
    let found = own.map(|file| file.map(Rule::File)).or_else(|| named(text).map(Ok));
    let found = found.or_else(|| folders::find_elsewhere(text).map(|file| file.map(Rule::File)));
    found.unwrap_or_else(|| {
        Err(match family(text) {
            Some(family) => family.into(),
            None if is_slip(&error, text) => error,
            None => RuleError::UnknownName {
                name: text.chars().take(60).flat_map(char::escape_debug).collect(),
                places: folders::places(nearby),
                nearest: names::nearest(text),
            },
        })
    })
}

/// A rule whose string says all that it does.
fn spelled_out(text: &str) -> Result<Rule, RuleError> {
    let rule = with_marks(text, |text| match text {
        _ if names::is_conway(text) => Ok(Rule::LifeLike(LifeLike::default())),
        _ if LargerThanLife::is_meant(text) => LargerThanLife::read(text).map(Rule::Larger),
        _ => lists::read(text).map(Rule::LifeLike),
    })?;
    Ok(if let Rule::LifeLike(plain) = rule { Rule::LifeLike(plain.in_plain_order()) } else { rule })
}

fn named(text: &str) -> Option<Rule> {
    with_marks(text, |name| spelled_out(names::find(name).ok_or(RuleError::Empty)?)).ok()
}

/// Reads a rule that may end in `History` or `Super`.
fn with_marks(text: &str, read: impl Fn(&str) -> Result<Rule, RuleError>) -> Result<Rule, RuleError> {
    let text = text.trim();
    let before = |marks: Marks| {
        let (rule, suffix) = text.split_at_checked(text.len().checked_sub(marks.suffix().len())?)?;
        suffix.eq_ignore_ascii_case(marks.suffix()).then_some((rule, marks))
    };
    let Some((plain, marks)) = Marks::ALL.into_iter().find_map(before) else { return read(text) };
    match read(plain)? {
        Rule::LifeLike(rule) if rule.states() == 2 => Ok(Rule::Marked(rule, marks)),
        _ => Err(RuleError::NoMarks),
    }
}

/// The family of a string in another program's notation.
fn family(text: &str) -> Option<RuleFamily> {
    let lower = text.to_ascii_lowercase();
    let has_suffix = |suffix: &&str| {
        lower.strip_suffix(suffix).is_some_and(|lists| {
            lists.contains(char::is_numeric) && !is_name(lists) && lists.contains(['/', 's'])
        })
    };
    Some(match &*lower {
        _ if text.contains('|') => RuleFamily::Alternating,
        _ if lower.starts_with('m') && text.matches([',', ';']).count() >= 15 => RuleFamily::Margolus,
        "jvn29" | "jvn-29" | "nobili32" | "jvn-32" | "hutton32" | "modjvn-32" => RuleFamily::VonNeumann,
        _ if has_suffix(&"ht") => RuleFamily::Tripod,
        _ if ["l", "le", "lv", "li", "lo"].iter().any(has_suffix) => RuleFamily::Triangular,
        _ => return None,
    })
}

/// Whether a string is more likely a spelled-out rule with a slip in it than a name.
fn is_slip(error: &RuleError, text: &str) -> bool {
    let lists = Marks::ALL.iter().fold(text, |text, marks| text.trim_end_matches(marks.suffix()));
    let is_sure = matches!(error, RuleError::LettersOffMoore | RuleError::Wolfram | RuleError::NoMarks);
    is_sure || text.starts_with("MAP") || LargerThanLife::is_meant(text) || !is_name(lists)
}

fn is_name(text: &str) -> bool {
    const HENSEL_LETTERS: &str = "aceijknqrtwyz";
    let lower = text.to_lowercase();
    let is_word =
        |letters: &str| letters.len() > 2 && letters.matches(|c| !HENSEL_LETTERS.contains(c)).count() > 1;
    let has_lists = text.contains('/') || matches!(lower.as_bytes(), [b'b' | b's' | b'g', b'0'..=b'9', ..]);
    lower
        .split(|c: char| !c.is_alphabetic())
        .any(|letters| is_word(letters) || !has_lists && !letters.is_empty())
}

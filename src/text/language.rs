//! The languages, how each writes numbers and sentences, and the one that a thread speaks.

use std::{cell::Cell, fmt::Display};

use crate::sim;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    French,
    Japanese,
    Korean,
}

pub struct Punctuation {
    /// Between words.
    pub space: &'static str,
    /// Between the items of a list.
    pub comma: &'static str,
    full_stop: &'static str,
    quotes: [&'static str; 2],
    thousands: &'static str,
    decimal_point: &'static str,
    /// Whether `:`, `;`, `?`, `!` and `%` have a space before them, at which a line must not break.
    spaces_signs: bool,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::French, Self::Japanese, Self::Korean];

    /// Also the name of its folder in `assets/text`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
            Self::Japanese => "ja",
            Self::Korean => "ko",
        }
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::French => "Français",
            Self::Japanese => "日本語",
            Self::Korean => "한국어",
        }
    }

    /// Reads a code such as `fr`, or a locale such as `fr-CA` or `fr_FR.UTF-8`.
    pub fn from_code(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub(super) fn punctuation(self) -> Punctuation {
        let english = Punctuation {
            space: " ",
            comma: ", ",
            full_stop: ".",
            quotes: ["“", "”"],
            thousands: ",",
            decimal_point: ".",
            spaces_signs: false,
        };
        match self {
            Self::English | Self::Korean => english,
            Self::French => Punctuation {
                quotes: ["«\u{a0}", "\u{a0}»"],
                thousands: "\u{a0}",
                decimal_point: ",",
                spaces_signs: true,
                ..english
            },
            Self::Japanese => {
                Punctuation { space: "", comma: "、", full_stop: "。", quotes: ["「", "」"], ..english }
            }
        }
    }

    /// Makes the spaces before signs and inside quotes non-breaking, so that translators can type plain ones.
    pub fn typeset(self, text: &str) -> String {
        if !self.punctuation().spaces_signs {
            return text.to_owned();
        }
        let spaced = [" :", " ;", " ?", " !", " %", " »", "« "];
        spaced.iter().fold(text.to_owned(), |text, pair| text.replace(pair, &pair.replace(' ', "\u{a0}")))
    }

    pub(super) fn grouped(self, count: impl Display) -> String {
        self.figure(&sim::grouped(count))
    }

    pub(super) fn figure(self, english: &str) -> String {
        let Punctuation { thousands, spaces_signs, .. } = self.punctuation();
        let figure = self.with_point(&english.replace(',', thousands));
        if spaces_signs { figure.replace('%', "\u{a0}%") } else { figure }
    }

    pub(super) fn with_point(self, number: &str) -> String {
        number.replace('.', self.punctuation().decimal_point)
    }
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

/// A language that this version lacks reads as English.
impl<'de> serde::Deserialize<'de> for Language {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::from_code(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}

thread_local! {
    /// Only the window sets it, so the command line, its files and the library's errors are always in English.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

/// The language in which this thread words things.
pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

/// Does some work in another language.
pub fn in_language<T>(language: Language, work: impl FnOnce() -> T) -> T {
    let usual = LANGUAGE.replace(language);
    let result = work();
    LANGUAGE.set(usual);
    result
}

/// A count with its digits grouped: `1,234,567`, or in French `1 234 567`.
pub fn number(count: impl Display) -> String {
    language().grouped(count)
}

/// A number to so many decimal places.
pub fn decimal(value: f64, places: usize) -> String {
    language().with_point(&format!("{value:.places$}"))
}

/// A figure such as `1,234.5%`, as the language writes it.
pub fn figure(english: &str) -> String {
    language().figure(english)
}

/// A typed fraction or percentage, such as `12,5 %` in French, in the form that settings read.
pub fn english_figure(typed: &str) -> String {
    typed.replace(language().punctuation().decimal_point, ".").replace([' ', '\u{a0}'], "")
}

/// Text with ASCII for the full-width digits, letters and signs that a Japanese input method types.
pub fn half_width(typed: &str) -> String {
    let narrow = |character| match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        _ => character,
    };
    typed.chars().map(narrow).collect()
}

/// Text with the language's quotes for each pair of backticks.
pub fn quoted(text: &str) -> String {
    let [open, close] = language().punctuation().quotes;
    let (mut result, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('`')
        && let Some((inside, after)) = after.split_once('`')
    {
        result.extend([before, open, inside, close]);
        rest = after;
    }
    result + rest
}

/// A message of the command line's style as a sentence: with a capital, a full stop, and quotes for backticks.
pub fn sentence(text: &str) -> String {
    let first_word = text.split([' ', '\u{a0}']).next().unwrap_or_default();
    let is_word =
        first_word.chars().all(|letter| letter.is_alphabetic() || matches!(letter, '\'' | '’' | ','));
    let (first, rest) = text.split_at(text.chars().next().filter(|_| is_word).map_or(0, char::len_utf8));
    let mut sentence = first.to_uppercase() + &quoted(rest);
    if !text.ends_with(['.', '?', '!', ')', '…', '。', '？', '！', '）']) {
        sentence += language().punctuation().full_stop;
    }
    sentence
}

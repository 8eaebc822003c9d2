//! The embedded Fluent files, and the look-up of a message in them.

use std::sync::{OnceLock, PoisonError, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde_json::Value;

use super::language::{Language, language, quoted};
use crate::sim::{DefinitionError, Message, line_number};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");

/// Parts the items of a list until it is worded, since an item may hold a comma.
const BETWEEN_ITEMS: &str = "\u{1f}";

/// The text of each of a language's files.
pub fn files(language: Language) -> impl Iterator<Item = &'static str> {
    FILES.get_dir(language.code()).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
}

/// A language's files are read when it is first used.
fn bundle(language: Language) -> &'static RwLock<FluentBundle<FluentResource>> {
    static BUNDLES: [OnceLock<RwLock<FluentBundle<FluentResource>>>; Language::ALL.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(vec![language.code().parse().expect("it is a code")]);
        // egui would draw the isolating marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(super::language::language().with_point(&number.as_string())),
            _ => None,
        }));
        bundle.add_function("GROUPED", move |values, _| group(language, values)).expect("the bundle is new");
        bundle.add_function("LIST", move |values, _| list(language, values)).expect("the bundle is new");
        bundle.add_function("FIGURE", move |values, _| figure(language, values)).expect("the bundle is new");
        for text in files(language) {
            let resource =
                FluentResource::try_new(language.typeset(text)).expect("the embedded files are Fluent");
            bundle.add_resource(resource).expect("no two embedded messages have one name");
        }
        RwLock::new(bundle)
    })
}

/// `GROUPED($count)`: `1,234,567`, from a number or its digits.
fn group<'a>(language: Language, values: &[FluentValue<'a>]) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(number)] => language.grouped(number.value).into(),
        [FluentValue::String(digits)] => language.grouped(digits).into(),
        _ => FluentValue::Error,
    }
}

/// `FIGURE($text)`: a figure that came in English's form, such as `1,234.5`, in the language's own.
fn figure<'a>(language: Language, values: &[FluentValue<'a>]) -> FluentValue<'a> {
    match values {
        [FluentValue::String(english)] => language.figure(english).into(),
        _ => group(language, values),
    }
}

/// `LIST($items, "or")`: `a, b or c`. An empty list gives `none`, which a selector can match.
fn list<'a>(language: Language, values: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::String(items), FluentValue::String(joiner)] = values else { return FluentValue::Error };
    match items.rsplit_once(BETWEEN_ITEMS) {
        Some((others, last)) => [others, joiner, last].join(language.punctuation().space).into(),
        None if items.is_empty() => "none".into(),
        None => items.clone().into(),
    }
}

/// Adds the words of a model that a program brings.
pub fn add_words(fluent: &str) -> Result<(), DefinitionError> {
    let resource = FluentResource::try_new(fluent.to_owned()).map_err(|(_, errors)| {
        let line = line_number(fluent, errors[0].pos.start);
        DefinitionError::BadWords { line, cause: errors[0].to_string() }
    })?;
    bundle(Language::English)
        .write()
        .unwrap_or_else(PoisonError::into_inner)
        .add_resource_overriding(resource);
    Ok(())
}

/// The words for an event, an error or a label.
pub fn say(fact: impl Serialize) -> String {
    words(Message::of(fact).data(), "")
}

/// The words of a key in the thread's language: `tr!("key")`, `tr!("key.attribute")` or `tr!("key", count = 3)`.
///
/// An argument is anything that [`say`] takes. A `Count` goes as its digits, by `to_string`.
macro_rules! tr {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate($key, &[$((stringify!($name), $crate::sim::Message::of(&$value))),*])
    };
}
pub(crate) use tr;

/// What [`tr!`] calls. Backticks become quotes.
pub fn translate(key: &str, arguments: &[(&str, Message)]) -> String {
    let arguments = arguments.iter().map(|(name, value)| (*name, argument(value.data()))).collect();
    look_up(key, &arguments).map_or_else(|| key.to_owned(), |text| quoted(&text))
}

/// The label and the value of a fact on a card or in a report.
pub fn fact(fact: &Message) -> (String, String) {
    (words(fact.data(), ""), words(fact.data(), "-value"))
}

/// `suffix` follows the name of a variant's attribute.
fn words(value: &Value, suffix: &str) -> String {
    let fields = match value {
        Value::Null => return String::new(),
        Value::String(text) => return text.clone(),
        Value::Bool(_) | Value::Number(_) => return value.to_string(),
        Value::Array(items) => {
            return items.iter().map(say).collect::<Vec<_>>().join(language().punctuation().comma);
        }
        Value::Object(fields) => fields,
    };
    let arguments = fields.iter().map(|(name, value)| (name, argument(value))).collect();
    // The tag is the one field that is named like a type.
    let tag = fields.iter().find(|(name, _)| name.starts_with(char::is_uppercase));
    let found = tag.and_then(|(name, variant)| match variant.as_str()? {
        id if name == "Label" => look_up(id, &arguments).or_else(|| Some(words(&value["fallback"], ""))),
        variant if variant == name => look_up(name, &arguments),
        variant => look_up(&format!("{name}.{variant}{suffix}"), &arguments),
    });
    found.unwrap_or_else(|| value.to_string())
}

fn argument(value: &Value) -> FluentValue<'static> {
    // Digits count as a number, so that a plural can be chosen by them.
    let digits =
        value.as_str().and_then(|text| text.parse::<u32>().ok().filter(|number| number.to_string() == text));
    // Fluent's numbers are floats, which would round a large count.
    let number = value.as_f64().filter(|number| number.abs() < 1e15).or(digits.map(f64::from));
    match (number, value) {
        (Some(number), _) => number.into(),
        (_, Value::Array(items)) => items.iter().map(say).collect::<Vec<_>>().join(BETWEEN_ITEMS).into(),
        _ => words(value, "").into(),
    }
}

/// The message `id`, or the attribute `id.attribute`, with its arguments filled in. English stands in for a
/// translation that is missing.
pub fn look_up(id: &str, arguments: &FluentArgs) -> Option<String> {
    look_up_in(language(), id, arguments).or_else(|| look_up_in(Language::English, id, arguments))
}

/// The same for one that takes no arguments.
pub fn translation(id: &str) -> Option<String> {
    look_up(id, &FluentArgs::new())
}

fn look_up_in(language: Language, id: &str, arguments: &FluentArgs) -> Option<String> {
    let bundle = bundle(language).read().unwrap_or_else(PoisonError::into_inner);
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let text = bundle.format_pattern(pattern, Some(arguments), &mut Vec::new());
    let punctuation = language.punctuation();
    // A line break in a file only keeps its lines short.
    Some(text.trim_end().replace('\n', punctuation.space).replace(BETWEEN_ITEMS, punctuation.comma))
}

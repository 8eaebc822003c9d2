//! The Fluent messages, and how a value fills one in.

use std::sync::{LazyLock, PoisonError, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde_json::Value;

use crate::sim::{DefinitionError, Message, grouped};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text/en");

static BUNDLE: LazyLock<RwLock<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("`en` names a language")]);
    // egui would draw the isolating marks as boxes.
    bundle.set_use_isolating(false);
    bundle.add_function("GROUPED", group).expect("the bundle is new");
    bundle.add_function("LIST", list).expect("the bundle is new");
    for text in ENGLISH.files().filter_map(|file| file.contents_utf8()) {
        let resource = FluentResource::try_new(text.to_owned()).expect("the embedded files are Fluent");
        bundle.add_resource(resource).expect("no two embedded messages have one name");
    }
    RwLock::new(bundle)
});

/// `GROUPED($count)`: `1,234,567`, from a number or its digits.
fn group<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(number)] => grouped(number.value).into(),
        [FluentValue::String(digits)] => grouped(digits).into(),
        _ => FluentValue::Error,
    }
}

/// `LIST($items, "or")`: `a, b or c`. An empty list gives `none`, which a selector can match.
fn list<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(items), FluentValue::String(joiner)] = values else { return FluentValue::Error };
    match items.rsplit_once(", ") {
        Some((others, last)) => format!("{others} {joiner} {last}").into(),
        None if items.is_empty() => "none".into(),
        None => items.clone().into(),
    }
}

/// Adds the words of a model that a program brings.
pub fn add_words(fluent: &str) -> Result<(), DefinitionError> {
    let resource = FluentResource::try_new(fluent.to_owned()).map_err(|(_, errors)| {
        let line = 1 + fluent.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
        DefinitionError::BadWords { line, cause: errors[0].to_string() }
    })?;
    BUNDLE.write().unwrap_or_else(PoisonError::into_inner).add_resource_overriding(resource);
    Ok(())
}

/// The words for an event, an error or a label.
pub fn say(fact: impl Serialize) -> String {
    words(Message::of(fact).data(), "")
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
        Value::Array(items) => return items.iter().map(say).collect::<Vec<_>>().join(", "),
        Value::Object(fields) => fields,
    };
    // Fluent's numbers are floats, which would round a large count.
    let number = |value: &Value| value.as_f64().filter(|number| number.abs() < 1e15);
    let argument = |value: &Value| number(value).map_or_else(|| words(value, "").into(), FluentValue::from);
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

/// The message `id`, or the attribute `id.attribute`, with its arguments filled in.
pub fn look_up(id: &str, arguments: &FluentArgs) -> Option<String> {
    let bundle = BUNDLE.read().unwrap_or_else(PoisonError::into_inner);
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    // A line break in a file only keeps its lines short.
    Some(
        bundle
            .format_pattern(pattern, Some(arguments), &mut Vec::new())
            .replace('\n', " ")
            .trim_end()
            .to_owned(),
    )
}

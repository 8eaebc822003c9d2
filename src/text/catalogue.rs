//! The Fluent messages, and how a value fills one in.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde_json::Value;

use crate::sim::{Message, grouped};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text/en");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("`en` names a language")]);
    // egui would draw the isolating marks as boxes.
    bundle.set_use_isolating(false);
    bundle.add_function("GROUPED", group).expect("the bundle is new");
    for text in ENGLISH.files().filter_map(|file| file.contents_utf8()) {
        let resource = FluentResource::try_new(text.to_owned()).expect("the embedded files are Fluent");
        bundle.add_resource(resource).expect("no two embedded messages have one name");
    }
    bundle
});

fn group<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(number)] => grouped(number.value).into(),
        [FluentValue::String(digits)] => grouped(digits).into(),
        _ => FluentValue::Error,
    }
}

/// The words for an event, an error or a label.
pub fn say(fact: impl Serialize) -> String {
    words(Message::of(fact).data())
}

fn words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        Value::Array(items) => items.iter().map(words).collect::<Vec<_>>().join(", "),
        Value::Object(fields) => {
            let argument =
                |value: &Value| value.as_f64().map_or_else(|| words(value).into(), FluentValue::from);
            let arguments = fields.iter().map(|(name, value)| (name, argument(value))).collect();
            // The tag is the one field that is named like a type.
            let tag = fields.iter().find(|(name, _)| name.starts_with(char::is_uppercase));
            tag.and_then(|(name, variant)| {
                look_up(name, variant.as_str().filter(|variant| variant != name), &arguments)
            })
            .unwrap_or_else(|| value.to_string())
        }
    }
}

/// A message, or one of its attributes, with its arguments filled in.
pub fn look_up(id: &str, attribute: Option<&str>, arguments: &FluentArgs) -> Option<String> {
    let message = BUNDLE.get_message(id)?;
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    // A line break in a file only keeps its lines short.
    Some(BUNDLE.format_pattern(pattern, Some(arguments), &mut Vec::new()).replace('\n', " "))
}

//! Every language has the same messages as English, with the same variables.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::sources;
use crate::{
    lab::{
        self,
        lesson::{self, Lesson, Reply, Step},
    },
    models::life::pattern::library,
    sim::{IoError, Kind, Settings, Suggestion},
    text::{self, Language, catalogue, in_language, say, sentence, tr},
};

type Variables = BTreeSet<String>;

/// Each `id` and `id.attribute`, with its variables.
fn messages(language: Language) -> BTreeMap<String, Variables> {
    let mut messages = BTreeMap::new();
    for text in catalogue::files(language) {
        let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(_, errors)| {
            panic!("{language:?}: {}, in {}", errors[0], &text[errors[0].slice.clone().unwrap()])
        });
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let value = message.value.iter().map(|value| (id.to_owned(), value));
            let attributes = message.attributes.iter().map(|at| (format!("{id}.{}", at.id.name), &at.value));
            for (key, pattern) in value.chain(attributes) {
                assert!(
                    messages.insert(key.clone(), variables(pattern)).is_none(),
                    "{language:?}: {key} twice"
                );
            }
        }
    }
    messages
}

fn variables(pattern: &Pattern<&str>) -> Variables {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Variables::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => inline_variables(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => variants
            .iter()
            .flat_map(|variant| variables(&variant.value))
            .chain(inline_variables(selector))
            .collect(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn inline_variables(expression: &InlineExpression<&str>) -> Variables {
    match expression {
        InlineExpression::VariableReference { id } => [id.name.to_owned()].into(),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(inline_variables).collect()
        }
        _ => Variables::new(),
    }
}

/// The keys of a lesson's texts.
fn lesson_keys(lesson: &Lesson) -> Vec<String> {
    let of_step = |step: &Step| {
        let mut texts: Vec<_> =
            [&step.text, &step.task, &step.hint, &step.explanation].into_iter().flatten().cloned().collect();
        texts.extend(step.question.as_ref().map(|question| question.text.clone()));
        if let Some(Reply::Choice { choices, .. }) = step.question.as_ref().map(|question| &question.reply) {
            texts.extend_from_slice(choices);
        }
        texts
    };
    let texts =
        lesson.steps.iter().flat_map(of_step).chain(lesson.about.clone()).chain([lesson.title.clone()]);
    texts.map(|text| text.data()["Label"].as_str().unwrap().to_owned()).collect()
}

/// The keys whose English is in a preset's, a pattern's or a lesson's own file.
fn titles() -> Vec<String> {
    let presets = lab::presets().into_iter().map(|preset| format!("preset-{}", preset.name));
    let patterns = library::all().iter().map(|entry| format!("pattern-{}", entry.name));
    let lessons = lesson::built_in().iter().flat_map(|lesson| lesson_keys(lesson));
    presets.chain(patterns).flat_map(|id| [format!("{id}.about"), id]).chain(lessons).collect()
}

#[test]
fn no_translation_lacks_a_key_has_one_too_many_or_differs_in_its_variables() {
    let mut english = messages(Language::English);
    english.extend(titles().into_iter().map(|key| (key, Variables::new())));
    let mut faults = Vec::new();
    for language in Language::ALL.into_iter().filter(|&language| language != Language::English) {
        let (code, mut translated) = (language.code(), messages(language));
        for (key, variables) in &english {
            match translated.remove(key) {
                None => faults.push(format!("{code} lacks {key}")),
                Some(found) if found != *variables => {
                    faults.push(format!("{code} has {found:?} in {key}, and English {variables:?}"));
                }
                Some(_) => {}
            }
        }
        faults.extend(translated.into_keys().map(|key| format!("{code} has {key}, and English doesn't")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_key_that_the_code_asks_for_has_words() {
    let english = messages(Language::English);
    let sources = sources(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref());
    let code = sources.iter().flat_map(|source| source.lines()).filter(|line| !line.trim().starts_with("//"));
    let code: String = code.map(str::trim).collect();
    let calls = code.match_indices("tr!(\"").filter(|&(at, _)| !code[..at].ends_with(char::is_alphabetic));
    let keys: Vec<_> = calls.filter_map(|(at, _)| code[at..].split('"').nth(1)).collect();
    assert!(keys.contains(&"menu-help.tip"));
    let is_missing = |key: &&str| key.starts_with(char::is_alphabetic) && !english.contains_key(*key);
    assert_eq!(keys.into_iter().filter(is_missing).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_choice_of_a_setting_has_words() {
    let english = messages(Language::English);
    for model in lab::models() {
        for (setting, _) in Settings::new(model).iter().filter(|(setting, _)| !setting.key.contains('.')) {
            let Kind::Choice(choices) = setting.kind else { continue };
            for choice in choices {
                assert!(english.contains_key(&format!("choice-{choice}")), "{choice}");
            }
        }
    }
}

#[test]
fn a_message_has_its_languages_quotes_spaces_and_full_stop() {
    let error = Kind::Size { side: 4096, area: u64::MAX, unbounded: false }.parse("9999x1").unwrap_err();
    assert_eq!(
        Language::ALL.map(|language| in_language(language, || sentence(&say(&error)))),
        [
            "“9999x1” is too large; a side can be at most 4,096.",
            "«\u{a0}9999x1\u{a0}» est trop grand\u{a0}; un côté mesure au plus 4\u{a0}096.",
            "「9999x1」は大きすぎます。1辺は4,096までです。",
            "“9999x1”: 너무 큽니다. 한 변은 최대 4,096입니다.",
        ]
    );
}

#[test]
fn the_windows_words_have_quotes_for_backticks() {
    let cause = format!("{}{}", IoError::DiskFull, Suggestion::Nearest { name: "life".to_owned() });
    assert!(tr!("autosave-failed", cause = cause).contains("did you mean “life”?"));
    assert_eq!(text::language::quoted("`a` and `b`, but it`s"), "“a” and “b”, but it`s");
}

#[test]
fn a_figure_of_a_report_is_written_as_the_language_writes_numbers() {
    let figures = || ["1,234,567", "12.5%", "0.0412", "7"].map(text::figure);
    assert_eq!(figures(), ["1,234,567", "12.5%", "0.0412", "7"]);
    assert_eq!(in_language(Language::French, figures), ["1\u{a0}234\u{a0}567", "12,5\u{a0}%", "0,0412", "7"]);
}

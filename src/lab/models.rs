//! The models that this program has: the built-in ones, and any that it added.

use std::sync::{LazyLock, PoisonError, RwLock};

use crate::{
    models::{colony, life, reef, wator},
    sim::{DefinitionError, Model, OTHER_COLUMNS},
};

/// The keys of a scenario file that are not settings.
pub(super) const SCENARIO_KEYS: [&str; 6] = ["model", "title", "about", "seed", "grid_lines", "plain"];
/// Those that only Life's scenarios have.
pub(super) const PATTERN_KEYS: [&str; 2] = ["pattern", "shapes"];

static MODELS: LazyLock<RwLock<Vec<&'static Model>>> = LazyLock::new(|| {
    let built_in = [life::model(), wator::model(), colony::model(), reef::model()];
    RwLock::new(built_in.map(|model| &*Box::leak(Box::new(model))).into())
});

/// In the order of the window's tabs.
pub fn models() -> Vec<&'static Model> {
    MODELS.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// The model of this name, in any case and with or without hyphens.
pub fn model(name: &str) -> Option<&'static Model> {
    models().into_iter().find(|model| is_named(model, name))
}

/// Adds a model for as long as the program runs, unless it was put together wrongly.
pub fn add_model(model: Model) -> Result<(), DefinitionError> {
    model.validate(&[&SCENARIO_KEYS[..], &PATTERN_KEYS, &OTHER_COLUMNS].concat())?;
    let mut models = MODELS.write().unwrap_or_else(PoisonError::into_inner);
    if models.iter().any(|other| is_named(other, model.name)) {
        return Err(DefinitionError::NameTaken);
    }
    models.push(Box::leak(Box::new(model)));
    Ok(())
}

fn is_named(model: &Model, name: &str) -> bool {
    model.name.replace('-', "").eq_ignore_ascii_case(&name.trim().replace('-', ""))
}

//! The list of models. A new one is added here.

use crate::{models::colony::Colony, models::life::Life, models::wator::WaTor, sim::Model};

/// In the order of the window's tabs.
pub const MODELS: &[&dyn Model] = &[&Life, &WaTor, &Colony];

/// The model of this name, in any case and with or without a hyphen.
pub fn model(name: &str) -> Option<&'static dyn Model> {
    let name = name.trim().replace('-', "");
    MODELS.iter().copied().find(|model| model.about().name.eq_ignore_ascii_case(&name))
}

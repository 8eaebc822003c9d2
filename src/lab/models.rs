//! The list of models. A new one is added here.

use crate::{colony::Colony, life::Life, sim::Model, wator::WaTor};

/// In the order of the window's tabs.
pub const MODELS: &[&dyn Model] = &[&Life, &WaTor, &Colony];

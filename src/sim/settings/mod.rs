//! Settings, each declared once for scenario files, the command line, sweeps and the overlay.
//!
//! A model's rules read a typed struct, which [`form`] fills in. Front ends work with [`Settings`], a list of
//! values by key. A model may leave its species to the scenario: see [`own_species`].

mod form;
mod kind;
mod names;
mod own_species;
mod values;

pub use form::{Checks, Form, ModelSettings, Setting};
pub use kind::{Amount, Kind, Syntax, Value};
pub use names::{SPECIES_KEY, former_places, join_names, split_names};
pub use values::Settings;

//! Settings, each declared once for scenario files, the command line, sweeps and the overlay.
//!
//! A model's rules read a typed struct, which [`form`] fills in. Front ends work with [`Settings`], a list of
//! values by key.

mod form;
mod kind;
mod values;

pub use form::{Checks, Form, ModelSettings, Setting};
pub use kind::{Amount, Kind, Syntax, Value};
pub use values::Settings;

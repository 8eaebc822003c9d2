//! The `.biotope` file. `docs/files.md` gives the layout.

mod body;
mod error;
mod file;
mod format;
mod numbers;
#[cfg(test)]
mod tests;

#[cfg(fuzzing)]
pub(super) use file::seal;
pub(super) use format::StoredRecipe;

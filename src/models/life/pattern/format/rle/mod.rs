//! Run-length encoding, the usual format: `#` lines, a header, then runs of cells.

mod body;
mod header;
mod packed;
mod read;
mod write;

pub use body::{ALPHABET, is_runs};
pub use header::find as find_header;
pub use read::{holds_cells, read};
pub use write::write;

//! Pattern files.
//!
//! Reading unpacks and decodes the bytes, sets any attached rules aside, detects the format and hands the lines to that format's reader. Whatever could be
//! read two ways is refused, and whatever is passed over that would change the cells gets a warning.

pub mod apgcode;
mod archive;
mod attached;
mod bitmap;
mod block_writer;
mod builder;
mod decode;
mod detect;
mod lif;
mod lines;
mod macrocell;
mod mcell;
mod picture;
mod plaintext;
mod preamble;
mod read;
mod rle;
#[cfg(test)]
mod tests;
mod write;

pub use self::{
    archive::is_archive,
    builder::{printable, printable_label, printable_lines},
    read::{ReadOptions, read, read_with},
    write::{PatternFormat, write},
};

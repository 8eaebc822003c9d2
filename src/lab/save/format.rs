//! Format 1 of a save's body, in postcard's encoding, which stores fields and variants by their position.
//!
//! Nothing here may change. These types hold only plain data and Life's cells, which have a frozen form of their
//! own, so no change to a component or an edit can reach them. `tests/saves` holds them to that.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::numbers::Numbers;
use crate::models::life::pattern::{Blocks, Cells};

/// It may be followed by the what-if curve, as [`Numbers`] in the order of `census`. Where the
/// scenario has species of its own it always is, and then by a list of [`StoredSeries`].
#[derive(Serialize, Deserialize)]
pub struct Body<'a> {
    pub model: String,
    pub start: StoredStart<'a>,
    pub seed: u64,
    /// Each with its tick.
    pub edits: Vec<(Numbers, StoredEdit)>,
    /// Row after row: the tick, then each series.
    pub census: Numbers,
    pub state: StoredState<'a>,
    /// Each with the number of edits that it has had.
    pub checkpoints: Vec<(usize, StoredState<'a>)>,
}

/// What a link holds of a run.
#[derive(Serialize, Deserialize)]
pub struct StoredRecipe<'a> {
    pub model: String,
    pub start: StoredStart<'a>,
    pub seed: u64,
    /// Each with its tick.
    pub edits: Vec<(Numbers, StoredEdit)>,
}

/// One of a scenario's own species that the census has a series of.
#[derive(Serialize, Deserialize)]
pub struct StoredSeries {
    pub name: String,
    /// As `0xRRGGBB`, in the dark theme and in the light.
    pub colours: [u32; 2],
    /// Whether the world still had it at the last row.
    pub is_present: bool,
}

/// Keys and values as text, so that a later version can add a setting.
pub type Pairs = Vec<(String, String)>;
/// `[x, y]`.
pub type StoredPoint = [i128; 2];
/// `[left, top, right, bottom]`.
pub type StoredRect = [i128; 4];

#[derive(Serialize, Deserialize)]
pub struct StoredStart<'a> {
    pub title: String,
    pub about: String,
    pub settings: Pairs,
    pub seed: Option<u64>,
    pub grid_lines: bool,
    pub plain: bool,
    pub origin: Option<(String, Pairs)>,
    pub name: Option<String>,
    pub author: Option<String>,
    pub comments: Vec<String>,
    pub generation: Numbers,
    pub positioned: bool,
    pub cells: Cow<'a, Cells>,
}

#[derive(Serialize, Deserialize)]
pub enum StoredEdit {
    Add(u8, Vec<StoredPoint>),
    Remove(Option<u8>, Vec<StoredPoint>),
    Clear(StoredRect),
    Keep(StoredRect),
    /// With the density in parts of 2^53.
    Fill(StoredRect, u64),
    Stamp(StoredPoint, Blocks),
    Scatter(Vec<Blocks>, StoredRect),
    Act(u8),
    Set(String, String),
}

#[derive(Serialize, Deserialize)]
pub struct StoredState<'a> {
    pub settings: Pairs,
    pub tick: Numbers,
    /// The state of xoshiro256++.
    pub dice: [u64; 4],
    /// The model's own stored form, which its `save.rs` defines.
    pub world: Cow<'a, [u8]>,
}

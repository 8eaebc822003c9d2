//! Hard limits, each above what users really bring.

/// The most levels in a quadtree, whose side is then 2 to this power.
pub const TREE_DEPTH: u32 = 2048;

/// The most 64×64 blocks that a quadtree is flattened into: about 150 MiB.
pub const FLATTENED_BLOCKS: u64 = 1 << 18;

/// The most rows in a census record. Past it, the older half is thinned to its extremes.
pub const RECORD_ROWS: usize = 1 << 20;

/// The most edits that can be undone, in each model's tab.
pub const UNDO_STEPS: usize = 500;

/// The memory for rewinding, in each model's tab. Past it, distant checkpoints are thinned.
pub const CHECKPOINT_BYTES: usize = 96 << 20;

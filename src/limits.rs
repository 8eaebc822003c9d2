//! Hard limits, each above what users really bring.

/// A browser has less memory and far less storage, so some limits are lower there.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// The most characters in a link that is made. Chat programs and learning platforms cut longer ones.
pub const LINK_CHARACTERS: usize = 8000;

/// The most levels in a quadtree, whose side is then 2 to this power.
pub const TREE_DEPTH: u32 = 2048;

/// The most nodes in a macrocell file.
pub const MACROCELL_NODES: usize = 7_000_000;

/// The most 64×64 blocks that a quadtree is flattened into: about 150 MiB.
pub const FLATTENED_BLOCKS: u64 = 1 << 18;

/// The most rows in a census record. Past it, the older half is thinned to its extremes.
pub const RECORD_ROWS: usize = 1 << 20;

/// The most edits that can be undone, in each model's tab.
pub const UNDO_STEPS: usize = 500;

/// The memory for the earlier runs that undo leads back to, in each model's tab.
pub const UNDO_BYTES: usize = if IN_BROWSER { 16 << 20 } else { 64 << 20 };

/// The memory for rewinding, in each model's tab. Past it, distant checkpoints are thinned.
pub const CHECKPOINT_BYTES: usize = if IN_BROWSER { 32 << 20 } else { 96 << 20 };

/// The most bytes in a file of any kind that is opened.
pub const SOURCE_BYTES: u64 = PATTERN_BYTES as u64;

/// The most bytes in a save, once unpacked.
pub const SAVE_BYTES: u64 = 400_000_000;

/// The most bytes in a scenario file, with its pattern.
pub const SCENARIO_BYTES: usize = 4_000_000;

/// The most entries in a scenario's `shapes`.
pub const SCENARIO_SHAPES: usize = 100_000;

/// The most steps in a lesson, and the most items in any of a step's lists.
pub const LESSON_LIST: usize = 50;

/// The most ticks, and the largest budget, of a lesson's step or a challenge.
pub const LESSON_TICKS: u32 = 100_000;

/// The longest side of the area of a lesson's step.
pub const LESSON_AREA_SIDE: u32 = 100;

/// The most runs in a sweep.
pub const SWEEP_RUNS: usize = 100_000_000;

/// The most combinations of settings in a sweep.
pub const SWEEP_COMBINATIONS: usize = 100_000;

/// The most combinations whose courses share a chart.
pub const COURSE_COMBINATIONS: usize = 64;

/// The most that `--threads` takes.
pub const THREADS: usize = 1024;

/// The most rows or columns in the classic menu.
pub const CLASSIC_SIDE: u32 = 10_000;

/// The most bytes in a pattern file, before and after gunzip.
pub const PATTERN_BYTES: usize = if IN_BROWSER { 50_000_000 } else { 250_000_000 };

/// The most 64×64 blocks that a listed pattern may fill: about 300 MiB.
pub const PATTERN_BLOCKS: usize = 1 << 19;

/// The most cells of states above 1 in a pattern that lists its cells.
pub const PATTERN_HIGHER_CELLS: u64 = 1 << 23;

/// The most comment lines that are kept from a pattern file.
pub const PATTERN_COMMENT_LINES: usize = 10_000;

/// The most characters that are kept of a name or a comment line.
pub const PATTERN_COMMENT_LENGTH: usize = 4000;

/// The most digits in a pattern's generation or position.
pub const PATTERN_NUMBER_DIGITS: usize = 10_000;

/// The widest pattern that is written as plaintext, since Golly cuts lines at 20,000 characters.
pub const PLAINTEXT_WIDTH: u32 = 19_000;

/// The most bytes in a rule string.
pub const RULE_BYTES: usize = 1000;

/// The longest range of a Larger than Life rule.
pub const RULE_RANGE: u32 = 500;

/// The most bytes in a rule file.
pub const RULE_FILE_BYTES: usize = 20_000_000;

/// The most transitions that a rule table comes to, with its bound variables and its symmetries spelled out.
pub const TABLE_TRANSITIONS: u64 = 4_000_000;

/// The most that those transitions times the rule's states come to: about 150 MB.
pub const TABLE_ENTRIES: u64 = 128_000_000;

/// The most pixels in a picture that is opened as a pattern: about 5800×5800.
pub const PICTURE_PIXELS: u64 = 1 << 25;

/// The most files in an archive. Together they may unpack to [`PATTERN_BYTES`].
pub const ARCHIVE_FILES: usize = 50_000;

/// The longest side of a bounded Life board.
pub const LIFE_SIDE: u32 = 2_000_000_000;

/// The most squares that one random fill covers: a little over 32768×32768.
pub const SOUP_AREA: u64 = 1_100_000_000;

/// The most cells that Life's `entities` engine holds.
pub const ENTITY_CELLS: u64 = 1_000_000;

/// The longest side of a Wa-Tor sea or a colony's board.
pub const HABITAT_SIDE: u32 = 1 << 16;

/// The most squares in a Wa-Tor sea or a colony's board: 2048×2048.
pub const HABITAT_SQUARES: u64 = 1 << 22;

/// The most energy, gestation, lifespan or food that a setting can ask for.
pub const CREATURE_SETTING: u32 = 1_000_000;

/// The most species that a scenario can invent.
pub const OWN_SPECIES: usize = 8;

/// The most characters in the name of one.
pub const SPECIES_NAME_LENGTH: usize = 60;

/// The most organisms that a colony begins a tick with, if it has more squares than this too. A tick can at
/// most double them, and a square holds two, so there are never more than twice as many. That fits in a gigabyte.
pub const ORGANISMS: u64 = 1 << 20;

/// The work that identifying a pattern may spend for each generation of its limit, besides a share for each
/// of its cells. A unit is roughly a nanosecond.
pub const IDENTIFY_WORK_PER_GENERATION: u64 = 30_000;

/// The most bytes that the cells of a pattern may grow to while it is identified.
pub const IDENTIFY_MEMORY: usize = 256 << 20;

/// The most cells, over all its phases, of an object whose apgcode is spelled out.
pub const APGCODE_CELLS: u64 = 1 << 20;

/// The longest side of an object whose apgcode is spelled out.
pub const APGCODE_SIDE: u32 = 4096;

/// The most cells, over all its phases, and the most squares of an oscillator whose cells' periods are mapped.
pub const PERIOD_MAP_CELLS: u64 = 1 << 22;
pub const PERIOD_MAP_SQUARES: u128 = 1 << 20;

/// A soup of a search counts as never settling once it has so many cells, or has taken so much work. Both grow with
/// its symmetry.
pub const SOUP_CELLS: u64 = 50_000;
pub const SOUP_WORK: u64 = 100_000_000;

/// The most frames in a GIF.
pub const GIF_FRAMES: u32 = 100_000;

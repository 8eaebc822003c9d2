//! The grammar of the command line. Wrong usage exits with status 2.

use std::{fmt, path::PathBuf};

use clap::{
    Args, CommandFactory, Parser, Subcommand, ValueEnum, ValueHint,
    error::{ContextKind, ErrorKind},
};
use num_traits::{ToPrimitive, Zero};

use crate::{
    lab,
    limits::{GIF_FRAMES, THREADS},
    models::life::{identify::DEFAULT_LIMIT, search::Symmetry},
    sim::{Count, Settings, Suggestion, parse_count},
    text::{Language, say},
};

const SOURCE: &str = "A preset, a library pattern, a pattern file, a scenario .toml, a .biotope save, an apgcode, \
                      a soup of `search`, or - for standard input";

const EXAMPLES: &str = "Examples:
  biotope wator
  biotope run gosper-gun --ticks 1e6 --every 1e5
  biotope run colony --ticks 200 --seed 7 --report --output colony.gif
  biotope sweep wator --ticks 2000 --runs 20 --vary shark_energy=2..8 --output energy.svg
  biotope search --soups 1e5 --output census.csv";

const MERGE_EXAMPLES: &str = "Examples:
  biotope merge part-*.csv sweep wator --ticks 2000 --runs 200 --output all.csv
  biotope merge part-*.csv search --soups 1e8 --seed 1 --output census.csv";

/// An artificial-life game and laboratory: Life, Wa-Tor, a colony and a reef. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "biotope", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Task>,
    #[command(flatten)]
    pub window: WindowArgs,
}

impl Arguments {
    /// Reads the process's arguments, or exits with what is wrong with them.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            let words: Vec<_> =
                std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
            let message = misplaced_command(&words).or_else(|| bare_merge(&words));
            match message.or_else(|| misplaced_option(&words, &error)).filter(|_| error.use_stderr()) {
                Some(message) => Self::command().error(ErrorKind::InvalidSubcommand, message).exit(),
                None => error.exit(),
            }
        })
    }
}

/// A first word that is no command is taken for the window's source, so clap's own message would mislead.
fn misplaced_command(words: &[String]) -> Option<String> {
    let grammar = Arguments::command();
    let names = || grammar.get_subcommands().map(clap::Command::get_name);
    let is_command = |word: &&String| names().any(|name| name == *word);
    let (first, rest) = words.split_first().filter(|(first, _)| !is_command(first))?;
    if let Some(command) = rest.iter().find(is_command) {
        return Some(format!("the command comes first, as in `biotope {command} …`"));
    }
    let nearest = Suggestion::among(first, names());
    (nearest != Suggestion::Nothing).then(|| format!("`{first}` is not a command{nearest}"))
}

/// Clap's tip for an option of `run` without it, or for a setting that is given as an option, would mislead.
fn misplaced_option(words: &[String], error: &clap::Error) -> Option<String> {
    let option = error
        .get(ContextKind::InvalidArg)
        .filter(|_| error.kind() == ErrorKind::UnknownArgument)?
        .to_string();
    let (name, grammar) = (option.strip_prefix("--")?, Arguments::command());
    let takes =
        |command: &clap::Command, name| command.get_arguments().any(|known| known.get_long() == Some(name));
    let command = grammar.find_subcommand(words.first()?);
    if command.is_none() && takes(grammar.find_subcommand("run")?, name) {
        return Some(format!(
            "the window has no {option}; to run without one, use `biotope run {}`",
            words.join(" ")
        ));
    }
    let is_setting = lab::models().into_iter().any(|model| Settings::new(model).declaration(name).is_ok());
    (is_setting && takes(command.unwrap_or(&grammar), "set"))
        .then(|| format!("`{name}` is a setting; give it as --set {name}=VALUE"))
}

/// Clap would complain of an option such as `--output`, and not of the command that it belongs to.
fn bare_merge(words: &[String]) -> Option<String> {
    let is_bare = words.first()? == "merge" && !words.iter().any(|word| Sharded::has_subcommand(word));
    is_bare
        .then(|| format!("after the files, give the sweep or the search that made them\n\n{MERGE_EXAMPLES}"))
}

#[derive(Subcommand)]
pub enum Task {
    /// Run a world with no window, and print its census as CSV
    Run(RunArgs),
    /// Run a world many times over some settings, and print a CSV row for each run
    Sweep(SweepArgs),
    /// Say what a Life pattern is, or what it leaves when it settles
    Identify(IdentifyArgs),
    /// Run random soups of Life until they settle, and print a CSV row for each kind of object that they leave
    Search(SearchArgs),
    /// Check the files of a sweep's or a search's shards, and give what the unbroken command would have
    Merge(Box<MergeArgs>),
    /// Play Life from the classic text menu, in French
    Classic {
        /// Repeat the same random choices
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Print the epochs with no window and no pause
        #[arg(long)]
        no_window: bool,
    },
    /// Show the presets and library patterns, and with MODEL its settings too
    List { model: Option<String> },
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct WindowArgs {
    #[arg(help = SOURCE, value_hint = ValueHint::FilePath)]
    pub source: Option<String>,
    #[command(flatten)]
    pub options: WorldArgs,
    /// The window's language, which is remembered [default: the system's]
    #[arg(long, ignore_case = true, value_parser = Language::ALL.map(Language::code))]
    pub language: Option<String>,
    #[arg(long, hide = true, value_name = "EPOCHS")]
    pub kiosk: Option<u64>,
}

#[derive(Args)]
pub struct RunArgs {
    #[arg(help = SOURCE, value_hint = ValueHint::FilePath)]
    pub source: String,
    /// How many further ticks to run, such as 500, 1e6 or "2^40"
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    pub ticks: Count,
    /// Print every Kth tick, besides the first and the last
    #[arg(long, value_name = "K", default_value = "1", value_parser = positive, allow_negative_numbers = true)]
    pub every: Count,
    /// Stop early
    #[arg(long, value_name = "WHEN", ignore_case = true)]
    pub until: Option<Until>,
    /// Print the closing report on standard error
    #[arg(long)]
    pub report: bool,
    /// Write the final state (.rle, .cells, .mc, each with optional .gz; .biotope, .png), the whole run
    /// (.gif, .svg, .csv) or the scenario (.toml); repeatable
    #[arg(long, value_name = "FILE")]
    pub output: Vec<PathBuf>,
    /// Write CSV with semicolons and decimal commas
    #[arg(long)]
    pub decimal_comma: bool,
    #[command(flatten)]
    pub gif: GifArgs,
    #[command(flatten)]
    pub options: WorldArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Until {
    /// When the world is dead, stable or oscillating, or a species is gone
    Settled,
}

#[derive(Args)]
pub struct SweepArgs {
    #[arg(help = SOURCE, value_hint = ValueHint::FilePath)]
    pub source: String,
    /// How many ticks each run lasts
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    pub ticks: Count,
    /// How many runs each combination gets
    #[arg(long, value_name = "R", default_value = "1", value_parser = positive, allow_negative_numbers = true)]
    pub runs: Count,
    /// A setting and its values, such as 1,2,3 or 2..8 or 8..2 or 0.1..0.5:0.1; `seed` lists the runs' seeds; repeatable
    #[arg(long, value_name = "KEY=VALUES", value_parser = assignment)]
    pub vary: Vec<(String, String)>,
    /// Print a row for every Kth tick of each run, besides its first and its last
    #[arg(long, value_name = "K", value_parser = positive, allow_negative_numbers = true)]
    pub every: Option<Count>,
    /// End each run early
    #[arg(long, value_name = "WHEN", ignore_case = true)]
    pub until: Option<Until>,
    /// What an .svg shows: mean, final, course, extinction, extinction-time, period or settled, and after a
    /// colon any one column, as in final:sharks [default: mean, or with --every course]
    #[arg(long, value_name = "OUTCOME")]
    pub chart: Option<String>,
    /// Do only the Ith of N parts, with I from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<Shard>,
    /// Complete the .csv that an interrupted sweep left
    #[arg(long, requires = "output")]
    pub resume: bool,
    /// Write the rows (.csv) in place of printing them, or a chart (.svg); repeatable
    #[arg(long, value_name = "FILE")]
    pub output: Vec<PathBuf>,
    /// Write CSV with semicolons and decimal commas
    #[arg(long)]
    pub decimal_comma: bool,
    #[command(flatten)]
    pub options: WorldArgs,
}

#[derive(Args)]
pub struct IdentifyArgs {
    #[arg(help = SOURCE, value_hint = ValueHint::FilePath)]
    pub source: String,
    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,
    /// Answer `unknown` if it takes more generations than this to settle or repeat
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT.into(), value_parser = positive, allow_negative_numbers = true)]
    pub limit: Count,
    #[command(flatten)]
    pub options: WorldArgs,
}

#[derive(Args)]
pub struct SearchArgs {
    /// How many soups of 16×16 to run, such as 5000 or 1e6
    #[arg(long, value_name = "N", value_parser = soups, allow_negative_numbers = true)]
    pub soups: u64,
    /// A rule of two states, by its string or its name
    #[arg(long, value_name = "R", default_value = "B3/S23")]
    pub rule: String,
    /// C1 (none), C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1, D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1, D4_x4, D8_1 or D8_4
    #[allow(clippy::doc_markdown, reason = "it is printed as help")]
    #[arg(long, value_name = "S", default_value = "C1", value_parser = symmetry)]
    pub symmetry: Symmetry,
    /// Take the same soups again; without it, a seed is drawn and named
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Do only the Ith of N parts, with I from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<Shard>,
    /// Go on from the .csv that an interrupted shard left
    #[arg(long, requires_all = ["output", "shard"])]
    pub resume: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    pub threads: Option<usize>,
    /// Write the rows to this .csv, in place of printing them
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write CSV with semicolons
    #[arg(long)]
    pub decimal_comma: bool,
}

#[derive(Args)]
#[command(
    subcommand_precedence_over_arg = true,
    disable_help_subcommand = true,
    subcommand_value_name = "THE SHARDS' COMMAND",
    after_help = MERGE_EXAMPLES
)]
pub struct MergeArgs {
    /// A .csv for each shard, in any order
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Don't run any of a sweep's runs again to check its source and its fixed settings
    #[arg(long)]
    pub no_rerun: bool,
    #[command(subcommand)]
    pub command: Sharded,
}

#[derive(Subcommand)]
pub enum Sharded {
    /// The sweep that the shards ran, without --shard and --resume
    Sweep(SweepArgs),
    /// The search that the shards ran, without --shard and --resume
    Search(SearchArgs),
}

/// What a `.gif` output shows.
#[derive(Args)]
pub struct GifArgs {
    /// Begin a .gif at this tick
    #[arg(long, value_name = "TICK", value_parser = parse_count, allow_negative_numbers = true)]
    pub gif_from: Option<Count>,
    /// The most frames in a .gif [default: 201, or with --gif-period the period]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=i64::from(GIF_FRAMES)))]
    pub gif_frames: Option<u32>,
    /// Make a .gif of exactly one period of the last tick's pattern, which loops evenly
    #[arg(long, conflicts_with = "gif_from")]
    pub gif_period: bool,
    /// Keep a spaceship, a puffer or a rake still in a .gif
    #[arg(long)]
    pub gif_track: bool,
}

/// Every `parts`-th run, from run `first`. Interleaved so, the parts take about equally long.
#[derive(Clone, Copy, PartialEq)]
pub struct Shard {
    pub first: usize,
    pub parts: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { first: 0, parts: 1 };
    /// Shards that are given no seed must still agree on one.
    pub const SEED: u64 = 0;

    /// The `part`th, from 1.
    pub fn numbered(part: usize, parts: usize) -> Option<Self> {
        (1..=parts).contains(&part).then(|| Self { first: part - 1, parts })
    }

    /// How many of so many runs or soups are this shard's.
    pub fn share_of(self, total: u64) -> u64 {
        total.saturating_sub(self.first as u64).div_ceil(self.parts as u64)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.first + 1, self.parts)
    }
}

/// What every command that opens a world takes.
#[derive(Args)]
pub struct WorldArgs {
    /// Repeat the same random choices; without it, a seed is drawn and named
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// The board's columns and rows, such as 200x150
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// Change a setting (`biotope list MODEL` shows them); repeatable
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    pub set: Vec<(String, String)>,
    /// Look for Life's .rule files here too; repeatable
    #[arg(long, value_name = "FOLDER", value_parser = folder, value_hint = ValueHint::DirPath)]
    pub rules: Vec<PathBuf>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    pub threads: Option<usize>,
}

fn positive(text: &str) -> Result<Count, String> {
    Some(parse_count(text).map_err(say)?)
        .filter(|count| !count.is_zero())
        .ok_or_else(|| "it must be at least 1".to_owned())
}

fn soups(text: &str) -> Result<u64, String> {
    positive(text)?.to_i64().map(i64::unsigned_abs).ok_or_else(|| "it must be below 2^63".to_owned())
}

fn symmetry(text: &str) -> Result<Symmetry, String> {
    text.parse().map_err(say)
}

fn folder(text: &str) -> Result<PathBuf, String> {
    Some(PathBuf::from(text)).filter(|path| path.is_dir()).ok_or_else(|| "there is no such folder".to_owned())
}

fn threads(text: &str) -> Result<usize, String> {
    positive(text)?
        .to_usize()
        .filter(|&threads| threads <= THREADS)
        .ok_or_else(|| format!("the most is {THREADS}"))
}

fn assignment(text: &str) -> Result<(String, String), String> {
    // The name of a species may hold an `=` too, so a key ends with a plain word.
    let is_word =
        |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c));
    let mut signs = text.match_indices('=').map(|(at, _)| at);
    let sign = signs.find(|&at| text[..at].rsplit('.').next().is_some_and(is_word)).or(text.find('='));
    let sign = sign.ok_or("it needs an `=` after the key, as in shark_energy=4")?;
    Ok((text[..sign].to_owned(), text[sign + 1..].to_owned()))
}

fn shard(text: &str) -> Result<Shard, String> {
    let numbers = text
        .split_once('/')
        .and_then(|(part, parts)| part.trim().parse().ok().zip(parts.trim().parse().ok()));
    numbers
        .and_then(|(part, parts)| Shard::numbered(part, parts))
        .ok_or_else(|| "write it like 2/8, with I from 1 to N".to_owned())
}

//! `rollmaze generate`.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use rollmaze::{Error, Generator, Requirements, Settings};

use crate::input::RuleArgs;
use crate::ordered::{Finished, Threads};
use crate::{Verdict, output};

#[derive(clap::Args)]
#[command(mut_arg("no_goal", |arg| arg.hide(true)))]
pub struct Args {
    /// The size of the board
    #[arg(long, value_name = "ROWSxCOLS", default_value = format!("{}x{}", Settings::default().rows, Settings::default().cols), value_parser = parse_size)]
    size: (usize, usize),
    /// The number of walls [default: one cell in five]
    #[arg(long, value_name = "N")]
    walls: Option<usize>,
    /// The number of floor tiles
    #[arg(long, value_name = "N", default_value_t = Settings::default().floors)]
    floors: usize,
    /// The number of pits
    #[arg(long, value_name = "N", default_value_t = Settings::default().pits)]
    pits: usize,
    /// The range for the fewest moves that solve a level, both ends included; either may be left out
    #[arg(long, value_name = "LOW..HIGH", default_value = format!("{}..", Settings::default().min_moves), value_parser = parse_range)]
    moves: RangeInclusive<u32>,
    /// Spend the whole effort on as many moves as can be found
    #[arg(long)]
    hardest: bool,
    /// What else each level must be
    #[arg(long, value_delimiter = ',', value_name = "WHAT,...")]
    require: Vec<Requirement>,
    /// Picks the series of levels
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed)]
    seed: u64,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The index in the series of the first level
    #[arg(long, value_name = "N", default_value_t = 0)]
    first: u64,
    /// The most boards to try for one level [default: a few seconds' worth]
    #[arg(long, value_name = "TRIES", value_parser = clap::value_parser!(u64).range(1..))]
    effort: Option<u64>,
    /// Name this if you keep a seed: a version always gives the same levels
    #[arg(long, value_name = "N", default_value_t = Settings::default().version)]
    generator_version: u32,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Requirement {
    /// There is exactly one optimal solution
    Unique,
    /// The player can never get stuck
    NoTraps,
    /// The player can get stuck
    Trap,
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| rows.trim().parse().ok().zip(cols.trim().parse().ok()));
    size.ok_or("write ROWSxCOLS, as in 12x16")
}

fn parse_range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, default: u32| if text.is_empty() { Some(default) } else { text.parse().ok() };
    let Settings { min_moves, max_moves, .. } = Settings::default();
    let range = end(low, min_moves).zip(end(high.trim_start_matches('='), max_moves));
    range.map(|(low, high)| low..=high).ok_or("write LOW..HIGH, as in 10..15")
}

impl Args {
    fn settings(&self) -> Settings {
        let (defaults, requires) =
            (Settings::of_size(self.size.0, self.size.1), |what| self.require.contains(&what));
        Settings {
            version: self.generator_version,
            seed: self.seed,
            walls: self.walls.unwrap_or(defaults.walls),
            floors: self.floors,
            pits: self.pits,
            rules: self.rules.rules(),
            min_moves: *self.moves.start(),
            max_moves: *self.moves.end(),
            hardest: self.hardest,
            requirements: Requirements {
                unique: requires(Requirement::Unique),
                no_traps: requires(Requirement::NoTraps),
                trap: requires(Requirement::Trap),
            },
            effort: self.effort,
            ..defaults
        }
    }
}

/// The bar's steps for one level, so that it moves during a long search.
const STEPS: u64 = 1000;

/// Quick levels go to the threads in blocks, or handing them over would cost more than making them.
/// A block has at most this many levels,
const BLOCK_LEVELS: u64 = 32;
/// and, unless it is one level, at most this many cells.
const BLOCK_CELLS: u64 = 64 << 10;
/// A short series is still cut into this many blocks, so that every thread has work.
const MIN_BLOCKS: u64 = 256;

fn levels_in_block(args: &Args) -> u64 {
    let fitting = BLOCK_CELLS / (args.size.0 * args.size.1) as u64;
    if args.hardest { 1 } else { fitting.min(args.count / MIN_BLOCKS).clamp(1, BLOCK_LEVELS) }
}

/// The levels of a block, up to the first that could not be made.
struct Made {
    text: String,
    result: Result<()>,
}

impl Finished for Made {
    fn bytes(&self) -> usize {
        self.text.len()
    }
}

pub fn run(args: &Args) -> Result<Verdict> {
    ensure!(
        !args.rules.rules().no_goal,
        "generate cannot take --no-goal: its levels have a goal, and no gems to win by"
    );
    let generator = Generator::new(args.settings())?;
    let Some(more) = args.count.checked_sub(1) else { return Ok(Verdict::Yes) };
    let last = args.first.checked_add(more).context("--first and --count go past the last index")?;
    let block = levels_in_block(args);
    let blocks = (args.first..=last)
        .step_by(block as usize)
        .map(|first| first..=last.min(first.saturating_add(block - 1)));

    let bar = output::progress_bar(Some(args.count.saturating_mul(STEPS)));
    output::show(&bar);
    let make_block = |mut indices: RangeInclusive<u64>, has_failed: &AtomicBool| {
        let mut text = String::new();
        let result = indices.try_for_each(|index| {
            make(args, &generator, index, &bar, has_failed, &mut text)
                .with_context(|| format!("level {index}"))
        });
        Made { text, result }
    };
    let result = args.threads.run(blocks, make_block, |Made { text, result }| {
        if output::is_terminal() { bar.suspend(|| output::print(&text)) } else { output::print(&text) }?;
        result
    });
    bar.finish_and_clear();
    match result {
        Err(error) if error.downcast_ref() == Some(&Error::EffortSpent) => {
            output::complain(&format!("{error:#}"));
            Ok(Verdict::No)
        }
        result => result.map(|()| Verdict::Yes),
    }
}

/// Appends one level to `text`.
fn make(
    args: &Args,
    generator: &Generator,
    index: u64,
    bar: &ProgressBar,
    has_failed: &AtomicBool,
    text: &mut String,
) -> Result<()> {
    let mut steps = 0;
    let generated = generator.level_with_progress(index, &mut |progress| {
        let done = (u128::from(progress.tries) * u128::from(STEPS) / u128::from(progress.effort)) as u64;
        bar.inc(done - std::mem::replace(&mut steps, done));
        if progress.best_moves > 0 {
            bar.set_message(format!("level {index}: {}", output::count(progress.best_moves, "move")));
        }
        if has_failed.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if !bar.is_hidden() {
        bar.inc(STEPS - steps);
    }
    let (level, moves) = (generated.level.as_level()?, generated.fewest_moves);
    *text += &if args.json {
        let (fields, path) =
            (rollmaze_formats::json_fields(&level)?, level.solve()?.unwrap_or_default().letters);
        format!("{{{fields},\"path\":\"{path}\",\"fewest_moves\":{moves},\"index\":{index}}}\n")
    } else {
        let title = format!("\ntitle: seed {}, level {index}, {}\n", args.seed, output::count(moves, "move"));
        format!(
            "{}{}",
            if index == args.first { "" } else { "\n" },
            rollmaze_formats::text(&level)?.replacen('\n', &title, 1)
        )
    };
    Ok(())
}

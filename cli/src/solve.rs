//! `rollmaze solve`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rollmaze::Path;

use crate::batch::{Batch, Placeholder};
use crate::input::{Input, LevelArgs, is_same_file};
use crate::ordered::Threads;
use crate::picture::Destination;
use crate::{Verdict, output};

/// What stands in place of the path of a level that has none.
pub const IMPOSSIBLE: &str = "impossible";

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or - for standard input. JSON Lines gets a line of output for each level
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Draw the board, its traps and the route into this SVG file, or with - print only the picture
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    level: LevelArgs,
}

impl Args {
    fn picture_destination(&self) -> Result<Option<Destination<'_>>> {
        let Some(name) = &self.svg else { return Ok(None) };
        if name.as_os_str() == "-" {
            ensure!(!self.json, "--json and --svg - cannot share standard output; give --svg a file");
        } else {
            ensure!(!is_same_file(&self.file, name), "--svg names the level's own file, which would be lost");
        }
        Destination::check(name).map(Some)
    }
}

#[derive(serde::Serialize)]
struct Answer<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    solved: bool,
    path: Option<&'a str>,
    distance: Option<u32>,
    moves: Option<u32>,
}

/// Appends the answer for a pipe.
fn write(best: Option<&Path>, line: Option<usize>, is_json: bool, text: &mut String) -> Result<Verdict> {
    let (path, cost) = best.map(|best| (&*best.letters, best.cost)).unzip();
    if is_json {
        let (distance, moves) = cost.map(|cost| (cost.distance, cost.moves)).unzip();
        *text += &serde_json::to_string(&Answer { line, solved: best.is_some(), path, distance, moves })?;
    } else {
        *text += path.unwrap_or(IMPOSSIBLE);
    }
    text.push('\n');
    Ok(best.is_some().into())
}

pub fn run(args: &Args) -> Result<Verdict> {
    let destination = args.picture_destination()?;
    let (options, input) = (args.level.options()?, Input::open(&args.file)?);
    if input.records.is_batch() && destination.is_none() {
        let placeholder = if args.json { Placeholder::Json } else { Placeholder::Word };
        let batch = Batch { level: &args.level, options: &options, threads: &args.threads, placeholder };
        return batch
            .run(input, |level, line, text| write(level.solve()?.as_ref(), Some(line), args.json, text));
    }
    let level = input.only_level(&options, "--svg")?;
    let level = args.level.level(&level)?;
    let best = level.solve()?;
    let route = best.as_ref().map_or("", |best| &best.letters);
    let mut text = String::new();
    let verdict = write(best.as_ref(), None, args.json, &mut text)?;
    if output::is_terminal() && !args.json {
        text.extend(best.as_ref().map(|best| output::describe(best.cost) + "\n"));
        text += &output::board(&level, route)?;
    }
    match destination {
        Some(destination) => destination.deliver(&rollmaze_formats::svg(&level, route)?, &text)?,
        None => output::print_answer(&text)?,
    }
    Ok(verdict)
}

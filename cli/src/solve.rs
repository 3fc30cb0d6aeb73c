//! `rollmaze solve`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rollmaze::Path;

use crate::batch::{Batch, Placeholder};
use crate::input::{Input, LevelArgs, is_same_file};
use crate::ordered::Threads;
use crate::{Verdict, output};

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or - for standard input. JSON Lines gets a line of output for each level
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Draw the board, its traps and the route into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    level: LevelArgs,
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
        *text += path.unwrap_or("impossible");
    }
    text.push('\n');
    Ok(best.is_some().into())
}

pub fn run(args: &Args) -> Result<Verdict> {
    let (options, input) = (args.level.options()?, Input::open(&args.file)?);
    if input.records.is_batch() && args.svg.is_none() {
        let placeholder = if args.json { Placeholder::Json } else { Placeholder::Word };
        let batch = Batch { options: &options, threads: &args.threads, placeholder };
        return batch
            .run(input, |level, line, text| write(level.solve()?.as_ref(), Some(line), args.json, text));
    }
    let level = input.only_level(&options, "--svg")?;
    let level = level.as_level()?;
    let best = level.solve()?;
    let route = best.as_ref().map_or("", |best| &best.letters);
    if let Some(file) = &args.svg {
        ensure!(!is_same_file(&args.file, file), "--svg names the level's own file, which would be lost");
        let picture = rollmaze_formats::svg(&level, route)?;
        output::replace_file(file, &picture).with_context(|| format!("cannot write {}", file.display()))?;
    }
    let mut text = String::new();
    let verdict = write(best.as_ref(), None, args.json, &mut text)?;
    if output::is_terminal() && !args.json {
        text.extend(best.as_ref().map(|best| output::describe(best.cost) + "\n"));
        text += &output::board(&level, route)?;
    }
    output::print_answer(&text)?;
    Ok(verdict)
}

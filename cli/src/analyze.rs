//! `rollmaze analyze`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use rollmaze::{Analysis, Level};
use rollmaze_formats::Options;
use serde_json::json;

use crate::batch::{Batch, Placeholder};
use crate::input::{Input, LevelArgs};
use crate::ordered::Threads;
use crate::{Verdict, output};

#[derive(clap::Args)]
pub struct Args {
    /// Level files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Exit with 1 if a level is not all of these
    #[arg(long, value_delimiter = ',', value_name = "WHAT,...")]
    require: Vec<Requirement>,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    level: LevelArgs,
}

#[derive(Clone, Copy, ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
enum Requirement {
    /// Some path reaches the goal
    Solvable,
    /// There is exactly one optimal solution
    Unique,
    /// The player can never get stuck
    NoTraps,
}

impl Requirement {
    fn is_met(self, analysis: &Analysis) -> bool {
        match self {
            Self::Solvable => analysis.solutions > 0,
            Self::Unique => analysis.solutions == 1,
            Self::NoTraps => analysis.traps == 0,
        }
    }
}

pub fn run(args: &Args) -> Result<Verdict> {
    let options = args.level.options()?;
    args.files.iter().try_fold(Verdict::Yes, |worst, file| match run_file(args, &options, file) {
        // One bad file must not hide what is wrong with the rest of a pack.
        Err(error) if !output::is_closed_pipe(&error) => {
            let complaint = format!("{error:#}");
            output::complain(&complaint);
            if args.json {
                output::print_answer(&format!(
                    "{}\n",
                    json!({"file": file.to_string_lossy(), "error": complaint})
                ))?;
            }
            Ok(Verdict::Error)
        }
        verdict => Ok(worst.max(verdict?)),
    })
}

fn run_file(args: &Args, options: &Options, file: &Path) -> Result<Verdict> {
    let input = Input::open(file)?;
    let name = input.name.clone();
    if input.records.is_batch() {
        let placeholder = if args.json { Placeholder::Json } else { Placeholder::Nothing };
        let batch = Batch { options, threads: &args.threads, placeholder };
        return batch.run(input, |level, line, text| report(args, level, &name, Some(line), text));
    }
    let mut text = String::new();
    let verdict = report(args, &input.only_level(options, "analyze")?.as_level()?, &name, None, &mut text)?;
    output::print_answer(&text)?;
    Ok(verdict)
}

fn report(
    args: &Args,
    level: &Level<'_>,
    file: &str,
    line: Option<usize>,
    text: &mut String,
) -> Result<Verdict> {
    let (best, analysis) = (level.solve()?, level.analyze(None)?);
    let failed: Vec<_> = args.require.iter().filter(|requirement| !requirement.is_met(&analysis)).collect();
    let Analysis { rests, traps, solutions, into_trap } = analysis;
    let into_trap = into_trap.map(|path| path.letters);
    if args.json {
        let (path, cost) = best.map(|best| (best.letters, best.cost)).unzip();
        let report = json!({
            "file": file, "line": line, "solved": path.is_some(), "path": path,
            "distance": cost.map(|cost| cost.distance), "moves": cost.map(|cost| cost.moves),
            "solutions": solutions, "rests": rests, "traps": traps, "into_trap": into_trap, "failed": failed,
        });
        writeln!(text, "{report}")?;
        return Ok(failed.is_empty().into());
    }
    writeln!(text, "{file}{}", line.map_or(String::new(), |line| format!(":{line}")))?;
    let par = best.map_or("impossible".to_owned(), |best| {
        format!("{} ({})", output::describe(best.cost), best.letters)
    });
    writeln!(text, "  par: {par}")?;
    writeln!(
        text,
        "  optimal solutions: {solutions}{}",
        if solutions == u64::MAX { " or more" } else { "" }
    )?;
    writeln!(text, "  traps: {traps} of {}", output::count(rests as u64, "rest"))?;
    if let Some(letters) = into_trap {
        writeln!(text, "  into a trap: {}", if letters.is_empty() { "the start is one" } else { &letters })?;
    }
    for requirement in failed.iter().filter_map(|requirement| requirement.to_possible_value()) {
        writeln!(text, "  FAILS: {}", requirement.get_name())?;
    }
    Ok(failed.is_empty().into())
}

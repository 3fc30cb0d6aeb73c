//! `rollmaze replay`.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use rollmaze::{Outcome, Replay, Stop};
use serde_json::json;

use crate::input::{Input, LevelArgs};
use crate::{Verdict, output};

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
    /// The letters d, l, r and u, in either case
    moves: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    level: LevelArgs,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let level = Input::open(&args.file)?.only_level(&args.level.options()?, "replay")?;
    let (level, moves, mut stops) = (level.as_level()?, args.moves.trim(), Vec::new());
    let Replay { outcome, index, end } = level.replay(moves.as_bytes(), |stop| stops.push(stop))?;
    let par = if outcome == Outcome::Won { level.solve()?.map(|best| best.cost) } else { None };
    let is_optimal = par.is_some_and(|par| level.rules().measure(par) == level.rules().measure(end.cost));

    let mut text = String::new();
    if args.json {
        let stops: Vec<_> = stops.iter().map(|stop| [stop.cell.row, stop.cell.col]).collect();
        let report = json!({
            "outcome": outcome.name(), "index": index, "optimal": is_optimal,
            "distance": end.cost.distance, "moves": end.cost.moves, "stops": stops,
        });
        writeln!(text, "{report}")?;
    } else {
        for (Stop { cell, cost }, letter) in stops.iter().zip(moves.chars()) {
            writeln!(text, "{}. {letter} to {cell}, distance {}", cost.moves, cost.distance)?;
        }
        let this = format!("move {} ({:?})", index + 1, moves[index..].chars().next().unwrap_or_default());
        let cost = output::describe(end.cost);
        match (outcome, par) {
            (Outcome::Won, Some(par)) if !is_optimal => {
                writeln!(text, "won: {cost}; not optimal, par is {}", output::describe(par))
            }
            (Outcome::Won, _) => writeln!(text, "won: {cost}; optimal"),
            (Outcome::Playing, _) => writeln!(text, "still playing: the ball rests at {}", end.cell),
            (Outcome::Lost, _) => writeln!(text, "lost: {this} loses the ball at {}", end.cell),
            (Outcome::Blocked, _) => writeln!(text, "blocked: {this} does not shift the ball"),
            (Outcome::BadLetter, _) => writeln!(text, "bad letter: {this} is none of d, l, r and u"),
            (Outcome::MoveAfterGoal, _) => {
                writeln!(text, "move after the goal: play had ended before {this}")
            }
        }?;
        text += &output::board(&level, moves)?;
    }
    output::print_answer(&text)?;
    Ok((outcome == Outcome::Won).into())
}

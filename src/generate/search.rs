//! The search for one level.
//!
//! It climbs until some cell takes enough moves, puts the goal on one that does, and then repairs
//! what the requirements find wrong. For the hardest level it goes on annealing from there.

use std::cell::RefCell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use super::draft::Draft;
use super::random::Random;
use super::settings::{Requirements, Settings};
use super::survey::Survey;
use super::{Generated, Progress};
use crate::error::{Error, Result};
use crate::level::{Cell, LevelBuf};
use crate::watch::Watch;

/// The default effort is this much work, which is a few seconds.
const DEFAULT_WORK: u64 = 400_000_000;
const WORK_BETWEEN_REPORTS: u64 = 400_000;
/// Checking the requirements counts as this many tries of the quickest survey.
const CHECK_COST: u64 = 16;
/// See [`Random::slack`]. Climbing seldom gives ground; a round of annealing cools from hot to cold.
const CLIMBING_CHILL: u32 = 24;
const ANNEALING_CHILLS: RangeInclusive<u32> = 9..=18;
/// The tries that annealing spends at each chill, for each tile.
const TRIES_A_CHILL: u64 = 400;

#[inline(always)]
pub(super) fn run<S: Survey>(
    settings: &Settings,
    index: u64,
    report: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Generated> {
    let mut random = Random::new(settings.seed, index);
    let work_a_try = S::COST * (settings.pieces() + 10 + settings.rows * settings.cols / 64) as u64;
    let effort = settings.effort.unwrap_or((DEFAULT_WORK / work_a_try).max(64));
    let progress = Progress { tries: 0, effort, best_moves: 0 };
    let listener = RefCell::new(Listener { report, progress });
    // On a huge board one try is long work, so the caller also hears from within it.
    let is_cancelled = || listener.borrow_mut().hear().is_break();
    let mut watch = Watch::new(Some(&is_cancelled));
    let mut search = Search {
        settings,
        draft: Draft::<S>::new(settings, &mut random, &mut watch)?,
        random,
        progress,
        tries_between_reports: (WORK_BETWEEN_REPORTS / work_a_try).max(1),
        next_report: 0,
        listener: &listener,
        watch,
    };
    search.next_report = search.tries_between_reports;
    let fewest_moves = search.meet_settings(settings.min_moves.max(1))?;
    if !settings.hardest {
        return Ok(Generated { level: search.draft.into_level(&mut search.watch)?, fewest_moves });
    }
    let level = &search.draft.level;
    let mut best =
        LevelBuf { tiles: search.watch.filled(level.tiles.len(), 0)?, tile_set: Vec::new(), ..*level };
    search.keep(&mut best, fewest_moves);
    match search.harden(&mut best) {
        Ok(()) | Err(Error::EffortSpent) => {
            search.draft.into_level(&mut search.watch)?;
            Ok(Generated { level: best, fewest_moves: search.progress.best_moves })
        }
        Err(error) => Err(error),
    }
}

/// The caller, and the last progress that it was told.
struct Listener<'a> {
    report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    progress: Progress,
}

impl Listener<'_> {
    fn hear(&mut self) -> ControlFlow<()> {
        (self.report)(self.progress)
    }
}

struct Search<'a, 'b, S> {
    settings: &'a Settings,
    draft: Draft<S>,
    random: Random,
    progress: Progress,
    tries_between_reports: u64,
    next_report: u64,
    listener: &'a RefCell<Listener<'b>>,
    watch: Watch<'a>,
}

impl<S: Survey> Search<'_, '_, S> {
    #[inline(always)]
    fn spend(&mut self, tries: u64) -> Result<()> {
        if self.progress.tries >= self.progress.effort {
            return Err(Error::EffortSpent);
        }
        if self.progress.tries >= self.next_report {
            self.next_report = self.progress.tries + self.tries_between_reports;
            let mut listener = self.listener.borrow_mut();
            listener.progress = self.progress;
            if listener.hear().is_break() {
                return Err(Error::Cancelled);
            }
        }
        self.progress.tries += tries;
        Ok(())
    }

    /// The most moves that any goal would take, if that is `least` or more, and else 0.
    #[inline(always)]
    fn most_moves(&mut self, least: u32) -> Result<u32> {
        let mut most = 0;
        self.draft.survey.goals(
            &self.draft.level,
            least,
            &mut self.watch,
            #[inline(always)]
            |_, moves| {
                most = moves;
                Break(())
            },
        )?;
        Ok(most)
    }

    /// Tries one change to a board that takes `moves`, and keeps it unless it loses more than chance
    /// allows. Returns what the board takes then.
    #[inline(always)]
    fn step(&mut self, moves: u32, chill: u32) -> Result<u32> {
        self.spend(1)?;
        let Some(undo) = self.draft.change(&mut self.random) else { return Ok(moves) };
        let least = moves.saturating_sub(self.random.slack(chill));
        let changed = self.most_moves(least)?;
        if changed >= least {
            return Ok(changed);
        }
        self.draft.apply(undo);
        Ok(moves)
    }

    /// Puts the goal on a random cell that takes from `least` to the settings' most moves. Returns
    /// how many it takes, if there is such a cell.
    fn place_goal(&mut self, least: u32) -> Result<Option<u32>> {
        let (mut chosen, mut count) = (None::<(Cell, u32)>, 0);
        self.draft.survey.goals(&self.draft.level, least, &mut self.watch, |cell, moves| {
            if moves <= self.settings.max_moves {
                count += 1;
                if self.random.below(count) == 0 {
                    chosen = Some((cell, moves));
                }
            }
            Continue(())
        })?;
        Ok(chosen.map(|(cell, moves)| {
            self.draft.level.goal = cell;
            moves
        }))
    }

    /// How far the draft, with its goal, is from the requirements.
    fn faults(&mut self) -> Result<usize> {
        let Requirements { unique, no_traps, trap } = self.settings.requirements;
        if !(unique || no_traps || trap) {
            return Ok(0);
        }
        self.spend(CHECK_COST.div_ceil(S::COST))?;
        let level = self.draft.level.as_level()?;
        let (solutions, traps) = if no_traps || trap {
            level.analyze_under(&mut self.watch, None).map(|analysis| (analysis.solutions, analysis.traps))?
        } else {
            (level.solutions_under(&mut self.watch)?.total(), 0)
        };
        let ties = if unique { solutions.max(1).ilog2() as usize } else { 0 };
        Ok(ties + if no_traps { traps } else { usize::from(trap && traps == 0) })
    }

    /// Works on the draft until it meets the settings with `least` moves or more. Returns how many.
    #[inline(always)]
    fn meet_settings(&mut self, least: u32) -> Result<u32> {
        // A round that gets nowhere is given up for a fresh board, and the next is a little longer.
        let mut patience = 2000 + 20 * self.settings.pieces() as u64;
        loop {
            self.spend(1)?;
            let mut moves = self.most_moves(0)?;
            for _ in 0..patience {
                if moves >= least {
                    break;
                }
                moves = self.step(moves, CLIMBING_CHILL)?;
            }
            if let Some(moves) = self.place_goal(least)?
                && let Some(moves) = self.repair(moves, least, patience / 16)?
            {
                return Ok(moves);
            }
            self.draft.reshuffle(&mut self.random, &mut self.watch)?;
            patience = patience.saturating_add(patience / 4);
        }
    }

    /// Makes changes that keep the moves in range and add no fault, until there is none.
    fn repair(&mut self, mut moves: u32, least: u32, patience: u64) -> Result<Option<u32>> {
        let (mut faults, mut idle) = (self.faults()?, 0);
        while faults > 0 && idle < patience {
            self.spend(1)?;
            idle += 1;
            let goal = self.draft.level.goal;
            let undo = self.draft.change(&mut self.random);
            // The goal mostly stays, so that the faults change little from one try to the next.
            let mut changed = None;
            if undo.is_some() && self.random.below(4) != 0 {
                self.draft.survey.goals(&self.draft.level, least, &mut self.watch, |cell, moves| {
                    changed = (cell == goal && moves <= self.settings.max_moves).then_some(moves);
                    if cell == goal { Break(()) } else { Continue(()) }
                })?;
            } else {
                changed = self.place_goal(least)?;
            }
            if let Some(changed) = changed
                && let left = self.faults()?
                && left <= faults
            {
                idle *= u64::from(left == faults);
                (moves, faults) = (changed, left);
            } else {
                if let Some(undo) = undo {
                    self.draft.apply(undo);
                }
                self.draft.level.goal = goal;
            }
        }
        Ok((faults == 0).then_some(moves))
    }

    fn keep(&mut self, best: &mut LevelBuf, moves: u32) {
        let level = &self.draft.level;
        best.tiles.copy_from_slice(&level.tiles);
        (best.start, best.goal, self.progress.best_moves) = (level.start, level.goal, moves);
    }

    /// Anneals in rounds until the effort is spent, or no level can take more moves.
    #[inline(always)]
    fn harden(&mut self, best: &mut LevelBuf) -> Result<()> {
        let most = self.settings.most_moves().min(self.settings.max_moves.into());
        // Annealing drifts into boards full of traps, so without them it goes up a step at a time.
        while self.settings.requirements.no_traps && u64::from(self.progress.best_moves) < most {
            let moves = self.meet_settings(self.progress.best_moves + 1)?;
            self.keep(best, moves);
        }
        let tries = (TRIES_A_CHILL * self.settings.pieces() as u64).min(self.progress.effort / 20).max(1);
        let mut moves = self.most_moves(0)?;
        loop {
            for chill in ANNEALING_CHILLS {
                for _ in 0..tries {
                    if u64::from(self.progress.best_moves) >= most {
                        return Ok(());
                    }
                    moves = self.step(moves, chill)?;
                    if moves > self.progress.best_moves
                        && let Some(moves) = self.place_goal(moves.min(most as u32))?
                        && self.faults()? == 0
                    {
                        self.keep(best, moves);
                    }
                }
            }
        }
    }
}

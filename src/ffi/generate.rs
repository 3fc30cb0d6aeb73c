//! The generator.

use std::ops::ControlFlow;

use libc::{c_int, c_void, size_t};

use super::boundary::{Buffer, Growing, check_size, guard, read_sized, size_in, write_sized};
use super::level::rollmaze_level;
use super::status::*;
use crate::{Error, GENERATOR_VERSION, Generator, LevelBuf, Requirements, Rules, Settings};

/// The generator's version in this release. For one version, the same settings and index give the
/// same level in every release and on every processor.
pub const ROLLMAZE_GENERATOR_VERSION: u32 = 1;
const _: () = assert!(ROLLMAZE_GENERATOR_VERSION == GENERATOR_VERSION);

/// The level has exactly one optimal solution.
pub const ROLLMAZE_REQUIRE_UNIQUE: u32 = 1;
/// The level has no trap: the player can never get stuck.
pub const ROLLMAZE_REQUIRE_NO_TRAPS: u32 = 2;
/// The level has at least one trap.
pub const ROLLMAZE_REQUIRE_TRAP: u32 = 4;

/// What to generate. rollmaze_settings_init fills in the defaults.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
#[allow(missing_docs, reason = "the plain fields would only clutter the header")]
pub struct rollmaze_settings {
    /// sizeof(rollmaze_settings), so that the struct can grow.
    pub struct_size: u32,
    /// The generator's version, or 0 for the newest. If you ship a seed, write the number: a library
    /// that does not have that version refuses, and never makes other levels.
    pub version: u32,
    /// Picks the series of levels.
    pub seed: u64,
    /// The most boards to try for one level. 0 is a few seconds' worth for the size.
    pub effort: u64,
    pub rows: size_t,
    pub cols: size_t,
    /// The exact numbers of walls, floor tiles and pits.
    pub walls: size_t,
    pub floors: size_t,
    pub pits: size_t,
    /// ROLLMAZE_RULE_* flags, but not ROLLMAZE_RULE_NO_GOAL: the levels have only built-in tiles.
    pub rules: u32,
    /// ROLLMAZE_REQUIRE_* flags.
    pub requirements: u32,
    /// The range, both ends included, for the fewest moves that solve a level. A level always takes
    /// at least one move, and a max_moves of 0 is no limit.
    pub min_moves: u32,
    pub max_moves: u32,
    /// If not 0, spend the whole effort on as many moves as can be found, up to max_moves.
    pub hardest: u32,
    /// Must be 0.
    pub reserved: u32,
}

// SAFETY: it is integers.
unsafe impl Growing for rollmaze_settings {
    const EARLIER_SIZES: &[usize] = &[];
}

impl From<Settings> for rollmaze_settings {
    fn from(settings: Settings) -> Self {
        let Settings { version, seed, rows, cols, walls, floors, pits, min_moves, max_moves, .. } = settings;
        Self {
            struct_size: size_of::<Self>() as u32,
            version,
            seed,
            effort: settings.effort.unwrap_or(0),
            rows,
            cols,
            walls,
            floors,
            pits,
            rules: settings.rules.bits(),
            requirements: settings.requirements.bits(),
            min_moves,
            max_moves: if max_moves == u32::MAX { 0 } else { max_moves },
            hardest: settings.hardest.into(),
            reserved: 0,
        }
    }
}

impl TryFrom<rollmaze_settings> for Settings {
    type Error = Error;

    fn try_from(given: rollmaze_settings) -> Result<Self, Error> {
        if given.reserved != 0 {
            return Err(Error::UnknownRequirement);
        }
        let rollmaze_settings {
            version, seed, rows, cols, walls, floors, pits, min_moves, max_moves, ..
        } = given;
        Ok(Self {
            version: if version == 0 { GENERATOR_VERSION } else { version },
            seed,
            rows,
            cols,
            walls,
            floors,
            pits,
            rules: Rules::from_bits(given.rules)?,
            min_moves,
            max_moves: if max_moves == 0 { u32::MAX } else { max_moves },
            hardest: given.hardest != 0,
            requirements: Requirements::from_bits(given.requirements)?,
            effort: Some(given.effort).filter(|&effort| effort != 0),
        })
    }
}

/// Hears every few milliseconds how far the work has come, on the calling thread. best_moves is for
/// the best level so far that meets the settings, or 0. Return 0 to go on, and anything else to
/// cancel. It must not throw or longjmp.
pub type rollmaze_progress =
    Option<unsafe extern "C" fn(user: *mut c_void, tries: u64, effort: u64, best_moves: u32) -> c_int>;

/// Sets the defaults, which ask for any solvable level of a small size. If you then change rows or
/// cols, set walls too. Pass sizeof(rollmaze_settings) as struct_size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rollmaze_settings_init(
    settings: *mut rollmaze_settings,
    struct_size: size_t,
) -> rollmaze_status {
    if settings.is_null() {
        return ROLLMAZE_ERROR_NULL_STRUCT;
    }
    if let Err(status) = check_size::<rollmaze_settings>(struct_size) {
        return status;
    }
    // SAFETY: it is not NULL, and the caller says that it has this size.
    unsafe { write_sized(settings, struct_size, &Settings::default().into()) };
    ROLLMAZE_OK
}

/// Makes level number index of the series that the settings describe. It depends on nothing else,
/// so threads or machines can share a range of indices.
///
/// tiles receives rows * cols tile bytes. level receives the level, which points to tiles and is
/// ready for the other calls; set level->struct_size first. progress may be NULL.
///
/// Returns ROLLMAZE_OK only for a level that meets all the settings, and
/// ROLLMAZE_ERROR_EFFORT_SPENT if it found none. Settings that contradict each other are refused at
/// once. After an error, level is empty but for its struct_size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rollmaze_generate(
    settings: *const rollmaze_settings,
    index: u64,
    tiles: *mut u8,
    tile_capacity: size_t,
    level: *mut rollmaze_level,
    progress: rollmaze_progress,
    user: *mut c_void,
) -> rollmaze_status {
    guard(|| {
        // SAFETY: the header's rules for pointers.
        let level_size = (!level.is_null()).then(|| unsafe { size_in(level) }).transpose()?;
        // SAFETY: the header's rules for pointers, and the size has been checked.
        let set_level = |made| level_size.map(|size| unsafe { write_sized(level, size, &made) });
        set_level(rollmaze_level::default());
        // SAFETY: the header's rules for pointers.
        let (mut buffer, given) = unsafe { (Buffer::new(tiles, tile_capacity)?, read_sized(settings)?) };
        let generator = Generator::new(given.try_into()?)?;
        let rollmaze_settings { rows, cols, .. } = given;
        buffer.wants(rows * cols)?;
        let generated = generator.level_with_progress(index, &mut |done| match progress {
            // SAFETY: the caller gave this function for this use.
            Some(progress) if unsafe { progress(user, done.tries, done.effort, done.best_moves) } != 0 => {
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        })?;
        let LevelBuf { tiles: made, start, goal, .. } = generated.level;
        buffer.copy_from(&made)?;
        set_level(rollmaze_level {
            rules: given.rules,
            tiles,
            rows,
            cols,
            start_row: start.row,
            start_col: start.col,
            goal_row: goal.row,
            goal_col: goal.col,
            ..rollmaze_level::default()
        });
        Ok(ROLLMAZE_OK)
    })
}

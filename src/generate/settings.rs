//! What to generate.

use crate::error::{Error, Result};
use crate::level::{Features, Layout, Rules};

/// The version of the generator in this release. For one version, the same settings and index give
/// the same level in every release and on every processor.
pub const GENERATOR_VERSION: u32 = 1;

/// What a level must have besides its number of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Requirements {
    /// Exactly one optimal solution, by the level's rules.
    pub unique: bool,
    /// No trap: the player can never get stuck.
    pub no_traps: bool,
    /// At least one trap.
    pub trap: bool,
}

impl Requirements {
    /// Reads the flags of the C interface: 1 unique, 2 no traps, 4 a trap.
    pub const fn from_bits(bits: u32) -> Result<Self> {
        if bits > 7 {
            return Err(Error::UnknownRequirement);
        }
        Ok(Self { unique: bits & 1 != 0, no_traps: bits & 2 != 0, trap: bits & 4 != 0 })
    }

    /// The flags that [`Requirements::from_bits`] reads.
    pub const fn bits(self) -> u32 {
        self.unique as u32 | (self.no_traps as u32) << 1 | (self.trap as u32) << 2
    }
}

/// What every level of a [`Generator`](super::Generator) has in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    /// The generator's version. Name it if you ship a seed: a release that does not have it refuses,
    /// and never makes other levels.
    pub version: u32,
    /// Picks the series of levels.
    pub seed: u64,
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The exact number of walls.
    pub walls: usize,
    /// The exact number of floor tiles.
    pub floors: usize,
    /// The exact number of pits.
    pub pits: usize,
    /// The rules of the levels.
    pub rules: Rules,
    /// The least for the fewest moves that solve a level. A level always takes at least one.
    pub min_moves: u32,
    /// The most for the fewest moves that solve a level.
    pub max_moves: u32,
    /// Spend the whole effort on as many moves as can be found, up to `max_moves`.
    pub hardest: bool,
    /// What else a level must have.
    pub requirements: Requirements,
    /// The most boards to try for one level. `None` is a few seconds' worth for the size.
    pub effort: Option<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self::of_size(10, 10)
    }
}

impl Settings {
    /// Settings for any solvable level of this size, with a wall on one cell in five.
    pub const fn of_size(rows: usize, cols: usize) -> Self {
        Self {
            version: GENERATOR_VERSION,
            seed: 0,
            rows,
            cols,
            walls: rows.saturating_mul(cols) / 5,
            floors: 0,
            pits: 0,
            rules: Rules::NONE,
            min_moves: 1,
            max_moves: u32::MAX,
            hardest: false,
            requirements: Requirements { unique: false, no_traps: false, trap: false },
            effort: None,
        }
    }

    /// The number of tiles that are not ice.
    pub(super) fn pieces(&self) -> usize {
        self.walls.saturating_add(self.floors).saturating_add(self.pits)
    }

    pub(super) fn features(&self) -> Features {
        Features::of_rules(self.rules)
            | Features::WALLS
            | Features::FLOOR.when(self.floors > 0)
            | Features::PITS.when(self.pits > 0)
    }

    /// Refuses settings that contradict each other.
    pub(super) fn check(&self) -> Result<()> {
        if self.version != GENERATOR_VERSION {
            return Err(Error::GeneratorVersion);
        }
        self.rules.check(false)?;
        let cells = Layout::new(self.rows, self.cols)?.cells();
        if self.pieces() > cells || cells - self.walls - self.pits < 2 {
            return Err(Error::TooManyTiles);
        }
        if self.min_moves.max(1) > self.max_moves {
            return Err(Error::EmptyMoveRange);
        }
        if u64::from(self.min_moves) > self.most_moves() {
            return Err(Error::TooManyMoves);
        }
        if self.requirements.no_traps && self.requirements.trap {
            return Err(Error::ConflictingRequirements);
        }
        Ok(())
    }

    /// No level takes more moves than this, since a best path rests on no cell twice.
    pub(super) fn most_moves(&self) -> u64 {
        let open = (self.rows * self.cols - self.walls - self.pits) as u64;
        // The start, and the rests that a tile makes. Any other is at an end of a border, or of the
        // row or the column of one of these.
        let made = 1 + 4 * self.walls as u64 + self.floors as u64;
        (open - 1).min(5 * made + 4)
    }
}

//! A small level as one flat array, on which a roll over ice, gems and gates takes a few
//! instructions a cell. At anything else it hands the roll to the plain steps.

use super::bits::Bits;
use super::layers::{Position, Rolled};
use crate::error::{Error, Result};
use crate::level::{Cell, Direction, Entry, Flag, Level, Rules, TileSpec, Trigger};
use crate::roll::{self, Ball, End, Game, Roll};
use crate::watch::Watch;

/// The most entries of the array, its border included.
const MOST_SPOTS: usize = 1 << 12;
/// Every set of changes fits in so many words.
pub(super) const MOST_WORDS: usize = 4;
pub(super) type AnyBits = Bits<MOST_WORDS>;

/// What a roll needs to know of one cell: the flags below, and above them its bit if it can change.
#[derive(Clone, Copy, PartialEq)]
struct Spot(u32);

impl Spot {
    /// Shifted by a heading: it blocks a ball that comes so, whatever else is true.
    const BLOCKS: u32 = 1;
    /// Shifted by a heading: a ball cannot leave it so.
    const NO_EXIT: u32 = 1 << 4;
    const PLAIN_STEPS_IN: u32 = 1 << 8;
    const PLAIN_STEPS_OUT: u32 = 1 << 9;
    /// Ice that changes on enter into the same ice.
    const GEM: u32 = 1 << 10;
    /// Ice that changes on leave into a wall.
    const GATE: u32 = 1 << 11;
    const CHANGES: u32 = 1 << 12;
    /// It changes more than once.
    const UNSUPPORTED: u32 = 1 << 13;
    /// The border, where the edges wrap.
    const WRAPS: u32 = 1 << 14;
    /// Shifted by a heading: it loses a ball that comes so.
    const LOSES: u32 = 1 << 16;
    const BIT_SHIFT: u32 = 24;

    const WALL: Self = Self(0b1111 * Self::BLOCKS);
    const DROP: Self = Self((0b1111 * Self::LOSES) | Self::PLAIN_STEPS_IN);
    const GOAL: u32 = Self::PLAIN_STEPS_IN | Self::PLAIN_STEPS_OUT;

    fn of(tile: &TileSpec, tiles: &[TileSpec]) -> Self {
        let flag = |flag: u32, is_set: bool| if is_set { flag } else { 0 };
        let is_ice = |tile: &TileSpec| tile.always(Entry::Pass) && !tile.has(Flag::Goal);
        let no_exits = u32::from(tile.no_exit);
        let Some((trigger, becomes)) = tile.change() else {
            let entry = |heading| match tile.entry(heading) {
                Entry::Block => Self::BLOCKS << heading as u32,
                Entry::Lose => Self::LOSES << heading as u32,
                _ => 0,
            };
            let entries = if tile.always(Entry::Pass) { 0 } else { Direction::ALL.map(entry).iter().sum() };
            let does_more = !is_ice(tile) || tile.has(Flag::Portal);
            return Self(
                entries
                    | no_exits
                    | flag(Self::PLAIN_STEPS_IN, does_more)
                    | flag(Self::GOAL, tile.has(Flag::Goal)),
            );
        };
        let after = &tiles[becomes as usize];
        let kind = match trigger {
            _ if after.changes() => Self::UNSUPPORTED,
            Trigger::Enter
                if is_ice(tile)
                    && is_ice(after)
                    && tile.no_exit == after.no_exit
                    && !tile.has(Flag::TakesKey) =>
            {
                Self::GEM | no_exits
            }
            Trigger::Leave if is_ice(tile) && after.always(Entry::Block) => Self::GATE | no_exits,
            _ => Self::PLAIN_STEPS_IN | Self::PLAIN_STEPS_OUT,
        };
        Self(Self::CHANGES | kind)
    }

    #[inline(always)]
    fn has(self, flags: u32) -> bool {
        self.0 & flags != 0
    }

    #[inline(always)]
    fn is_obstacle(self) -> bool {
        self.has(Self::CHANGES) && !self.has(Self::GEM)
    }

    #[inline(always)]
    fn bit(self) -> usize {
        (self.0 >> Self::BIT_SHIFT) as usize
    }

    #[inline(always)]
    fn with_bit(self, bit: usize) -> Self {
        Self(self.0 & !(!0 << Self::BIT_SHIFT) | (bit as u32) << Self::BIT_SHIFT)
    }
}

// A tile's own flags serve as they are.
const _: () =
    assert!(TileSpec::all(Entry::Pass).with_no_exit(Direction::Down).no_exit as u32 == Spot::NO_EXIT);

/// The cells that can change, by what they are before they do.
#[derive(Clone, Copy)]
pub(super) struct Kinds {
    pub required: AnyBits,
    keys: AnyBits,
    doors: AnyBits,
    /// Those that are no gems, so that a roll may depend on them.
    pub obstacles: AnyBits,
}

impl Kinds {
    const NONE: Self =
        Self { required: Bits::NONE, keys: Bits::NONE, doors: Bits::NONE, obstacles: Bits::NONE };

    #[inline(always)]
    fn add(&mut self, tile: &TileSpec, spot: Spot) {
        let bit = spot.bit();
        if spot.is_obstacle() {
            self.obstacles.add_if(true, bit);
        }
        self.required.add_if(tile.has(Flag::Required), bit);
        if tile.has(Flag::GivesKey) || tile.has(Flag::TakesKey) {
            if tile.has(Flag::GivesKey) { &mut self.keys } else { &mut self.doors }.add_if(true, bit);
        }
    }
}

pub(super) struct Board<'a> {
    pub game: Game<'a>,
    /// The rows of the grid, with a border around them. A row has a power of two of spots.
    spots: Vec<Spot>,
    row_shift: u32,
    /// The number of cells that can change.
    pub changes: usize,
    pub kinds: Kinds,
}

impl<'a> Board<'a> {
    /// `None` if the level is too large, or a cell can change twice.
    #[inline(always)]
    pub fn new(level: &'a Level<'a>, watch: &mut Watch<'_>) -> Result<Option<Self>> {
        let (layout, rules, tiles) = (level.layout(), level.rules(), level.grid().tiles());
        // The border to the right of one row is that to the left of the next.
        let row_shift = (layout.cols() + 1).next_power_of_two().ilog2();
        let len = (layout.rows() + 2) << row_shift;
        if len > MOST_SPOTS {
            return Ok(None);
        }
        let border = match rules {
            Rules { open_edges: true, .. } => Spot::DROP,
            // A ball that wraps onto its own cell is left to the plain steps.
            Rules { wrap_edges: true, .. } if layout.rows().min(layout.cols()) == 1 => {
                Spot(Spot::PLAIN_STEPS_IN)
            }
            Rules { wrap_edges: true, .. } => Spot(Spot::PLAIN_STEPS_IN | Spot::WRAPS),
            _ => Spot::WALL,
        };
        let mut board = Self {
            game: Game::new(level)?,
            spots: watch.filled(len, border)?,
            row_shift,
            changes: 0,
            kinds: Kinds::NONE,
        };

        // A grid has few different tiles, so the last few are worked out once.
        let mut known = [(u32::MAX, border); 32];
        let filled = level.grid().try_for_each_id(
            #[inline(always)]
            |cell, id| {
                let known = &mut known[id as usize % 32];
                if known.0 != id {
                    *known = (id, Spot::of(&tiles[id as usize], tiles));
                }
                let (mut spot, index) = (known.1, board.index(cell));
                if spot.has(Spot::CHANGES) {
                    if spot.has(Spot::UNSUPPORTED) || board.changes == AnyBits::CAPACITY {
                        return Err(());
                    }
                    (spot, board.changes) = (spot.with_bit(board.changes), board.changes + 1);
                    board.kinds.add(&tiles[id as usize], spot);
                }
                board.spots[usize::from(index)] = spot;
                Ok(())
            },
        );
        if !rules.no_goal {
            let goal = usize::from(board.index(level.goal()));
            board.spots[goal].0 |= Spot::GOAL;
        }
        Ok(filled.is_ok().then_some(board))
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> u16 {
        (((cell.row + 1) << self.row_shift) + cell.col) as u16
    }

    #[inline(always)]
    pub fn cell(&self, index: u16) -> Cell {
        Cell::new(usize::from(index >> self.row_shift) - 1, usize::from(index & ((1 << self.row_shift) - 1)))
    }

    /// Every index is below this.
    pub fn len(&self) -> usize {
        self.spots.len()
    }

    #[inline(always)]
    fn spot(&self, cell: Cell) -> Spot {
        self.spots[usize::from(self.index(cell))]
    }

    /// The bit of a cell that can change.
    #[inline(always)]
    pub fn bit(&self, cell: Cell) -> usize {
        debug_assert!(self.spot(cell).has(Spot::CHANGES));
        self.spot(cell).bit()
    }

    #[inline(always)]
    pub fn is_obstacle(&self, cell: Cell) -> bool {
        self.spot(cell).is_obstacle()
    }

    pub fn required_gems(&self) -> AnyBits {
        self.kinds.required & !self.kinds.obstacles
    }

    /// The indices of the cells that can change, in reading order. That is the order of their bits
    /// until they are renumbered.
    fn changing(&self) -> impl Iterator<Item = u16> {
        (0..).zip(&self.spots).filter(|(_, spot)| spot.has(Spot::CHANGES)).map(|(index, _)| index)
    }

    /// The tiles of the cells that can change and are no gems.
    pub fn obstacles(&self) -> impl Iterator<Item = &TileSpec> {
        let cells = self.changing().map(|index| self.cell(index));
        cells.filter(|&cell| self.is_obstacle(cell)).map(|cell| self.game.level.grid().spec(cell))
    }

    /// Gives the lowest bits to the cells that at first had the bits `lowest`, in that order.
    pub fn renumber(&mut self, lowest: &[u8]) {
        let (mut indices, mut is_lowest) = ([0; AnyBits::CAPACITY], AnyBits::NONE);
        indices.iter_mut().zip(self.changing()).for_each(|(item, index)| *item = index);
        lowest.iter().for_each(|&bit| is_lowest.add_if(true, bit.into()));
        let order = lowest.iter().map(|&bit| bit.into()).chain((!is_lowest).iter()).take(self.changes);
        self.kinds = Kinds::NONE;
        for (bit, index) in order.map(|old: usize| indices[old]).enumerate() {
            let spot = self.spots[usize::from(index)].with_bit(bit);
            self.spots[usize::from(index)] = spot;
            self.kinds.add(self.game.level.grid().spec(self.cell(index)), spot);
        }
    }

    #[inline(always)]
    pub fn start<const WORDS: usize>(&self) -> Position<WORDS> {
        Position { ball: self.index(self.game.level.start()), changed: Bits::NONE }
    }

    #[inline(always)]
    pub fn roll<const WORDS: usize>(
        &self,
        from: &Position<WORDS>,
        heading: Direction,
    ) -> Result<Rolled<WORDS>> {
        let (down, right) = heading.delta();
        let step = (down << self.row_shift) + right;
        let [blocks, loses, no_exit] =
            [Spot::BLOCKS, Spot::LOSES, Spot::NO_EXIT].map(|flag| flag << heading as u32);
        let (mut ball, mut changed, mut length) = (usize::from(from.ball), from.changed, 0);
        let (mut here, mut may_wrap) = (self.spots[ball], true);
        let halt = loop {
            let mut ahead = ball.wrapping_add_signed(step);
            let mut next = self.spots[ahead];
            if here.has(no_exit | Spot::GATE | Spot::PLAIN_STEPS_OUT)
                | next.has(blocks | Spot::GATE | Spot::PLAIN_STEPS_IN)
            {
                if here.has(Spot::PLAIN_STEPS_OUT) {
                    break Halt::NeedsPlainSteps;
                }
                // A ball that wraps twice may be going round for ever, which the plain steps can tell.
                if next.has(Spot::WRAPS) && std::mem::take(&mut may_wrap) {
                    ahead = usize::from(
                        self.index(self.game.level.layout().far_side(self.cell(ball as u16), heading)),
                    );
                    next = self.spots[ahead];
                }
                if here.has(no_exit) | next.has(blocks) || next.has(Spot::GATE) && changed.has(next.bit()) {
                    break Halt::Rests;
                }
                if next.has(Spot::PLAIN_STEPS_IN) {
                    break if next.has(loses) { Halt::IsLost } else { Halt::NeedsPlainSteps };
                }
                changed.add_if(here.has(Spot::GATE), here.bit());
            }
            changed.add_if(next.has(Spot::GEM), next.bit());
            (ball, here, length) = (ahead, next, length + 1);
        };
        let at = Position { ball: ball as u16, changed };
        if self.game.level.rules().no_goal && self.kinds.required.resized().is_within(changed) {
            // The level was won somewhere on the way, and the plain steps know where.
            self.finish_plainly(*from, heading, 0)
        } else {
            match halt {
                Halt::Rests if length > 0 => Ok(Rolled::Rest(at, length)),
                Halt::Rests | Halt::IsLost => Ok(Rolled::Nowhere),
                Halt::NeedsPlainSteps => self.finish_plainly(at, heading, length),
            }
        }
    }

    /// Goes on with a roll that has come `length` cells, to `at`.
    #[inline(always)]
    fn finish_plainly<const WORDS: usize>(
        &self,
        at: Position<WORDS>,
        heading: Direction,
        length: u32,
    ) -> Result<Rolled<WORDS>> {
        let mut tiles = Tiles { board: self, changed: at.changed.resized() };
        let (end, ball, length) = tiles.finish(at.ball, heading, length)?;
        Ok(match end {
            End::Rest => Rolled::Rest(Position { ball, changed: tiles.changed.resized() }, length),
            End::Won => Rolled::Won(length),
            End::Blocked | End::Lost | End::Endless => Rolled::Nowhere,
        })
    }
}

/// Why a roll has left the quick loop.
enum Halt {
    Rests,
    IsLost,
    NeedsPlainSteps,
}

/// The board with some of its cells changed, for the plain steps.
struct Tiles<'a> {
    board: &'a Board<'a>,
    changed: AnyBits,
}

impl Tiles<'_> {
    #[inline(never)]
    fn finish(&mut self, ball: u16, heading: Direction, length: u32) -> Result<(End, u16, u32)> {
        let (board, kinds, changed) = (self.board, &self.board.kinds, self.changed);
        let mut keys = u64::from(board.game.level.keys());
        if kinds.doors != Bits::NONE {
            keys = keys + (kinds.keys & changed).count() as u64 - (kinds.doors & changed).count() as u64;
        }
        let mut roll = Roll::new(
            Ball { cell: board.cell(ball), keys, required: (kinds.required & !changed).count() },
            heading,
        );
        roll.length = length.into();
        let end = board.game.finish(self, &mut roll)?;
        Ok((end, board.index(roll.ball.cell), roll.length.try_into().map_err(|_| Error::CostTooLarge)?))
    }
}

impl roll::Board for Tiles<'_> {
    #[inline(always)]
    fn id(&self, cell: Cell) -> u32 {
        let (id, spot) = (self.board.game.level.grid().id(cell), self.board.spot(cell));
        let has_changed = spot.has(Spot::CHANGES) && self.changed.has(spot.bit());
        if has_changed { self.board.game.tiles[id as usize].becomes } else { id }
    }

    #[inline(always)]
    fn change(&mut self, cell: Cell, _: u32) -> Result<()> {
        self.changed.add_if(true, self.board.spot(cell).bit());
        Ok(())
    }
}

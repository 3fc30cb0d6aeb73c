//! Which of the usual tiles a tile is, judged by what it does.

use rollmaze::Direction::{self, Down, Left, Right, Up};
use rollmaze::{Entry, Flag, TileSpec, Trigger, USUAL_TILES};

/// What a tile is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Ice,
    Wall,
    Floor,
    Pit,
    Gem,
    Paint,
    Key,
    Door,
    Gate,
    Crumbling,
    Breakable,
    Portal(Pair),
    Arrow(Direction),
    /// Open on this side, and on the next one clockwise.
    Corner(Direction),
    Spike(Direction),
    Ledge(Direction),
    /// A tile with no name.
    Other,
}

/// One of a level's pairs of portals, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair(pub usize);

impl Pair {
    /// There is no `v`, which on a terminal is a side with no exit.
    const LETTERS: &[u8] = b"abcdefghijklmnopqrstuwxyz";

    pub fn letter(self) -> char {
        Self::LETTERS[self.0 % Self::LETTERS.len()].into()
    }

    /// What follows the letter, once the letters have run out.
    pub fn suffix(self) -> Option<usize> {
        Some(self.0 / Self::LETTERS.len()).filter(|&round| round > 0)
    }
}

impl Look {
    /// Of a tile of `set`. Whether it is also a goal, is also required, or has further sides with no
    /// exit plays no part, since pictures show those apart.
    pub fn of(tile: &TileSpec, set: &[TileSpec]) -> Self {
        let effect = Effect::of(tile, |id| set[id]);
        let mut alike = USUAL_TILES.iter().filter(|usual| {
            Effect::of(&usual.spec, |id| USUAL_TILES[id].spec) == effect
                && (tile.has(Flag::Required) || !usual.spec.has(Flag::Required))
                && Direction::ALL.iter().all(|&side| tile.has_no_exit(side) || !usual.spec.has_no_exit(side))
        });
        alike.next().map_or(Self::Other, |usual| Self::named(usual.name))
    }

    /// Of one of [`USUAL_TILES`].
    pub fn named(name: &str) -> Self {
        match name {
            "ice" | "goal" => Self::Ice,
            "wall" => Self::Wall,
            "floor" => Self::Floor,
            "pit" => Self::Pit,
            "gem" => Self::Gem,
            "paint" => Self::Paint,
            "key" => Self::Key,
            "door" => Self::Door,
            "gate" => Self::Gate,
            "crumbling" => Self::Crumbling,
            "breakable" => Self::Breakable,
            "portal" => Self::Portal(Pair(0)),
            "arrow-down" => Self::Arrow(Down),
            "arrow-left" => Self::Arrow(Left),
            "arrow-right" => Self::Arrow(Right),
            "arrow-up" => Self::Arrow(Up),
            "corner-down-left" => Self::Corner(Down),
            "corner-down-right" => Self::Corner(Right),
            "corner-up-left" => Self::Corner(Left),
            "corner-up-right" => Self::Corner(Up),
            "spike-down" => Self::Spike(Down),
            "spike-left" => Self::Spike(Left),
            "spike-right" => Self::Spike(Right),
            "spike-up" => Self::Spike(Up),
            "ledge-down" => Self::Ledge(Down),
            "ledge-left" => Self::Ledge(Left),
            "ledge-right" => Self::Ledge(Right),
            "ledge-up" => Self::Ledge(Up),
            _ => Self::Other,
        }
    }

    /// Whether the tile's own shape shows that the ball cannot leave by `side`.
    pub fn is_closed(self, side: Direction) -> bool {
        matches!(self, Self::Corner(open) if side != open && side != clockwise(open))
    }

    /// Whether a mark can go in the middle of the cell and hide nothing.
    pub fn is_flat(self) -> bool {
        matches!(self, Self::Ice | Self::Floor | Self::Paint)
    }
}

fn clockwise(side: Direction) -> Direction {
    match side {
        Right => Down,
        Down => Left,
        Left => Up,
        Up => Right,
    }
}

/// What a tile does to the ball, and what it does once it has changed. No id is part of it.
#[derive(PartialEq)]
struct Effect {
    now: Action,
    changed: Option<Action>,
}

#[derive(PartialEq)]
struct Action {
    entries: [Entry; 4],
    flags: [bool; 3],
    trigger: Option<Trigger>,
}

impl Effect {
    fn of(tile: &TileSpec, tile_with_id: impl Fn(usize) -> TileSpec) -> Self {
        let changed = tile.change().map(|(_, id)| Action::of(&tile_with_id(id as usize)));
        Self { now: Action::of(tile), changed }
    }
}

impl Action {
    fn of(tile: &TileSpec) -> Self {
        Self {
            entries: Direction::ALL.map(|heading| tile.entry(heading)),
            flags: [Flag::Portal, Flag::GivesKey, Flag::TakesKey].map(|flag| tile.has(flag)),
            trigger: tile.change().map(|(trigger, _)| trigger),
        }
    }
}

//! The things that a picture is made of. Each is drawn around the origin, and faces right.

use rollmaze::Direction;

use crate::draw::look::Look;

/// Declares each symbol with its name in the key and its shape, in the order of the key.
macro_rules! symbols {
    ($($symbol:ident, $name:literal: $($shape:literal)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Symbol { $($symbol,)* }

        impl Symbol {
            pub const ALL: &[Self] = &[$(Self::$symbol,)*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$symbol => $name,)* }
            }

            pub fn shape(self) -> &'static str {
                match self { $(Self::$symbol => concat!($($shape),*),)* }
            }
        }
    };
}

symbols! {
    Start, "start":
        r##"<circle r="15" fill="#d9620a" stroke="#fff" stroke-width="2"/>"##
        r##"<text y="6" font-size="17" fill="#fff">S</text>"##;
    Goal, "goal":
        r##"<circle r="15" fill="#17864a" stroke="#fff" stroke-width="2"/>"##
        r##"<text y="6" font-size="17" fill="#fff">G</text>"##;
    Wall, "wall":
        r##"<path d="M-24-24h48v48h-48z" fill="#2f3e4e"/>"##;
    Floor, "floor":
        r##"<path d="M-24-24h48v48h-48z" fill="#ecd9a8" stroke="#c9b275"/>"##;
    Pit, "pit":
        r##"<circle r="19" fill="#0c0f14" stroke="#7c8896" stroke-width="4"/>"##;
    Gem, "gem":
        r##"<path d="M-7-11H7l7 8L0 13-14-3z" fill="#d6249f" stroke="#fff" stroke-width="1.5"/>"##
        r##"<path d="M-14-3h28M-3-11-6-3 0 13 6-3 3-11" fill="none" stroke="#f9c4e8"/>"##;
    Paint, "cell to paint":
        r##"<path d="M-24-24h48v48h-48z" fill="#ebd3f7" stroke="#d3aee6"/>"##;
    Key, "key":
        r##"<g fill="none" stroke-linecap="round" stroke-linejoin="round">"##
        r##"<path d="M-3 0a6 6 0 1 0-12 0A6 6 0 1 0-3 0H15v7M8 0v6" stroke="#6b4a00" stroke-width="6.5"/>"##
        r##"<path d="M-3 0a6 6 0 1 0-12 0A6 6 0 1 0-3 0H15v7M8 0v6" stroke="#ffc526" stroke-width="3.5"/></g>"##;
    Door, "door":
        r##"<path d="M-22-22h44v44h-44z" fill="#9a6a35" stroke="#5c3b14" stroke-width="3"/>"##
        r##"<path d="M-3-1a6 6 0 1 1 6 0l3 13H-6z" fill="#ffc526" stroke="#5c3b14"/>"##;
    Gate, "gate":
        r##"<path d="M-20-9v-11h11M9-20h11v11M20 9v11H9M-9 20h-11V9" fill="none" stroke="#2f3e4e" stroke-width="5"/>"##;
    Crumbling, "crumbling ice":
        r##"<circle r="19" fill="#c2d3df" stroke="#7c8896" stroke-width="2" stroke-dasharray="5 4"/>"##
        r##"<path d="M-16-8-7-6 0 1 5-8 3-17M0 1l8 3 8 5M0 1l-5 7 1 9" fill="none" stroke="#2f3e4e" stroke-width="2"/>"##;
    Breakable, "breakable wall":
        r##"<path d="M-23-23h46v46h-46z" fill="#7c8896" stroke="#2f3e4e" stroke-width="2"/>"##
        r##"<path d="M-4-22 2-11-5-1 4 9-1 22M-5-1l-9 5-8-2M4 9l9-6 9 2" fill="none" stroke="#fff" stroke-width="2.5"/>"##;
    Portal, "portal, to the same letter":
        r##"<circle r="17" fill="#fff" stroke="currentColor" stroke-width="5"/>"##
        r##"<circle r="22" fill="none" stroke="currentColor" stroke-width="1.5" stroke-dasharray="4 3"/>"##;
    Arrow, "arrow":
        r##"<path d="M-22-22h44v44h-44z" fill="#cdeedd"/><path d="M-16-5H0v-10L17 0 0 15V5h-16z" fill="#2b8a6e"/>"##;
    Corner, "corner":
        r##"<path d="M-24 24v-48h48v5H7A26 26 0 0 0-19 7v17z" fill="#2f3e4e"/>"##;
    Spike, "spike":
        r##"<path d="M0-22 22-15 0-7 22 0 0 7 22 15 0 22z" fill="#cc2b2b"/>"##
        r##"<path d="M-24-24h48v3H1v42h23v3h-48z" fill="#2f3e4e"/>"##;
    Ledge, "ledge":
        r##"<path d="M-24-24h48v48h-48z" fill="#b7c3cf"/><path d="M-24-24h48v48h-48v-4h39v-40h-39z" fill="#2f3e4e"/>"##
        r##"<path d="M-15-9-6 0-15 9M-3-9 6 0-3 9" fill="none" stroke="#2f3e4e" stroke-width="3.5"/>"##;
    Other, "other tile, by its id":
        r##"<rect x="-19" y="-19" width="38" height="38" rx="7" fill="#f4f1ea" stroke="#7c8896" stroke-width="3"/>"##;
    Required, "also required":
        r##"<circle r="20" fill="#fff" stroke="#d6249f" stroke-width="3"/><path d="M-7-10H7l7 8L0 14-14-2z" fill="#d6249f"/>"##;
    ThinWall, "thin wall":
        r##"<path d="M24-24v48" stroke="#2f3e4e" stroke-width="7" stroke-linecap="round"/>"##;
    NoExit, "no exit":
        r##"<path d="M22-22v44" stroke="#9a3fc0" stroke-width="4"/>"##
        r##"<path d="M22-21l-8 5 8 5zM22 11l-8 5 8 5zM22-5l-8 5 8 5z" fill="#9a3fc0"/>"##;
    Wrap, "edges wrap":
        r##"<path d="M24-24v48" stroke="#0b8793" stroke-width="3"/><path d="M25-6l8 6-8 6z" fill="#0b8793"/>"##;
    OpenEdge, "open edge":
        r##"<path d="M24-24v48" stroke="#2f3e4e" stroke-width="4" stroke-dasharray="6 8"/>"##;
    Trap, "trap":
        r##"<path d="M-21-21h42v42h-42z" fill="#f26d6d" opacity=".25"/>"##
        r##"<path d="M-7-7 7 7M7-7-7 7" stroke="#cc2b2b" stroke-width="4"/>"##;
    Mixed, "sometimes a trap":
        r##"<path d="M-21 21v-42h42z" fill="#f26d6d" opacity=".3"/>"##;
    Jump, "jump":
        r##"<path d="M-21 0h42" stroke="#1d5fd0" stroke-width="6" stroke-linecap="round" stroke-dasharray="0 13"/>"##;
    Lost, "ball lost":
        r##"<circle r="19" fill="#cc2b2b" stroke="#fff" stroke-width="3"/>"##
        r##"<path d="M0-11V3M0 11v0.1" stroke="#fff" stroke-width="6" stroke-linecap="round"/>"##;
    Endless, "endless roll":
        r##"<circle r="22" fill="#cc2b2b" stroke="#fff" stroke-width="3"/>"##
        r##"<path d="M0 0C7-12 15-7 15 0S7 12 0 0-15-7-15 0-7 12 0 0z" fill="none" stroke="#fff" stroke-width="4"/>"##;
}

impl Symbol {
    /// The symbol of a tile, and the way that it faces. Ice has none.
    pub fn of(look: Look) -> Option<(Self, Direction)> {
        let upright = |symbol| Some((symbol, Direction::Right));
        match look {
            Look::Ice => None,
            Look::Wall => upright(Self::Wall),
            Look::Floor => upright(Self::Floor),
            Look::Pit => upright(Self::Pit),
            Look::Gem => upright(Self::Gem),
            Look::Paint => upright(Self::Paint),
            Look::Key => upright(Self::Key),
            Look::Door => upright(Self::Door),
            Look::Gate => upright(Self::Gate),
            Look::Crumbling => upright(Self::Crumbling),
            Look::Breakable => upright(Self::Breakable),
            Look::Portal(_) => upright(Self::Portal),
            Look::Other => upright(Self::Other),
            Look::Arrow(facing) => Some((Self::Arrow, facing)),
            Look::Corner(facing) => Some((Self::Corner, facing)),
            Look::Spike(facing) => Some((Self::Spike, facing)),
            Look::Ledge(facing) => Some((Self::Ledge, facing)),
        }
    }

    /// How far right of the origin its middle is. Some lie along a cell's side.
    pub fn offset(self) -> isize {
        if matches!(self, Self::ThinWall | Self::NoExit | Self::Wrap | Self::OpenEdge) { 22 } else { 0 }
    }
}

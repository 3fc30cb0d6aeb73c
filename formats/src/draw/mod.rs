//! Pictures of a level and a route. They hold no text from the user, so nothing needs escaping.

mod svg;
mod terminal;

use rollmaze::{Cell, Direction, Level, Result};
pub use svg::svg;
pub use terminal::terminal;

/// One move of a route.
#[derive(Clone, Copy)]
struct Leg {
    from: Cell,
    to: Cell,
    direction: Direction,
}

/// The moves of `route`, as far as they can be played.
fn legs(level: &Level<'_>, route: &str) -> Result<Vec<Leg>> {
    let (mut legs, mut from) = (Vec::new(), level.start());
    legs.try_reserve_exact(route.len())?;
    let mut directions = route.bytes().map_while(Direction::from_letter);
    level.replay(route.as_bytes(), |stop| {
        legs.extend(directions.next().map(|direction| Leg { from, to: stop.cell, direction }));
        from = stop.cell;
    })?;
    Ok(legs)
}

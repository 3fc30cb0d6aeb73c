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
    let mut stops = vec![level.start()];
    level.replay(route.as_bytes(), |stop| stops.push(stop.cell))?;
    let directions = route.bytes().map_while(Direction::from_letter);
    Ok(stops
        .windows(2)
        .zip(directions)
        .map(|(cells, direction)| Leg { from: cells[0], to: cells[1], direction })
        .collect())
}

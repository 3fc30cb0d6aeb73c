//! A route as straight stretches. It is made of the steps that the library plays, and knows no rules.

use std::cell::RefCell;

use rollmaze::{Cell, Direction, Level, Outcome, Result, Step};

/// What happens at one end of a stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joint {
    /// A move begins or ends.
    Rest,
    /// A tile turns the ball.
    Bend,
    /// The ball crosses the edge of the grid.
    Edge,
    /// The ball jumps to this cell, or has come from it.
    Portal(Cell),
}

/// A straight part of a move, from the middle of one cell to the middle of the same or another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    pub from: Cell,
    pub to: Cell,
    pub heading: Direction,
    pub begin: Joint,
    pub end: Joint,
}

impl Stretch {
    /// The cells that the ball leaves.
    pub fn cells_left(&self) -> impl Iterator<Item = Cell> {
        let length = self.from.row.abs_diff(self.to.row) + self.from.col.abs_diff(self.to.col);
        (0..length + usize::from(self.end == Joint::Edge)).map(|count| self.from.moved(self.heading, count))
    }
}

pub(super) struct Route {
    pub stretches: Vec<Stretch>,
    pub outcome: Outcome,
    /// Where the last step left the ball. For an endless roll that is somewhere on its loop.
    pub end: Cell,
}

impl Route {
    /// The moves of `letters`, as far as they can be played.
    pub fn of(level: &Level<'_>, letters: &str) -> Result<Self> {
        let tracer = RefCell::new(Tracer { stretches: Vec::new(), ball: level.start(), next: Joint::Rest });
        let played = level.play(
            letters.as_bytes(),
            |step| tracer.borrow_mut().follow(step),
            |_| tracer.borrow_mut().rest(),
        )?;
        let (mut tracer, replay) = (tracer.into_inner(), played.replay);

        // A ball that is sent straight over an open edge takes no step.
        let moves_seen = tracer.stretches.iter().filter(|stretch| stretch.begin == Joint::Rest).count();
        if moves_seen < replay.end.cost.moves as usize
            && let Some(heading) = Direction::from_letter(letters.as_bytes()[moves_seen])
        {
            tracer.head(heading)?;
            tracer.rest();
        }
        Ok(Self { stretches: tracer.stretches, outcome: replay.outcome, end: tracer.ball })
    }
}

struct Tracer {
    /// While the ball is still rolling on the last one, that ends in a bend.
    stretches: Vec<Stretch>,
    ball: Cell,
    /// How the next stretch will begin.
    next: Joint,
}

impl Tracer {
    fn follow(&mut self, step: Step) -> Result<()> {
        match step {
            Step::Enter(cell, heading) => {
                self.head(heading)?.to = cell;
                self.ball = cell;
            }
            Step::Wrap(cell, heading) => {
                self.head(heading)?;
                self.end_stretch(Joint::Edge);
                (self.ball, self.next) = (cell, Joint::Edge);
                self.head(heading)?;
            }
            Step::Jump(cell) => {
                self.end_stretch(Joint::Portal(cell));
                (self.ball, self.next) = (cell, Joint::Portal(self.ball));
            }
            Step::Change(..) => {}
        }
        Ok(())
    }

    fn rest(&mut self) {
        self.end_stretch(Joint::Rest);
        self.next = Joint::Rest;
    }

    /// The stretch on which the ball goes on with this heading.
    fn head(&mut self, heading: Direction) -> Result<&mut Stretch> {
        if self.rolling().is_none_or(|stretch| stretch.heading != heading) {
            let (from, to, begin) = (self.ball, self.ball, self.next);
            self.stretches.try_reserve(1)?;
            self.stretches.push(Stretch { from, to, heading, begin, end: Joint::Bend });
            self.next = Joint::Bend;
        }
        Ok(self.rolling().expect("there is one now"))
    }

    fn end_stretch(&mut self, joint: Joint) {
        if let Some(stretch) = self.rolling() {
            stretch.end = joint;
        }
    }

    fn rolling(&mut self) -> Option<&mut Stretch> {
        self.stretches.last_mut().filter(|stretch| stretch.end == Joint::Bend)
    }
}

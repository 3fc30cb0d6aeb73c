//! Whole rolls at once, for the waves that do not count cells.
//!
//! A set of cells spreads along its runs by 1 cell, then by 2, 4, 8 and 16. Each step knows the cells at which
//! a run is that long.

use fearless_simd::Simd;

use super::SIDE;
use crate::fast::plane::SmallPlane;
use crate::level::Direction;

const STEPS: usize = SIDE.ilog2() as usize;

/// For each step, the cells whose next 2^step cells in one direction are all passes.
pub(super) struct Runs<P>([P; STEPS]);

/// Runs `$body` for each step that a plane needs, with `$far` the cells that it spreads by.
macro_rules! each_step {
    ($plane:ty, |$step:ident, $far:ident| $body:expr) => {
        each_step!(@ $plane, $step, $far, $body, 0 1 2 3 4)
    };
    (@ $plane:ty, $step:ident, $far:ident, $body:expr, $($index:literal)*) => {
        $(if 1 << $index < <$plane>::SIDE {
            const $far: usize = 1 << $index;
            let $step: usize = $index;
            $body
        })*
    };
}

impl<P> Runs<P> {
    #[cfg_attr(not(small_code), inline(always))]
    #[cfg_attr(small_code, inline(never), optimize(speed))]
    pub fn new<S: Simd>(passes: P, direction: Direction) -> Self
    where
        P: SmallPlane<S>,
    {
        let mut runs = [passes.behind(direction); STEPS];
        each_step!(P, |step, FAR| if step + 1 < STEPS {
            runs[step + 1] = runs[step] & runs[step].far_behind::<FAR>(direction);
        });
        Self(runs)
    }

    /// The cells from which one of `cells` lies in `direction`, with only passes between. That is the
    /// direction for which these runs were made.
    #[cfg_attr(not(small_code), inline(always))]
    #[cfg_attr(small_code, inline(never), optimize(speed))]
    pub fn behind<S: Simd>(&self, cells: P, direction: Direction) -> P
    where
        P: SmallPlane<S>,
    {
        let mut found = cells.behind(direction);
        each_step!(P, |step, FAR| found = found | self.0[step] & found.far_behind::<FAR>(direction));
        found
    }
}

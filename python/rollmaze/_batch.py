"""Solves many levels in one call."""

from typing import overload

from numpy.typing import ArrayLike

from . import _native
from ._arrays import as_bytes, as_cells
from ._generate import Levels
from ._names import Rules
from ._paths import Paths


@overload
def solve_batch(grids: Levels, *, threads: int | None = None) -> Paths: ...
@overload
def solve_batch(
    grids: ArrayLike,
    starts: ArrayLike,
    goals: ArrayLike,
    rules: Rules | int = Rules.NONE,
    *,
    maze: bool = False,
    threads: int | None = None,
) -> Paths: ...
def solve_batch(
    grids: Levels | ArrayLike,
    starts: ArrayLike | None = None,
    goals: ArrayLike | None = None,
    rules: Rules | int | None = None,
    *,
    maze: bool = False,
    threads: int | None = None,
) -> Paths:
    """Solve generated `Levels`, or a stack of boards, on all cores and without the GIL.

    `Levels` bring their own starts, goals and rules. A stack has the shape (n, rows, cols) and holds
    `Tile` bytes; with `maze`, 0 is open and any other value is a wall. `starts` and `goals` have the
    shape (n, 2), or are one cell for all.
    """
    if isinstance(grids, Levels):
        if maze or any(given is not None for given in (starts, goals, rules)):
            raise TypeError("Levels have their own starts, goals and rules: to change them, pass their tiles")
        return solve_batch(grids.tiles, grids.starts, grids.goals, grids.rules, threads=threads)
    if starts is None or goals is None:
        raise TypeError("a stack of boards needs starts and goals")
    stack = as_bytes(grids, 3, maze)
    cells = as_cells(starts, len(stack), "starts"), as_cells(goals, len(stack), "goals")
    flags = Rules.NONE if rules is None else rules
    return Paths._of(*_native.solve_batch(stack, *cells, flags, maze, threads))

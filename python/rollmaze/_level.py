"""A level, and the answers to its questions."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Cell
from ._names import Outcome, Rules

_MOST_CELLS_IN_A_NOTEBOOK = 128 * 128


class Level:
    """An immutable level. It copies `tiles`, which are nested lists or an array of `Tile` bytes.

    It shows as its picture in a notebook, and `str` gives it in the text format.
    """

    __slots__ = ("_board",)

    def __init__(self, tiles: ArrayLike, start: Cell, goal: Cell, rules: Rules | int = Rules.NONE) -> None:
        self._board = _native.Board(tiles, start, goal, rules, False)

    @classmethod
    def from_maze(cls, maze: ArrayLike, start: Cell, goal: Cell, rules: Rules | int = Rules.NONE) -> Level:
        """A level from a grid in which 0 is open and any other value is a wall."""
        return cls._of(_native.Board(maze, start, goal, rules, True))

    @classmethod
    def _of(cls, board: _native.Board) -> Level:
        level = cls.__new__(cls)
        level._board = board
        return level

    @property
    def tiles(self) -> NDArray[np.uint8]:
        """The tiles, as a read-only array."""
        return np.frombuffer(self._board.tiles(), np.uint8).reshape(self.shape)

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self._board.fields()[0]

    @property
    def start(self) -> tuple[int, int]:
        """Where the ball begins."""
        return self._board.fields()[1]

    @property
    def goal(self) -> tuple[int, int]:
        """The goal. `Tile.GOAL` tiles are further goals."""
        return self._board.fields()[2]

    @property
    def rules(self) -> Rules:
        """The variant of the game."""
        return Rules(self._board.fields()[3])

    def solve(self) -> Solution | None:
        """The best path, or None if the level is impossible."""
        best = self._board.solve()
        return None if best is None else Solution(*best, self)

    def solutions(self, limit: int) -> list[Solution]:
        """The first `limit` optimal solutions, in alphabetical order."""
        return [Solution(*found, self) for found in self._board.solutions(limit)]

    def replay(self, moves: str) -> Replay:
        """Play `moves`, in either case, from the start."""
        outcome, index, stops = self._board.replay(moves)
        return Replay(Outcome(outcome), index, tuple(map(Stop._make, stops)))

    def hints(self) -> Hints:
        """Every cell's best first move, and its cost to the goal."""
        letters, costs = self._board.hints()
        shape = self.shape
        return Hints(letters.view("U1").reshape(shape), costs[::2].reshape(shape), costs[1::2].reshape(shape))

    def analyze(self) -> Analysis:
        """Count the optimal solutions, the rests and the traps."""
        solutions, rests, traps, into_trap, marks = self._board.analyze()
        return Analysis(solutions, rests, traps, into_trap, marks.reshape(self.shape))

    def svg(self, route: str = "") -> str:
        """The board and its traps as an SVG picture, with `route` as numbered moves."""
        return self._board.svg(route)

    def _repr_svg_(self, route: str = "") -> str | None:
        rows, cols = self.shape
        return self.svg(route) if rows * cols <= _MOST_CELLS_IN_A_NOTEBOOK else None

    def __str__(self) -> str:
        return self._board.text()

    def __repr__(self) -> str:
        (rows, cols), start, goal, rules = self._board.fields()
        return f"<Level {rows} x {cols}, start {start}, goal {goal}, rules {rules}>"

    def __eq__(self, other: object) -> bool:
        return self._board == other._board if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._board)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tiles, self.start, self.goal, int(self.rules))


@dataclass(frozen=True)
class Solution:
    """A path to the goal. It shows as its picture in a notebook.

    Two are equal if their paths and distances are, whatever their levels.
    """

    path: str
    distance: int
    level: Level = field(repr=False, compare=False)

    @property
    def moves(self) -> int:
        """The number of moves."""
        return len(self.path)

    def _repr_svg_(self) -> str | None:
        return self.level._repr_svg_(self.path)


class Stop(NamedTuple):
    """Where the ball is after a move, and the distance so far."""

    cell: tuple[int, int]
    distance: int


@dataclass(frozen=True)
class Replay:
    """What came of a player's moves."""

    outcome: Outcome
    index: int
    """The index of the move that lost the ball or was refused, and else the number of moves."""
    stops: tuple[Stop, ...]
    """One for each move that was played, a losing one included."""


@dataclass(frozen=True, eq=False)
class Hints:
    """Maps in the shape of the level. Where no path leads to a goal they hold "", -1 and -1."""

    letters: NDArray[np.str_]
    distances: NDArray[np.int32]
    moves: NDArray[np.int32]


@dataclass(frozen=True, eq=False)
class Analysis:
    """What a designer asks of a level."""

    solutions: int
    """The number of optimal solutions. 2**64 - 1 stands for that many or more."""
    rests: int
    """The number of cells, goals apart, where the ball can be between moves."""
    traps: int
    """The number of rests from which no goal can be reached."""
    into_trap: str | None
    """The best path into a trap. It is "" if the level is impossible."""
    marks: NDArray[np.uint8] = field(repr=False)
    """A `Mark` for each cell."""

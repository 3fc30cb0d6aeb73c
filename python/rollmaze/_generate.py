"""Makes levels to order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._level import Level
from ._names import Rules
from ._paths import Paths

_DEFAULT: dict[str, Any] = _native.DEFAULT_SETTINGS | {"rules": Rules(_native.DEFAULT_SETTINGS["rules"])}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """What every level of a series has in common. A level depends only on these and its index."""

    size: tuple[int, int] = _DEFAULT["size"]
    walls: int | None = None
    """The exact number of walls. None is one cell in five."""
    floors: int = _DEFAULT["floors"]
    pits: int = _DEFAULT["pits"]
    rules: Rules | int = _DEFAULT["rules"]
    min_moves: int = _DEFAULT["min_moves"]
    max_moves: int | None = None
    """The range, both ends included, for the fewest moves that solve a level."""
    hardest: bool = _DEFAULT["hardest"]
    """Spend the whole effort on as many moves as can be found."""
    unique: bool = _DEFAULT["unique"]
    """Require exactly one optimal solution."""
    traps: bool | None = None
    """True requires a trap, and False requires none."""
    seed: int = _DEFAULT["seed"]
    effort: int | None = None
    """The most boards to try for one level. None is a few seconds' worth."""
    version: int = _DEFAULT["version"]
    """Name it if you keep a seed: a version always gives the same levels."""


_ANY_LEVEL = Settings()


@dataclass(frozen=True, eq=False)
class Levels:
    """Generated levels as arrays, with their best paths. Indexing gives a `Level`."""

    tiles: NDArray[np.uint8]
    starts: NDArray[np.int32]
    goals: NDArray[np.int32]
    rules: Rules
    best: Paths

    def __len__(self) -> int:
        return len(self.tiles)

    def __getitem__(self, index: int) -> Level:
        return Level(self.tiles[index], self.starts[index], self.goals[index], self.rules)


def generate(
    settings: Settings = _ANY_LEVEL,
    index: int = 0,
    *,
    progress: Callable[[int, int, int], object] | None = None,
) -> Level:
    """Make level number `index`.

    During long work, `progress` hears the tries so far, the effort and the moves of the best level
    so far. It cancels by raising.
    """
    return Level._of(_native.generate(settings, index, progress))


def generate_batch(settings: Settings, count: int, first: int = 0, *, threads: int | None = None) -> Levels:
    """Make `count` levels from index `first`, on all cores and without the GIL."""
    tiles, cells, best = _native.generate_batch(settings, count, first, threads)
    cells = cells.reshape(count, 2, 2)
    stack = tiles.reshape(count, *settings.size)
    return Levels(stack, cells[:, 0], cells[:, 1], Rules(settings.rules), Paths._of(*best))

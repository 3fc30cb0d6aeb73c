"""The answers of a batch."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Paths:
    """The best paths of many levels. An impossible one has a distance and moves of -1.

    The costs are int32, or int64 with a tile set, whose paths can be longer than 2**31.
    """

    distances: NDArray[np.signedinteger[Any]]
    moves: NDArray[np.signedinteger[Any]]
    letters: NDArray[np.uint8] = field(repr=False)
    """The ASCII letters of all the paths, one after the other."""

    @classmethod
    def _of(cls, costs: NDArray[np.uint32], letters: NDArray[np.uint8], are_wide: bool = False) -> "Paths":
        """In `costs`, the greatest uint32 stands for no path."""
        signed = (costs + np.uint32(1)).astype(np.int64) - 1 if are_wide else costs.view(np.int32)
        return cls(signed[::2], signed[1::2], letters)

    @property
    def solved(self) -> NDArray[np.bool_]:
        """Which levels can be solved."""
        return self.moves >= 0

    @cached_property
    def paths(self) -> list[str | None]:
        """Each path as a string, or None."""
        text = self.letters.tobytes().decode()
        ends = np.cumsum(self.moves.clip(0), dtype=np.int64).tolist()
        pairs = zip(ends, self.moves.tolist(), strict=True)
        return [text[end - moves : end] if moves >= 0 else None for end, moves in pairs]

    def __len__(self) -> int:
        return len(self.moves)

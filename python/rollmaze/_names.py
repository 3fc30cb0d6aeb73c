"""Names for the numbers of the C interface."""

import enum


class Rules(enum.IntFlag):
    """The variant of the game. With no flag it is The Maze III."""

    NONE = 0
    STOP_ON_GOAL = 1
    """The ball rolls over the goal, and wins only by coming to rest there."""
    FEWEST_MOVES = 2
    """Best means fewest moves, then least distance, then the smallest string."""
    OPEN_EDGES = 4
    """The border is no wall: a ball that rolls off the grid is lost."""


class Tile(enum.IntEnum):
    """A tile is one kind, joined by `|` with any of the no-exit flags."""

    ICE = 0
    WALL = 1
    FLOOR = 2
    PIT = 3
    GOAL = 4
    NO_EXIT_DOWN = 0x10
    NO_EXIT_LEFT = 0x20
    NO_EXIT_RIGHT = 0x40
    NO_EXIT_UP = 0x80


class Mark(enum.IntEnum):
    """What an analysis says of a cell."""

    NONE = 0
    REST = 1
    TRAP = 2


class Outcome(str, enum.Enum):
    """How a replay ended."""

    WON = "won"
    PLAYING = "playing"
    LOST = "lost"
    BLOCKED = "blocked"
    BAD_LETTER = "bad_letter"
    MOVE_AFTER_GOAL = "move_after_goal"

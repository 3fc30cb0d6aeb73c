"""Ctrl-C ends long work, which lets other threads run until then."""

import signal
import threading
import time
from functools import partial

import numpy as np
import pytest
from boards import painting, rocky
from isolation import run_alone

import rollmaze
from rollmaze import Level, Rules, Settings, Tile

SIDE = 16_000
START, GOAL = (4100, 4100), (SIDE - 1, SIDE - 1)
ENDLESS = Settings(hardest=True, effort=2**60)
# Each call below needs seconds of processor time to finish, or never does.
MOST_SECONDS = 1


def maze():
    """A wall divides it, so a search has to explore a whole half."""
    board = np.tile(rocky(500), (SIDE // 500, SIDE // 500))
    board[SIDE // 2] = 1
    board[START] = board[GOAL] = 0
    return board


def of_maze(function):
    return partial(function, maze(), START, GOAL)


def level():
    return Level(maze(), START, GOAL, Rules.STOP_ON_GOAL)


def batch_of(level, count):
    stack = [level.tiles] * count
    return partial(rollmaze.solve_batch, stack, level.start, rules=level.rules, tile_set=level.tile_set)


LONG_CALLS = {
    "has_path": lambda: of_maze(rollmaze.has_path),
    "shortest_distance": lambda: of_maze(rollmaze.shortest_distance),
    "find_shortest_way": lambda: of_maze(rollmaze.find_shortest_way),
    "solve": lambda: level().solve,
    "hints": lambda: level().hints,
    "analyze": lambda: level().analyze,
    "svg": lambda: level().svg,
    "str": lambda: level().__str__,
    "the search of solutions": lambda: partial(level().solutions, 1),
    "the listing of solutions": lambda: partial(
        Level(np.full((40, 40), Tile.FLOOR), (0, 0), (39, 39)).solutions, 2**60
    ),
    "replay on a small grid": lambda: partial(
        Level(np.zeros((2, 2000), int), (0, 0), (1, 1)).replay, "rl" * 1_000_000
    ),
    "solve on a small grid": lambda: painting(12).solve,
    "analyze on a small grid": lambda: painting(12).analyze,
    "solutions on a small grid": lambda: partial(painting(12).solutions, 1),
    "solve_batch of small grids": lambda: batch_of(painting(12), 4),
    "generate": lambda: partial(rollmaze.generate, ENDLESS),
    "generate_batch": lambda: partial(rollmaze.generate_batch, ENDLESS, 4, threads=2),
    "one board of solve_batch": lambda: partial(
        rollmaze.solve_batch, maze()[None], START, GOAL, Rules.STOP_ON_GOAL
    ),
}


def interrupt(name):
    call = LONG_CALLS[name]()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # A thread presses the key, which it can only do if the call lets go of the GIL.
    began = time.process_time()
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        call()
    ended = time.process_time()
    time.sleep(0.2)
    assert ended - began < MOST_SECONDS, "the work went on after the signal"
    assert time.process_time() - ended < 0.02, "the work goes on in the background"


@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c(name):
    run_alone(interrupt, name)

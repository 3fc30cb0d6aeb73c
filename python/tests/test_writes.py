"""A grid that changes during a call gives some answer or an error, and never a crash or a hang."""

import sys
import threading
from contextlib import contextmanager, suppress

import numpy as np
import pytest
from boards import rocky
from isolation import run_alone

from rollmaze import Level, LevelError, find_shortest_way, solve_batch


@contextmanager
def meanwhile(write):
    """Calls `write` over and over on another thread."""
    sys.setswitchinterval(1e-5)
    is_done = threading.Event()

    def repeat():
        while not is_done.is_set():
            write()

    writer = threading.Thread(target=repeat)
    writer.start()
    try:
        yield
    finally:
        is_done.set()
        writer.join()


def assert_is_path(path):
    assert path in (None, "impossible") or set(path) <= set("dlru")


def write_to_arrays(side):
    stack, goal = np.stack([rocky(side)] * 8), (side - 1, side - 1)
    inside, starts = stack[:, 1:-1], np.zeros((8, 2), np.int64)

    def write():
        inside[:] = inside[:, ::-1, ::-1]
        starts[:, 1] ^= 1

    with meanwhile(write):
        for _ in range(40_000 // side):
            for path in solve_batch(stack, starts, goal, threads=2).paths:
                assert_is_path(path)
            assert_is_path(find_shortest_way(stack[0], (0, 0), goal))
            assert Level(stack[0], (0, 0), goal).tiles.max() == 1


@pytest.mark.parametrize("side", [30, 300])
def test_arrays_that_change(side):
    run_alone(write_to_arrays, side)


def resize_lists():
    width = 100
    rows = [[0] * width for _ in range(4)]

    def write():
        row = rows.pop()
        rows.append(row)
        row.clear()
        row.extend([0] * width)

    calls = (
        lambda: find_shortest_way(rows, (0, 0), (0, 1)),
        lambda: find_shortest_way(tuple(rows), (0, 0), (0, 1)),
        lambda: Level(rows, (0, 0), (0, 1)).solve().path,
        lambda: solve_batch([rows], (0, 0), (0, 1)).paths[0],
    )
    with meanwhile(write):
        for call in calls * 5000 + calls[:1] * 300_000:
            with suppress(LevelError):
                assert call() == "r"


def test_lists_that_another_thread_resizes():
    run_alone(resize_lists)


def test_a_list_that_its_own_cell_empties():
    class Emptying:
        def __index__(self):
            row.clear()
            return 0

    row = [0, Emptying(), 0]
    with pytest.raises(LevelError, match="changed its shape"):
        find_shortest_way([row], (0, 0), (0, 2))

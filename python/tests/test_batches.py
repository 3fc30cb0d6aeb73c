import multiprocessing
import os
import pickle
import signal
import threading

import numpy as np
import pytest

import rollmaze
from rollmaze import Level, Rules, Settings, generate, generate_batch, solve_batch

SETTINGS = Settings(
    size=(7, 9), walls=10, floors=2, pits=1, rules=Rules.FEWEST_MOVES, min_moves=6, unique=True
)


def test_a_batch_gives_what_single_calls_give():
    mazes = (np.random.default_rng(1).random((5000, 6, 7)) < 0.25) * 7
    mazes[:, 0, 0] = mazes[:, 3, 4] = 0
    found = solve_batch(mazes, (0, 0), np.tile([3, 4], (5000, 1)), maze=True)
    expected = [Level.from_maze(maze, (0, 0), (3, 4)).solve() for maze in mazes]
    assert found.paths == [best and best.path for best in expected]
    assert found.distances.tolist() == [best.distance if best else -1 for best in expected]
    assert 0 < found.solved.sum() < len(found)
    assert solve_batch(mazes[:0], (0, 0), (0, 0)).paths == []


def test_a_bad_level_is_named():
    grids = np.zeros((5000, 3, 3), np.uint8)
    grids[[3210, 4999], 0, 0] = 1
    with pytest.raises(rollmaze.LevelError, match="level 3210: the start is on a wall"):
        solve_batch(grids, (0, 0), (2, 2))
    with pytest.raises(rollmaze.LevelError, match="shape"):
        solve_batch(grids, [(0, 0)] * 3, (2, 2))


def test_a_level_depends_only_on_its_index():
    levels = pickle.loads(pickle.dumps(generate_batch(SETTINGS, 600, first=40, threads=3)))
    assert list(levels) == [generate(SETTINGS, index) for index in range(40, 640)]
    assert levels.best.moves.min() >= 6 and levels[0].analyze().solutions == 1
    assert solve_batch(levels.tiles, levels.starts, levels.goals, levels.rules).paths == levels.best.paths
    assert (
        generate(Settings(traps=False)).analyze().traps == 0 < generate(Settings(traps=True)).analyze().traps
    )


def test_settings_that_fail():
    with pytest.raises(rollmaze.SettingsError, match="no room"):
        generate(Settings(walls=100))
    with pytest.raises(rollmaze.SettingsError, match="bad walls"):
        generate(Settings(walls=-1))
    with pytest.raises(rollmaze.EffortSpentError, match="level 0"):
        generate_batch(Settings(min_moves=70, effort=100), 10)
    with pytest.raises(ZeroDivisionError):
        generate(Settings(hardest=True), progress=lambda tries, effort, moves: tries / 0)


ENDLESS = Settings(hardest=True, effort=2**60)


@pytest.mark.parametrize(
    "work",
    [
        lambda: generate(ENDLESS),
        lambda: generate_batch(ENDLESS, 4),
        lambda: Level(np.full((40, 40), 2), (0, 0), (39, 39)).solutions(2**60),
    ],
)
def test_ctrl_c_interrupts_endless_work(work):
    killer = multiprocessing.get_context("fork").Process(
        target=lambda parent: threading.Event().wait(0.1) or os.kill(parent, signal.SIGINT),
        args=(os.getpid(),),
    )
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        killer.start()
        work()
    killer.join()
    signal.signal(signal.SIGINT, previous)


def paths_from(first):
    return generate_batch(SETTINGS, 300, first).best.paths


def test_forked_workers():
    expected = [paths_from(0), paths_from(300)]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(paths_from, [0, 300]).get(60) == expected

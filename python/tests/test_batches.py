import multiprocessing
import pickle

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


def test_generated_levels_keep_their_rules():
    levels = generate_batch(Settings(rules=Rules.STOP_ON_GOAL), 300)
    assert solve_batch(levels, threads=1).paths == levels.best.paths
    assert solve_batch(levels.tiles, levels.starts, levels.goals).paths != levels.best.paths
    with pytest.raises(TypeError, match="their own"):
        solve_batch(levels, rules=Rules.NONE)
    with pytest.raises(TypeError, match="needs starts and goals"):
        solve_batch(levels.tiles)


@pytest.mark.parametrize("threads", [0, -1])
def test_too_few_threads(threads):
    with pytest.raises(ValueError, match="threads must be at least 1"):
        solve_batch([[[0, 0]]], (0, 0), (0, 1), threads=threads)
    with pytest.raises(ValueError, match="threads must be at least 1"):
        generate_batch(SETTINGS, 1, threads=threads)


def test_a_batch_from_lists():
    boards = [[[0, 0], [0, 0]], [[0, 1], [0, 0]]]
    for stack in (boards, list(np.array(boards)), [boards[0], np.array(boards[1])]):
        assert solve_batch(stack, [[0, 0], np.array([1, 1])], range(1, -1, -1)).paths == ["d", "l"]
    with pytest.raises(rollmaze.LevelError, match="grid are ragged"):
        solve_batch([boards[0], [[0, 0]]], (0, 0), (0, 1))
    with pytest.raises(rollmaze.LevelError, match="starts are ragged"):
        solve_batch(boards, [(0, 0), (0,)], (1, 0))


def test_settings_that_fail():
    with pytest.raises(rollmaze.SettingsError, match="no room"):
        generate(Settings(walls=100))
    with pytest.raises(rollmaze.SettingsError, match="bad walls"):
        generate(Settings(walls=-1))
    with pytest.raises(rollmaze.EffortSpentError, match="level 0"):
        generate_batch(Settings(min_moves=70, effort=100), 10)
    with pytest.raises(ZeroDivisionError):
        generate(Settings(hardest=True), progress=lambda tries, effort, moves: tries / 0)


def paths_from(first):
    return generate_batch(SETTINGS, 300, first).best.paths


def test_forked_workers():
    expected = [paths_from(0), paths_from(300)]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(paths_from, [0, 300]).get(60) == expected

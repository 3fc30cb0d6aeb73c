import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import rollmaze
from rollmaze import Level, LevelError, Mark, Outcome, Rules, Tile, find_shortest_way

MAZE = [[0, 0, 0, 0, 0], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0], [0, 1, 0, 0, 1], [0, 1, 0, 0, 0]]
LEVEL = Level(MAZE, (4, 3), (0, 1))


@pytest.mark.parametrize("dtype", ["?", "i1", "u1", "i2", ">u2", "i4", "u4", "i8", ">i8", "u8"])
def test_any_integer_type_in_any_layout(dtype):
    array = np.array(MAZE, dtype)
    spread = np.ones((10, 15), dtype)
    spread[::2, ::3] = array
    unaligned = np.frombuffer(b"." + array.tobytes(), dtype, offset=1).reshape(5, 5)
    for grid in (
        array,
        unaligned,
        np.asfortranarray(array),
        spread[::2, ::3],
        array[::-1].copy()[::-1],
        list(array),
    ):
        assert find_shortest_way(grid, (4, 3), (0, 1)) == "lul"
        assert Level(grid, (4, 3), (0, 1)) == LEVEL
    assert Level([list(row) for row in array], (4, 3), (0, 1)) == LEVEL


@pytest.mark.parametrize("wall", [256, -1, -256, 2**40])
def test_no_value_is_truncated(wall):
    array = np.array(MAZE) * wall
    for grid in (array, array.tolist(), tuple(map(tuple, array.tolist()))):
        assert find_shortest_way(grid, (4, 3), (0, 1)) == "lul"
        assert Level.from_maze(grid, (4, 3), (0, 1)) == LEVEL
        with pytest.raises(LevelError, match="not a tile"):
            Level(grid, (4, 3), (0, 1))


@pytest.mark.parametrize(
    ("grid", "start", "error", "words"),
    [
        ([[0, 0.5]], (0, 0), TypeError, "float"),
        (np.zeros((2, 2)), (0, 0), TypeError, "float"),
        ([["0", "0"]], (0, 0), TypeError, "str"),
        ([[0, 0], [0]], (0, 0), LevelError, "ragged"),
        (((0, 0), (0,)), (0, 0), LevelError, "ragged"),
        (((0, 0), 0), (0, 0), LevelError, "ragged"),
        (((0, 0), (0, (0,))), (0, 0), LevelError, "ragged"),
        ([np.zeros(2, int), np.zeros(1, int)], (0, 0), LevelError, "ragged"),
        (((((0,),),),), (0, 0), LevelError, "dimensions"),
        ([], (0, 0), LevelError, "empty"),
        ([0, 0], (0, 0), LevelError, "dimensions"),
        (np.broadcast_to(0, (60000, 60000)), (0, 0), LevelError, "too large"),
        (MAZE, (-1, 0), LevelError, "start is outside"),
        (MAZE, (2**70, 0), LevelError, "start is outside"),
        (MAZE, (1, 0), LevelError, "start is on a wall"),
        (MAZE, (0.5, 0), TypeError, "float"),
        (MAZE, (0, 0, 0), TypeError, "pair"),
    ],
    ids=range(17),
)
def test_bad_input_names_its_cause(grid, start, error, words):
    for call in (find_shortest_way, Level):
        with pytest.raises(error, match=words):
            call(grid, start, (0, 1))


def test_unknown_rules():
    for rules in (32, -1, 2**40):
        with pytest.raises(LevelError, match="unknown flag"):
            Level(MAZE, (4, 3), (0, 1), rules)


def test_questions():
    best = LEVEL.solve()
    assert (best.path, best.distance, best.moves) == ("lul", 6, 3)
    assert Level(MAZE, (4, 3), (0, 1), Rules.STOP_ON_GOAL).solve() is None
    assert [solution.path for solution in LEVEL.solutions(10)] == ["lul", "ul"]
    assert LEVEL.replay("Uu") == rollmaze.Replay(Outcome.BLOCKED, 1, (((0, 3), 4),))
    hints = LEVEL.hints()
    assert (hints.letters[4, 3], hints.distances[4, 3], hints.moves[4, 3]) == ("l", 6, 3)
    assert (hints.letters[1, 0], hints.distances[1, 0], hints.distances[0, 1]) == ("", -1, 0)
    analysis = Level(np.zeros((5, 5), int), (2, 2), (3, 2)).analyze()
    assert (analysis.solutions, analysis.rests, analysis.traps, analysis.into_trap) == (1, 8, 6, "l")
    assert (analysis.marks == Mark.TRAP).sum() == 6
    assert Level([[Tile.FLOOR | Tile.NO_EXIT_RIGHT, Tile.ICE]], (0, 0), (0, 1)).solve() is None


def test_solutions_that_print_alike_are_equal():
    here, there = (Level([row], (0, 0), (0, 1)).solve() for row in ([0, 0], [0, 0, 1]))
    assert here.level != there.level
    assert (repr(here), here, hash(here)) == (repr(there), there, hash(there))
    assert here != Level([[0, 0, 0]], (0, 0), (0, 2)).solve()


def test_long_work_on_a_small_grid_gives_its_whole_answer():
    replay = Level(np.zeros((2, 50), int), (0, 0), (1, 1)).replay("rl" * 5000)
    assert (replay.index, len(replay.stops), replay.stops[-1]) == (10_000, 10_000, ((0, 0), 490_000))


def test_pictures():
    def numbers(shown):
        texts = ElementTree.fromstring(shown._repr_svg_()).iterfind(".//{*}text")
        return [text.text for text in texts if text.text.isdigit()]

    assert (numbers(LEVEL), numbers(LEVEL.solve())) == ([], ["1", "2", "3"])


def test_pickles():
    for value in (LEVEL, LEVEL.solve(), LEVEL.replay("ul"), rollmaze.Settings(rules=Rules.OPEN_EDGES)):
        data = pickle.dumps(value)
        assert pickle.loads(data) == value and hash(pickle.loads(data)) == hash(value)
        assert b"rollmaze._" not in data
    assert (pickle.loads(pickle.dumps(LEVEL.hints())).letters == LEVEL.hints().letters).all()
    assert pickle.loads(pickle.dumps(LEVEL.analyze())).solutions == 2


def test_pickles_of_the_first_release_load():
    best, levels = pickle.loads(Path(__file__).with_name("release_0_1.pickle").read_bytes())
    assert (best, best.level) == (LEVEL.solve(), LEVEL)
    assert rollmaze.solve_batch(levels).paths == levels.best.paths

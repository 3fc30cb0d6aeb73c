"""Levels with a game's own tiles."""

import dataclasses
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from boards import painting

import rollmaze
from rollmaze import USUAL_TILES, Level, LevelError, Mark, Outcome, Rules, Step, TileSpec, solve_batch

NAMES = ["wall", "ice", "gem", "gate"]
GRID = [[1, 3, 2], [1, 0, 1], [2, 1, 1]]
GAME = Level(GRID, (0, 0), rules=Rules.NO_GOAL, tile_set=NAMES, keys=2)
INTEGERS = ["i1", "u1", "i2", "u2", ">u2", "i4", "u4", "i8", ">i8", "u8"]


def row(*tiles, keys=0):
    """A row of these tiles from the start to the goal."""
    tile_set = list(dict.fromkeys(["ice", "wall", "pit", *tiles]))
    grid = [[0, *map(tile_set.index, tiles), 0]]
    return Level(grid, (0, 0), (0, len(tiles) + 1), tile_set=tile_set, keys=keys)


def test_a_name_becomes_the_sets_own_tile():
    assert [tile.becomes for tile in GAME.tile_set] == [None, None, 1, 0]
    gem = TileSpec(required=True, changes="enter", becomes="ice")
    described = [TileSpec(entry=["block"] * 4), {}, gem, {"changes": "leave", "becomes": np.int8(0)}]
    assert gem == USUAL_TILES["gem"]
    for tile_set in (described, GAME.tile_set, iter(NAMES)):
        assert Level(GRID, (0, 0), (2, 2), Rules.NO_GOAL, tile_set=tile_set, keys=2) == GAME


def test_every_usual_tile_comes_back_as_it_went_in():
    names = list(USUAL_TILES)
    for name, tile in zip(names, Level([[0]], (0, 0), (0, 0), tile_set=names).tile_set, strict=True):
        assert dataclasses.replace(tile, becomes=tile.changes and names[tile.becomes]) == USUAL_TILES[name]
    corner = TileSpec(entry=("block", "down", "block", "right"), no_exit=("up", "left"))
    assert corner == USUAL_TILES["corner-down-right"] == eval(repr(corner))
    with pytest.raises(dataclasses.FrozenInstanceError):
        corner.goal = True


@pytest.mark.parametrize(
    ("tile", "error", "words"),
    [
        ("gems", LevelError, "did you mean 'gem'"),
        ("gate", LevelError, "becomes 'wall', which is not in the tile set"),
        (3, TypeError, "not of type int"),
        ({"entry": "bounce"}, LevelError, "`entry` cannot hold 'bounce'"),
        ({"entry": ["stop"]}, LevelError, "list of four"),
        ({"no_exit": ["north"]}, LevelError, "`no_exit` cannot hold 'north'"),
        ({"goal": "no"}, LevelError, "`goal` cannot hold 'no'"),
        ({"requird": True}, LevelError, "'requird'"),
        ({"changes": "enter"}, LevelError, "both `changes` and `becomes`"),
        ({"changes": "enter", "becomes": 2**32}, LevelError, "not 4294967296"),
        ({"changes": "enter", "becomes": 2}, LevelError, "becomes an id that is not in"),
        ({"changes": "enter", "becomes": 1}, LevelError, "back into itself"),
        ({"required": True}, LevelError, "never changes"),
        ("portal", LevelError, "exactly two cells"),
    ],
    ids=range(14),
)
def test_a_bad_tile_is_named(tile, error, words):
    for call, grid in ((Level, [[0, 1]]), (solve_batch, [[[0, 1]]])):
        with pytest.raises(error, match=words + r".*\(tile 1\)"):
            call(grid, (0, 0), (0, 0), tile_set=["ice", tile])


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"tile_set": []}, LevelError, "1 to 65,536"),
        ({"tile_set": ["ice"] * 65537}, LevelError, "1 to 65,536"),
        ({"tile_set": "ice"}, TypeError, "a list"),
        ({"tile_set": {"ice", "wall"}}, TypeError, "in the order of its ids"),
        ({"keys": -1}, LevelError, "keys must be 0 to 4294967295, not -1"),
        ({"keys": 2**32}, LevelError, "keys must be"),
        ({"rules": Rules.NO_GOAL}, LevelError, "needs a tile set"),
        ({"rules": Rules.WRAP_EDGES | Rules.OPEN_EDGES}, LevelError, "both be open and wrap"),
    ],
    ids=range(8),
)
def test_bad_options_name_their_cause(options, error, words):
    for call, grid in ((Level, [[0, 0]]), (solve_batch, [[[0, 0]]])):
        with pytest.raises(error, match=words):
            call(grid, (0, 0), (0, 1), **options)


def test_only_the_rule_makes_the_goal_optional():
    assert GAME.goal is None
    with pytest.raises(TypeError, match="NO_GOAL"):
        Level(GRID, (0, 0), tile_set=NAMES)


@pytest.mark.parametrize("unused", [0, 300])
@pytest.mark.parametrize("dtype", INTEGERS)
def test_ids_of_any_integer_type(dtype, unused):
    array, options = np.array(GRID, dtype), {"rules": Rules.NO_GOAL, "tile_set": NAMES + ["pit"] * unused}
    for grid in (array, np.asfortranarray(array), array.tolist(), list(array)):
        level = Level(grid, (0, 0), **options)
        assert (level.tiles.tolist(), level.solve()) == (GRID, GAME.solve())
        assert solve_batch([grid], (0, 0), **options).paths == [GAME.solve().path]


def test_the_greatest_id():
    tile_set = ["gem"] * 65535 + ["ice"]
    level = Level([[65535, 256, 0]], (0, 0), rules=Rules.NO_GOAL, tile_set=tile_set)
    assert level.play("r").level.tiles.tolist() == [[65535] * 3]
    assert level.analyze().marks.shape == (1, 3)
    assert pickle.loads(pickle.dumps(level)) == level


@pytest.mark.parametrize("count", [3, 300])
@pytest.mark.parametrize("wrong", [300, 512, 65536, -1, -65536, 2**40])
def test_no_id_is_truncated(count, wrong):
    for grid in ([[0, wrong]], np.array([[0, wrong]])):
        for call, tiles in ((Level, grid), (solve_batch, [grid])):
            with pytest.raises(LevelError, match=rf"not in the tile set \(tile {wrong}\)"):
                call(tiles, (0, 0), (0, 0), tile_set=["ice"] * count)


def test_a_negative_byte_is_no_id():
    with pytest.raises(LevelError, match=r"\(tile -1\)"):
        Level(np.array([[0, -1]], np.int8), (0, 0), (0, 0), tile_set=["ice"] * 256)


def test_keys():
    assert [bool(row("door", "door", keys=keys).solve()) for keys in (1, 2)] == [False, True]
    doors = row("door", "door")
    options = {"starts": doors.start, "goals": doors.goal, "tile_set": doors.tile_set}
    assert solve_batch([doors.tiles] * 3, keys=[2, 0, 2**32 - 1], **options).distances.tolist() == [3, -1, 3]
    assert solve_batch([doors.tiles] * 2, keys=2, **options).paths == ["r", "r"]


def test_the_costs_of_a_batch_have_room_for_any_path():
    found = solve_batch([GRID], (0, 0), rules=Rules.NO_GOAL, tile_set=NAMES)
    assert found.distances.dtype == found.moves.dtype == np.int64
    # A real path of that length takes too long to find.
    costs = np.array([2**32 - 2, 7, 2**32 - 1, 2**32 - 1], np.uint32)
    assert rollmaze.Paths._of(costs, found.letters, are_wide=True).distances.tolist() == [2**32 - 2, -1]


def test_a_move_step_by_step():
    tile_set = ["ice", "wall", "key", "portal"]
    level = Level([[0, 2, 3, 1, 0, 3]], (0, 0), (0, 4), Rules.WRAP_EDGES, tile_set=tile_set)
    steps, outcome, after = level.play("L")
    assert steps[:2] == (Step("wrap", (0, 5), "l", None), Step("jump", (0, 2), None, None))
    assert steps[2:4] == (Step("enter", (0, 1), "l", None), Step("change", (0, 1), None, 0))
    assert (outcome, after) == (Outcome.ENDLESS, None)
    assert level.replay("l") == rollmaze.Replay(Outcome.ENDLESS, 0, (((0, 0), 0),))


def test_a_move_gives_the_level_as_it_then_is():
    level = row("key", "gate", "floor")
    _, outcome, after = level.play("r")
    assert (outcome, after.start, after.keys) == (Outcome.PLAYING, (0, 3), 1)
    assert (after.tiles.tolist(), level.tiles.tolist()) == ([[0, 0, 1, 5, 0]], [[0, 3, 4, 5, 0]])
    assert after.play("l") == ((), Outcome.BLOCKED, after)
    won = after.play("r")
    assert (won.outcome, won.level.play("l").outcome) == (Outcome.WON, Outcome.MOVE_AFTER_GOAL)
    assert row("pit").play("r")[1:] == (Outcome.LOST, None)
    assert pickle.loads(pickle.dumps(won)) == won
    for move in ("", "x", "rr", "é"):
        with pytest.raises(ValueError, match="one of the letters"):
            level.play(move)


def test_hints_need_tiles_that_stay():
    assert row("arrow-right", "floor").hints().moves.tolist() == [[2, 2, 1, 0]]
    with pytest.raises(LevelError, match="solve from the current position"):
        GAME.hints()


def test_a_cell_that_is_a_trap_only_with_a_gem_left():
    level = Level([[1, 0, 2, 3, 0]], (0, 1), (0, 4), tile_set=["ice", "gem", "ledge-right", "floor"])
    assert level.analyze().marks.tolist() == [[Mark.REST, Mark.REST, Mark.NONE, Mark.MIXED, Mark.TRAP]]


def test_a_memory_limit():
    level = painting(3)
    for question in (
        level.solve,
        level.analyze,
        lambda **limit: level.solutions(1, **limit),
        lambda **limit: solve_batch(
            [level.tiles], (0, 0), None, level.rules, tile_set=level.tile_set, **limit
        ),
    ):
        with pytest.raises(rollmaze.MemoryLimitError, match="max_memory") as caught:
            question(max_memory=100)
        assert isinstance(caught.value, MemoryError)
        assert question(max_memory=1 << 24)
        with pytest.raises(ValueError, match="max_memory must be"):
            question(max_memory=0)


def test_a_level_is_a_value():
    options = {"start": (0, 0), "rules": Rules.NO_GOAL}
    others = [
        Level(GRID, tile_set=NAMES, **options),
        Level(GRID, tile_set=[*NAMES, "pit"], keys=2, **options),
    ]
    assert len({GAME, *others}) == 3
    for value in (GAME, GAME.solve(), USUAL_TILES["gate"]):
        data = pickle.dumps(value)
        assert pickle.loads(data) == value and hash(pickle.loads(data)) == hash(value)
        assert b"rollmaze._" not in data and b"_hash" not in data
    assert rollmaze.parse(str(GAME)) == GAME
    assert repr(GAME) == "<Level 3 x 3, start (0, 0), no goal, rules 16, tile set of 4, keys 2>"
    texts = {text.text for text in ElementTree.fromstring(GAME.solve()._repr_svg_()).iterfind(".//{*}text")}
    assert {"gem", "gate", "1"} <= texts and "G" not in texts

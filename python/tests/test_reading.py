import pickle

import pytest

import rollmaze
from rollmaze import Rules

LEVEL = rollmaze.parse(".G...\n##..#\n.....\n.#..#\n.#.S.\n")


def test_reading(tmp_path):
    assert rollmaze.parse(str(LEVEL)) == LEVEL
    assert (
        rollmaze.parse("@ W\n", goal=(0, 1), legend={"@": "start", " ": "ice", "W": "wall"}).solve().path
        == "r"
    )
    file = tmp_path / "levels.txt"
    file.write_text(str(LEVEL), encoding="utf-16")
    assert rollmaze.read(file, rules=Rules.FEWEST_MOVES).solve().path == "ul"
    file.write_text(str(LEVEL) * 2)
    assert rollmaze.read_all(str(file)) == [LEVEL, LEVEL]
    with pytest.raises(rollmaze.ReadError, match="read_all"):
        rollmaze.read(file)
    with pytest.raises(FileNotFoundError, match="missing"):
        rollmaze.read(tmp_path / "missing")
    with pytest.raises(rollmaze.ReadError, match="unknown character.*legend=") as caught:
        rollmaze.parse("S..\n.?G")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.line, copy.column, str(copy)) == (2, 2, str(caught.value))

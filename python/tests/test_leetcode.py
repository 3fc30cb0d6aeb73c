import json
import os
from pathlib import Path

import numpy as np
import pytest

from rollmaze import find_shortest_way, has_path, shortest_distance

MAZE = [[0, 0, 0, 0, 0], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0], [0, 1, 0, 0, 1], [0, 1, 0, 0, 0]]


def test_the_ball_drops_into_a_hole():
    assert find_shortest_way(MAZE, [4, 3], [0, 1]) == "lul"
    assert find_shortest_way(maze=MAZE, ball=(4, 3), hole=np.array([3, 0])) == "impossible"


def test_the_ball_must_stop_on_a_destination():
    assert has_path(maze=MAZE, start=[4, 3], destination=[0, 0]) is True
    assert shortest_distance(maze=MAZE, start=[4, 3], destination=[0, 0]) == 7
    assert has_path(MAZE, [4, 3], [0, 1]) is False
    assert shortest_distance(MAZE, [4, 3], [0, 1]) == -1
    assert (has_path(MAZE, [0, 1], [0, 1]), shortest_distance(MAZE, [0, 1], [0, 1])) == (True, 0)


@pytest.mark.skipif(
    "ROLLMAZE_LEVELS" not in os.environ and os.environ.get("CI") != "true",
    reason="ROLLMAZE_LEVELS does not name the folder of public levels",
)
@pytest.mark.parametrize(
    ("problem", "solve"), [(490, has_path), (505, shortest_distance), (499, find_shortest_way)]
)
def test_published_answers(problem, solve):
    assert "ROLLMAZE_LEVELS" in os.environ, "in CI, ROLLMAZE_LEVELS must name the folder of public levels"
    lines = Path(os.environ["ROLLMAZE_LEVELS"], "leetcode.jsonl").read_text().splitlines()
    cases = [case for case in map(json.loads, lines) if case["problem"] == problem]
    assert cases
    for case in cases:
        assert solve(case["maze"], case["start"], case["goal"]) == case["expected"]

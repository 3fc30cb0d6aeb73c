"""Levels of published games, and random tile sets, with known answers."""

import json
import os
from pathlib import Path

import pytest

import rollmaze
from rollmaze import Level, Outcome


@pytest.fixture(params=["games.jsonl", "tile_sets.jsonl"])
def file(request):
    folder = os.environ.get("ROLLMAZE_LEVELS")
    if folder is None:
        assert os.environ.get("CI") != "true", "CI may not skip the public levels: set ROLLMAZE_LEVELS"
        pytest.skip("ROLLMAZE_LEVELS does not name the folder of public levels")
    return Path(folder, request.param)


@pytest.fixture
def cases(file):
    def level(case):
        fields = (case.get(name) for name in ("tiles", "start", "goal", "rules"))
        return Level(*fields, tile_set=case["tile_set"], keys=case.get("keys", 0))

    return [(level(case), case) for case in map(json.loads, file.read_text().splitlines())]


def test_the_answers(cases):
    for level, case in cases:
        best = level.solve()
        found = {name: best and getattr(best, name) for name in ("path", "distance", "moves")}
        if "rests" in case:
            analysis = level.analyze()
            found |= {name: getattr(analysis, name) for name in ("solutions", "rests", "traps")}
            assert len(level.solutions(5)) == min(5, case["solutions"])
        assert case | found == found | case

        options = {"tile_set": case["tile_set"], "keys": level.keys}
        batch = rollmaze.solve_batch(level.tiles[None], level.start, level.goal, level.rules, **options)
        assert (batch.paths, batch.distances[0]) == ([found["path"]], best.distance if best else -1)


def test_playing_the_best_path_wins(cases):
    for level, _ in cases:
        if not (best := level.solve()) or not best.path:
            continue
        outcomes, distance = [], 0
        for move in best.path:
            steps, outcome, level = level.play(move)
            outcomes.append(outcome)
            distance += sum(step.heading is not None for step in steps)
        assert (outcomes, distance) == ([Outcome.PLAYING] * (best.moves - 1) + [Outcome.WON], best.distance)


def test_files_give_the_same_levels(file, cases):
    levels = [level for level, _ in cases]
    assert rollmaze.read_all(file) == levels
    assert [rollmaze.parse(str(level)) for level in levels] == levels

"""Times the installed package beside the usual heapq solution, and prints the ratios."""

import heapq
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import starmap
from typing import Any

import numpy as np

import rollmaze

# Calls, each with the arguments of its many cases.
Work = list[tuple[Callable[..., object], list[Any]]]


def heapq_solution(maze: list[list[int]], ball: Sequence[int], hole: Sequence[int]) -> str:
    rows, cols, goal = len(maze), len(maze[0]), (hole[0], hole[1])
    heap, done = [(0, "", ball[0], ball[1])], set()
    while heap:
        distance, path, row, col = heapq.heappop(heap)
        if (row, col) == goal:
            return path
        if (row, col) in done:
            continue
        done.add((row, col))
        for letter, down, right in (("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0)):
            r, c, rolled = row, col, distance
            while 0 <= r + down < rows and 0 <= c + right < cols and not maze[r + down][c + right]:
                r, c, rolled = r + down, c + right, rolled + 1
                if (r, c) == goal:
                    break
            if (r, c) not in done:
                heapq.heappush(heap, (rolled, path + letter, r, c))
    return "impossible"


def seconds(run: Callable[[], object], rounds: int = 7) -> float:
    def once() -> float:
        began = time.perf_counter()
        run()
        return time.perf_counter() - began

    return min(once() for _ in range(rounds))


def draw(count: int, side: int) -> tuple[Any, Any, Any]:
    """Boards with 20% walls, and a start and a goal anywhere."""
    rng = np.random.default_rng(side)
    mazes = (rng.integers(5, size=(count, side, side), dtype=np.uint8) == 0).view(np.uint8)
    starts, goals = rng.integers(side, size=(2, count, 2))
    for cells in (starts, goals):
        mazes[np.arange(count), cells[:, 0], cells[:, 1]] = 0
    return mazes, starts, goals


def call_all(call: Callable[..., object], cases: list[Any]) -> list[object]:
    return list(starmap(call, cases))


def microseconds_each(work: Work) -> str:
    times = (seconds(partial(call_all, call, inputs), 3) / len(inputs) * 1e6 for call, inputs in work)
    return " | ".join(f"{each:.1f}" for each in times)


def single_calls() -> None:
    print("| board | given as | rollmaze, µs | heapq, µs | ratio |\n|---|---|--:|--:|--:|")
    for side, count in ((8, 2000), (30, 1000), (300, 10)):
        mazes, starts, goals = draw(count, side)
        cells = starts.tolist(), goals.tolist()
        usual = partial(call_all, heapq_solution, list(zip(mazes.tolist(), *cells, strict=True)))
        expected, theirs = usual(), seconds(usual, 3) / count * 1e6
        forms = {"uint8 array": mazes, "int64 array": mazes.astype(np.int64), "nested lists": mazes.tolist()}
        for name, grids in forms.items():
            run = partial(call_all, rollmaze.find_shortest_way, list(zip(grids, *cells, strict=True)))
            assert run() == expected
            ours = seconds(run) / count * 1e6
            print(f"| {side} x {side} | {name} | {ours:.2f} | {theirs:.0f} | {theirs / ours:.0f} |")


def questions() -> None:
    print("\n| board | `Level` | `solve` | `replay` | `hints` | `analyze` | `parse` |\n|---|" + "--:|" * 6)
    for side, count in ((8, 2000), (30, 1000), (1000, 3)):
        cases = list(zip(*draw(count, side), strict=True))
        levels = [rollmaze.Level(*case) for case in cases]
        played = [(level, best.path) for level in levels if (best := level.solve())]
        alone = [(level,) for level in levels]
        work: Work = [
            (rollmaze.Level, cases),
            (rollmaze.Level.solve, alone),
            (rollmaze.Level.replay, played),
            (rollmaze.Level.hints, alone),
            (rollmaze.Level.analyze, alone),
            (rollmaze.parse, [(str(level),) for level in levels]),
        ]
        print(f"| {side} x {side}, µs | {microseconds_each(work)} |")


def games() -> None:
    print("\n| 8 x 8 with three gems, µs | `Level` | `solve` | `play` |\n|---|" + "--:|" * 3)
    mazes, starts, _ = draw(2000, 8)
    rng = np.random.default_rng(0)
    for maze in mazes:
        maze.flat[rng.choice(np.flatnonzero(maze == 0), 3, replace=False)] = 2
    names = ["ice", "wall", "gem"]
    specs = [rollmaze.USUAL_TILES[name] for name in names]
    forms: dict[str, tuple[Any, Sequence[str | rollmaze.TileSpec]]] = {
        "uint8 array, names": (mazes, names),
        "uint8 array, `TileSpec`s": (mazes, specs),
        "int64 array, names": (mazes.astype(np.int64), names),
        "nested lists, names": (mazes.tolist(), names),
    }
    for name, (grids, tile_set) in forms.items():
        make = partial(rollmaze.Level, rules=rollmaze.Rules.NO_GOAL, tile_set=tile_set)
        cases = list(zip(grids, starts.tolist(), strict=True))
        levels = list(starmap(make, cases))
        work: Work = [
            (make, cases),
            (rollmaze.Level.solve, [(level,) for level in levels]),
            (rollmaze.Level.play, [(level, "r") for level in levels]),
        ]
        print(f"| {name} | {microseconds_each(work)} |")


def batches() -> None:
    print("\n| batch | one thread, µs a level | two threads | ratio |\n|---|--:|--:|--:|")
    count = 200_000
    runs: dict[str, Callable[..., object]] = {
        "`solve_batch`, 30 x 30": partial(rollmaze.solve_batch, *draw(count, 30)),
        "`generate_batch`, defaults": partial(rollmaze.generate_batch, rollmaze.Settings(), count),
    }
    for name, run in runs.items():
        one, two = (seconds(partial(run, threads=threads)) / count * 1e6 for threads in (1, 2))
        print(f"| {name} | {one:.2f} | {two:.2f} | {one / two:.2f} |")


if __name__ == "__main__":
    single_calls()
    questions()
    games()
    batches()

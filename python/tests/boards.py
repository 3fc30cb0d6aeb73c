"""Large boards and hard levels for the tests."""

import numpy as np

from rollmaze import Level, Rules, TileSpec


def rocky(side):
    """One cell in five is a wall. The top row and the bottom row are clear."""
    board = (np.random.default_rng(side).integers(5, size=(side, side), dtype=np.uint8) == 0).view(np.uint8)
    board[[0, -1]] = 0
    return board


def painting(side):
    """A small level with a vast number of positions: floor, all of which is to be painted."""
    tile_set = ["floor", TileSpec(entry="stop", required=True, changes="enter", becomes="floor")]
    return Level(np.ones((side, side), np.uint8), (0, 0), rules=Rules.NO_GOAL, tile_set=tile_set)

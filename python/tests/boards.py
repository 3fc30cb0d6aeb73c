"""Large boards for the tests."""

import numpy as np


def rocky(side):
    """One cell in five is a wall. The top row and the bottom row are clear."""
    board = (np.random.default_rng(side).integers(5, size=(side, side), dtype=np.uint8) == 0).view(np.uint8)
    board[[0, -1]] = 0
    return board

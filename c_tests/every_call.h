/* Makes every call on a level, for the tests that vary what is around the calls. */
#ifndef EVERY_CALL_H
#define EVERY_CALL_H

#include "check.h"

/* Checks that the answers agree with each other, and returns the best path's distance, or -1. */
static inline long every_call(const rollmaze_level *level) {
    const size_t cells = level->rows * level->cols, start = level->start_row * level->cols + level->start_col;
    char *path = malloc(cells), *other = malloc(cells);
    uint8_t *marks = malloc(cells);
    rollmaze_cost *costs = malloc(cells * sizeof *costs), cost;
    rollmaze_replay replay;
    rollmaze_analysis analysis;
    CHECK(path && other && marks && costs);

    const rollmaze_status status = rollmaze_level_solve(level, path, cells, &cost);
    CHECK(status >= 0);
    CHECK(rollmaze_level_replay(level, path, cost.moves, NULL, 0, &replay) == ROLLMAZE_OK);
    CHECK((replay.outcome == ROLLMAZE_OUTCOME_WON) == (status == ROLLMAZE_OK));
    CHECK(rollmaze_level_hints(level, other, cells, costs, cells) == ROLLMAZE_OK && other[start] == path[0]);
    CHECK(costs[start].distance == (status == ROLLMAZE_OK ? cost.distance : ROLLMAZE_NO_PATH));
    CHECK(rollmaze_level_analyze(level, marks, cells, other, cells, &analysis) == ROLLMAZE_OK);
    CHECK((analysis.solutions > 0) == (status == ROLLMAZE_OK));
    CHECK(rollmaze_level_solutions(level, other, 1, cells, NULL, NULL) == status);
    CHECK(analysis.solutions != 1 || strcmp(other, path) == 0);

    free(path);
    free(other);
    free(marks);
    free(costs);
    return status == ROLLMAZE_OK ? (long)cost.distance : -1;
}

/* Walls on about one cell in five, and the two far corners open. */
static inline void scatter_walls(uint8_t *tiles, size_t cells, uint32_t seed) {
    for (size_t cell = 0; cell < cells; cell++) {
        seed = seed * 1664525u + 1013904223u;
        tiles[cell] = cell != 0 && cell != cells - 1 && seed >> 24 < 50;
    }
}

#endif

/* What the C and C++ tests share. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <rollmaze.h>

#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition);                \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

/* From (4,3) to (0,1), "lul" and "ul" both roll 6 cells. (3,0) is out of reach. */
static const uint8_t MAZE[25] = {
    0, 0, 0, 0, 0,
    1, 1, 0, 0, 1,
    0, 0, 0, 0, 0,
    0, 1, 0, 0, 1,
    0, 1, 0, 0, 0,
};

static inline rollmaze_level level_of(const uint8_t *tiles, size_t rows, size_t cols,
                                      size_t start_row, size_t start_col, size_t goal_row,
                                      size_t goal_col) {
    rollmaze_level level = {sizeof level, 0, tiles, rows, cols, start_row, start_col,
                            goal_row, goal_col, 0, NULL, NULL, 0, 0, 0, 0};
    return level;
}

static inline rollmaze_level maze_level(void) { return level_of(MAZE, 5, 5, 4, 3, 0, 1); }

/* Whether the status is the one expected, and its message has a word that names the cause. */
static inline int is_error(rollmaze_status status, rollmaze_status expected, const char *word) {
    return status == expected && strstr(rollmaze_status_message(status), word) != NULL;
}

/* One corridor that snakes down a grid of 3 columns, from (0,0). */
static inline void fill_zigzag(uint8_t *tiles, size_t rows) {
    for (size_t cell = 0; cell < 3 * rows; cell++) {
        size_t row = cell / 3;
        tiles[cell] = row % 2 == 1 && cell % 3 != (row % 4 == 1 ? 2u : 0u);
    }
}

#endif

/* rollmaze_solve: the examples, every status and every buffer case. */
#include "check.h"

static char path[64];
static rollmaze_cost cost;

static rollmaze_status solve(const uint8_t *grid, size_t rows, size_t cols, size_t start_row,
                             size_t start_col, size_t goal_row, size_t goal_col) {
    memset(path, 'x', sizeof path);
    cost.distance = cost.moves = 99;
    rollmaze_status status = rollmaze_solve(grid, rows, cols, start_row, start_col, goal_row,
                                            goal_col, path, sizeof path, &cost);
    CHECK(status == ROLLMAZE_OK || (path[0] == 0 && cost.distance == 0 && cost.moves == 0));
    return status;
}

static int found(const char *letters, uint32_t distance) {
    return strcmp(path, letters) == 0 && cost.distance == distance && cost.moves == strlen(letters);
}

static void examples(void) {
    const uint8_t pillar[9] = {0, 0, 0, 0, 255, 0, 0, 0, 0};
    const uint8_t corner[12] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0};
    CHECK(solve(MAZE, 5, 5, 4, 3, 0, 1) == ROLLMAZE_OK && found("lul", 6));
    CHECK(solve(MAZE, 5, 5, 4, 3, 3, 0) == ROLLMAZE_IMPOSSIBLE);
    CHECK(solve(MAZE, 5, 5, 2, 2, 2, 2) == ROLLMAZE_OK && found("", 0));
    CHECK(solve(pillar, 3, 3, 2, 0, 0, 2) == ROLLMAZE_OK && found("ru", 4));
    CHECK(solve(corner, 2, 2, 0, 0, 1, 1) == ROLLMAZE_OK && found("dr", 2));
    CHECK(solve(corner, 4, 3, 0, 0, 1, 1) == ROLLMAZE_OK && found("drdlu", 8));
    CHECK(solve(corner, 1, 1, 0, 0, 0, 0) == ROLLMAZE_OK && found("", 0));
}

static void bad_input(void) {
    CHECK(is_error(solve(NULL, 5, 5, 0, 0, 0, 1), ROLLMAZE_ERROR_NULL_GRID, "NULL"));
    CHECK(is_error(solve(MAZE, 0, 5, 0, 0, 0, 1), ROLLMAZE_ERROR_EMPTY_GRID, "empty"));
    CHECK(is_error(solve(MAZE, 5, 0, 0, 0, 0, 1), ROLLMAZE_ERROR_EMPTY_GRID, "empty"));
    const size_t half = (size_t)1 << (4 * sizeof(size_t));
    const size_t too_large[][2] = {{65536, 1},    {1, 65536},   {16384, 16385},
                                   {65535, 4097}, {half, half}, {SIZE_MAX, SIZE_MAX}};
    for (size_t i = 0; i < COUNT(too_large); i++) {
        rollmaze_status status = solve(MAZE, too_large[i][0], too_large[i][1], 0, 0, 0, 0);
        CHECK(is_error(status, ROLLMAZE_ERROR_GRID_TOO_LARGE, "too large"));
    }
    CHECK(is_error(solve(MAZE, 5, 5, 5, 0, 0, 1), ROLLMAZE_ERROR_START_OUTSIDE, "start is outside"));
    CHECK(is_error(solve(MAZE, 5, 5, 0, half, 0, 1), ROLLMAZE_ERROR_START_OUTSIDE, "start"));
    CHECK(is_error(solve(MAZE, 5, 5, 0, 0, 0, 5), ROLLMAZE_ERROR_GOAL_OUTSIDE, "goal is outside"));
    CHECK(is_error(solve(MAZE, 5, 5, 0, 0, SIZE_MAX, 0), ROLLMAZE_ERROR_GOAL_OUTSIDE, "goal"));
    CHECK(is_error(solve(MAZE, 5, 5, 1, 0, 0, 1), ROLLMAZE_ERROR_START_ON_WALL, "start is on a wall"));
    CHECK(is_error(solve(MAZE, 5, 5, 1, 0, 1, 0), ROLLMAZE_ERROR_START_ON_WALL, "wall"));
    CHECK(is_error(solve(MAZE, 5, 5, 0, 0, 1, 1), ROLLMAZE_ERROR_GOAL_ON_WALL, "goal is on a wall"));
}

static void buffers(void) {
    for (size_t capacity = 0; capacity <= 5; capacity++) {
        memset(path, 'x', sizeof path);
        rollmaze_status status = rollmaze_solve(MAZE, 5, 5, 4, 3, 0, 1, path, capacity, &cost);
        CHECK(status == (capacity < 4 ? ROLLMAZE_ERROR_BUFFER_TOO_SMALL : ROLLMAZE_OK));
        CHECK(cost.distance == 6 && cost.moves == 3);
        CHECK(memcmp(path, capacity == 0 ? "xxxxx" : capacity < 4 ? "\0xxxx" : "lul\0x", 5) == 0);
    }
    CHECK(rollmaze_solve(MAZE, 5, 5, 4, 3, 0, 1, NULL, 0, &cost) == ROLLMAZE_OK && cost.moves == 3);
    CHECK(rollmaze_solve(MAZE, 5, 5, 4, 3, 3, 0, NULL, 0, NULL) == ROLLMAZE_IMPOSSIBLE);
    CHECK(rollmaze_solve(MAZE, 5, 5, 4, 3, 0, 1, path, SIZE_MAX, NULL) == ROLLMAZE_OK);
    CHECK(rollmaze_solve(MAZE, 5, 5, 0, 0, 0, 0, path, 1, NULL) == ROLLMAZE_OK && path[0] == 0);
    CHECK(rollmaze_solve(MAZE, 5, 5, 0, 0, 0, 0, path, 0, NULL) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL);
    CHECK(is_error(rollmaze_solve(MAZE, 5, 5, 4, 3, 0, 1, NULL, 1, &cost), ROLLMAZE_ERROR_NULL_BUFFER, "NULL"));
    CHECK(cost.distance == 0 && cost.moves == 0);
}

static void messages(void) {
    const char *unknown = rollmaze_status_message(INT32_MIN);
    CHECK(strcmp(unknown, rollmaze_status_message(2)) == 0);
    for (rollmaze_status status = ROLLMAZE_ERROR_GRID_NOT_WRITABLE; status <= ROLLMAZE_IMPOSSIBLE; status++) {
        for (rollmaze_status other = status + 1; other <= ROLLMAZE_IMPOSSIBLE + 1; other++) {
            CHECK(strcmp(rollmaze_status_message(status), rollmaze_status_message(other)) != 0);
        }
    }
    CHECK(rollmaze_version() == ROLLMAZE_VERSION);
}

int main(void) {
    examples();
    bad_input();
    buffers();
    messages();
    return 0;
}

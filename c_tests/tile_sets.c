/* The questions about levels with a tile set. */
#include "every_call.h"

static int solves(const rollmaze_level *level, const char *expected, uint32_t distance) {
    char path[64];
    rollmaze_cost cost;
    CHECK(rollmaze_level_solve(level, path, sizeof path, &cost) == ROLLMAZE_OK);
    return strcmp(path, expected) == 0 && cost.distance == distance;
}

static void keys_and_rules(void) {
    uint8_t ids[5];
    rollmaze_level level = game_of(ids, ".D..k", 1, 2, 0);
    CHECK(solves(&level, "rl", 6));
    level.keys = UINT32_MAX;
    CHECK(solves(&level, "l", 2));

    level = game_of(ids, ".*#..", 1, 3, 0);
    level.rules = ROLLMAZE_RULE_NO_GOAL;
    level.goal_row = level.goal_col = SIZE_MAX;
    CHECK(rollmaze_level_solve(&level, NULL, 0, NULL) == ROLLMAZE_IMPOSSIBLE);
    level.rules |= ROLLMAZE_RULE_WRAP_EDGES;
    CHECK(solves(&level, "r", 3));

    level = level_of(MAZE, 5, 5, 4, 3, 0, 3);
    level.rules = ROLLMAZE_RULE_WRAP_EDGES;
    CHECK(solves(&level, "d", 1));
}

static void any_id_size_alignment_and_stride(void) {
    enum { ROWS = 7, COLS = 9, PADDING = 3, MIDDLE = ROWS * (4 * COLS + PADDING) };
    int solved = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        uint8_t ids[ROWS * COLS];
        scatter_game_tiles(ids, sizeof ids, seed);
        const rollmaze_level packed = with_game_tiles(level_of(ids, ROWS, COLS, 0, 0, ROWS - 1, COLS - 1));
        const long expected = every_call(&packed);
        solved += expected > 0;
        for (uint32_t cell_size = 1; cell_size <= 4; cell_size *= 2) {
            const ptrdiff_t row_bytes = COLS * cell_size;
            const ptrdiff_t strides[] = {row_bytes, -row_bytes, row_bytes + PADDING, -row_bytes - PADDING};
            for (size_t index = 0; index < COUNT(strides); index++) {
                /* The padding is no valid id, and row 0 is at an odd address. */
                uint32_t words[MIDDLE / 2 + 1];
                uint8_t *first = (uint8_t *)memset(words, 0xff, sizeof words) + (MIDDLE | 1);
                rollmaze_level level = laid_out(packed, first, cell_size, strides[index]);
                if (index == 0) level.row_stride = 0;
                CHECK(every_call(&level) == expected && play_to_the_end(level, first) == expected);
            }
        }
    }
    CHECK(solved >= 20);
}

static void the_largest_set(void) {
    static rollmaze_tile set[65536] = {[65535] = ROLLMAZE_USUAL_GATE(65534), [65534] = ROLLMAZE_USUAL_WALL};
    uint16_t ids[4] = {0, 65535, 65534, 0};
    rollmaze_level level = level_of((const uint8_t *)ids, 2, 2, 0, 0, 1, 1);
    level.tile_set = set;
    level.tile_count = COUNT(set);
    level.cell_size = sizeof ids[0];
    CHECK(solves(&level, "rd", 2) && play_to_the_end(level, ids) == 2 && ids[1] == 65534);
}

/* The ball goes to and fro, to hit one wall thirty times. */
static void a_path_longer_than_the_cells(void) {
    rollmaze_tile set[31] = {ROLLMAZE_USUAL_ICE};
    for (uint32_t id = 1; id < COUNT(set); id++) {
        set[id] = (rollmaze_tile)ROLLMAZE_USUAL_BREAKABLE(id - 1);
        set[id].flags = ROLLMAZE_FLAG_REQUIRED;
    }
    const uint8_t ids[3] = {30, 0, 0};
    rollmaze_level level = level_of(ids, 1, 3, 0, 2, 0, 0);
    level.rules = ROLLMAZE_RULE_NO_GOAL;
    level.tile_set = set;
    level.tile_count = COUNT(set);

    char path[60];
    rollmaze_cost cost;
    size_t size;
    CHECK(rollmaze_level_solve(&level, path, 59, &cost) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL);
    CHECK(cost.moves == 59 && path[0] == 0);
    CHECK(rollmaze_level_solutions(&level, path, 1, 3, NULL, &size) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL && size == 60);
    CHECK(rollmaze_level_solve(&level, path, 60, &cost) == ROLLMAZE_OK && strspn(path, "lr") == 59);
}

/* There is one key. The ball can spend it on the wrong door, and come back to the start without. */
static void a_cell_that_is_a_trap_only_at_times(void) {
    uint8_t ids[5], marks[5];
    char path[8], hints[5] = "x";
    rollmaze_analysis found;
    rollmaze_level level = game_of(ids, ".D_D.", 1, 2, 0);
    level.keys = 1;
    CHECK(rollmaze_level_analyze(&level, marks, 5, path, sizeof path, &found) == ROLLMAZE_OK);
    CHECK(found.rests == 3 && found.traps == 2 && found.solutions == 1 && strcmp(path, "r") == 0);
    CHECK(marks[2] == ROLLMAZE_MARK_MIXED && marks[3] == ROLLMAZE_MARK_NONE && marks[4] == ROLLMAZE_MARK_TRAP);

    const rollmaze_status status = rollmaze_level_hints(&level, hints, 5, NULL, 0);
    CHECK(is_error(status, ROLLMAZE_ERROR_HINTS_WITH_CHANGES, "solve from the current position") && hints[0] == 'x');
}

static void max_memory(void) {
    uint8_t ids[5];
    char path[8] = "x";
    rollmaze_level level = game_of(ids, ".D..k", 1, 2, 0);
    level.max_memory = 100;
    CHECK(is_error(rollmaze_level_solve(&level, path, 8, NULL), ROLLMAZE_ERROR_MEMORY_LIMIT, "max_memory") && !path[0]);
    CHECK(rollmaze_level_analyze(&level, NULL, 0, NULL, 0, NULL) == ROLLMAZE_ERROR_MEMORY_LIMIT);
    CHECK(rollmaze_level_solutions(&level, NULL, 1, 0, NULL, NULL) == ROLLMAZE_ERROR_MEMORY_LIMIT);
    CHECK(rollmaze_level_replay(&level, "rl", 2, NULL, 0, NULL) == ROLLMAZE_OK);
    level.max_memory = UINT64_MAX;
    CHECK(solves(&level, "rl", 6));

    /* It is no limit where no tile on the grid changes. */
    level = game_of(ids, ".O#O.", 1, 4, 0);
    level.max_memory = 1;
    CHECK(every_call(&level) == 2);
}

int main(void) {
    keys_and_rules();
    any_id_size_alignment_and_stride();
    the_largest_set();
    a_path_longer_than_the_cells();
    a_cell_that_is_a_trap_only_at_times();
    max_memory();
    return 0;
}

/* The binary interface. Programs that are already built rely on all of this: add, never change. */
#include "check.h"

#define AT(type, field, offset) CHECK(offsetof(rollmaze_##type, field) == offset)

static void values(void) {
    CHECK(ROLLMAZE_OK == 0);
    CHECK(ROLLMAZE_IMPOSSIBLE == 1);
    CHECK(ROLLMAZE_ERROR_BUFFER_TOO_SMALL == -1);
    CHECK(ROLLMAZE_ERROR_NULL_BUFFER == -2);
    CHECK(ROLLMAZE_ERROR_NULL_GRID == -3);
    CHECK(ROLLMAZE_ERROR_EMPTY_GRID == -4);
    CHECK(ROLLMAZE_ERROR_GRID_TOO_LARGE == -5);
    CHECK(ROLLMAZE_ERROR_START_OUTSIDE == -6);
    CHECK(ROLLMAZE_ERROR_GOAL_OUTSIDE == -7);
    CHECK(ROLLMAZE_ERROR_START_ON_WALL == -8);
    CHECK(ROLLMAZE_ERROR_GOAL_ON_WALL == -9);
    CHECK(ROLLMAZE_ERROR_OUT_OF_MEMORY == -10);
    CHECK(ROLLMAZE_ERROR_INTERNAL == -11);
    CHECK(ROLLMAZE_ERROR_NULL_STRUCT == -12);
    CHECK(ROLLMAZE_ERROR_STRUCT_SIZE == -13);
    CHECK(ROLLMAZE_ERROR_UNKNOWN_RULE == -14);
    CHECK(ROLLMAZE_ERROR_RESERVED_TILE == -15);
    CHECK(ROLLMAZE_ERROR_STRIDE_TOO_SHORT == -16);
    CHECK(ROLLMAZE_ERROR_STRIDE_OVERFLOW == -17);
    CHECK(ROLLMAZE_ERROR_START_ON_PIT == -18);
    CHECK(ROLLMAZE_ERROR_GOAL_ON_PIT == -19);
    CHECK(ROLLMAZE_ERROR_REPLAY_TOO_LONG == -20);
    CHECK(ROLLMAZE_ERROR_GENERATOR_VERSION == -21);
    CHECK(ROLLMAZE_ERROR_TOO_MANY_TILES == -22);
    CHECK(ROLLMAZE_ERROR_EMPTY_MOVE_RANGE == -23);
    CHECK(ROLLMAZE_ERROR_TOO_MANY_MOVES == -24);
    CHECK(ROLLMAZE_ERROR_UNKNOWN_REQUIREMENT == -25);
    CHECK(ROLLMAZE_ERROR_CONFLICTING_REQUIREMENTS == -26);
    CHECK(ROLLMAZE_ERROR_EFFORT_SPENT == -27);
    CHECK(ROLLMAZE_ERROR_CANCELLED == -28);
    CHECK(ROLLMAZE_RULE_STOP_ON_GOAL == 1);
    CHECK(ROLLMAZE_RULE_FEWEST_MOVES == 2);
    CHECK(ROLLMAZE_RULE_OPEN_EDGES == 4);
    CHECK(ROLLMAZE_TILE_ICE == 0);
    CHECK(ROLLMAZE_TILE_WALL == 1);
    CHECK(ROLLMAZE_TILE_FLOOR == 2);
    CHECK(ROLLMAZE_TILE_PIT == 3);
    CHECK(ROLLMAZE_TILE_GOAL == 4);
    CHECK(ROLLMAZE_NO_EXIT_DOWN == 0x10);
    CHECK(ROLLMAZE_NO_EXIT_LEFT == 0x20);
    CHECK(ROLLMAZE_NO_EXIT_RIGHT == 0x40);
    CHECK(ROLLMAZE_NO_EXIT_UP == 0x80);
    CHECK(ROLLMAZE_OUTCOME_PLAYING == 0);
    CHECK(ROLLMAZE_OUTCOME_WON == 1);
    CHECK(ROLLMAZE_OUTCOME_LOST == 2);
    CHECK(ROLLMAZE_OUTCOME_BLOCKED == 3);
    CHECK(ROLLMAZE_OUTCOME_BAD_LETTER == 4);
    CHECK(ROLLMAZE_OUTCOME_MOVE_AFTER_GOAL == 5);
    CHECK(ROLLMAZE_NO_PATH == 0xffffffff);
    CHECK(ROLLMAZE_MARK_NONE == 0);
    CHECK(ROLLMAZE_MARK_REST == 1);
    CHECK(ROLLMAZE_MARK_TRAP == 2);
    CHECK(ROLLMAZE_REQUIRE_UNIQUE == 1);
    CHECK(ROLLMAZE_REQUIRE_NO_TRAPS == 2);
    CHECK(ROLLMAZE_REQUIRE_TRAP == 4);
}

static void layouts_with_64_bit_pointers(void) {
    CHECK(sizeof(rollmaze_cost) == 8);
    AT(cost, distance, 0);
    AT(cost, moves, 4);
    CHECK(sizeof(rollmaze_level) == 112);
    AT(level, struct_size, 0);
    AT(level, rules, 4);
    AT(level, tiles, 8);
    AT(level, rows, 16);
    AT(level, cols, 24);
    AT(level, start_row, 32);
    AT(level, start_col, 40);
    AT(level, goal_row, 48);
    AT(level, goal_col, 56);
    AT(level, row_stride, 64);
    AT(level, tile_map, 72);
    CHECK(sizeof(rollmaze_stop) == 24);
    AT(stop, row, 0);
    AT(stop, col, 8);
    AT(stop, cost, 16);
    CHECK(sizeof(rollmaze_replay) == 32);
    AT(replay, outcome, 0);
    AT(replay, index, 4);
    AT(replay, end, 8);
    CHECK(sizeof(rollmaze_analysis) == 24);
    AT(analysis, solutions, 0);
    AT(analysis, rests, 8);
    AT(analysis, traps, 12);
    AT(analysis, trap_cost, 16);
    CHECK(sizeof(rollmaze_settings) == 88);
    AT(settings, struct_size, 0);
    AT(settings, version, 4);
    AT(settings, seed, 8);
    AT(settings, effort, 16);
    AT(settings, rows, 24);
    AT(settings, cols, 32);
    AT(settings, walls, 40);
    AT(settings, floors, 48);
    AT(settings, pits, 56);
    AT(settings, rules, 64);
    AT(settings, requirements, 68);
    AT(settings, min_moves, 72);
    AT(settings, max_moves, 76);
    AT(settings, hardest, 80);
    AT(settings, reserved, 84);
}

/* Declaring a function again with another signature does not compile. */
const char *rollmaze_status_message(int32_t);
uint32_t rollmaze_version(void);
int32_t rollmaze_solve(const uint8_t *, size_t, size_t, size_t, size_t, size_t, size_t, char *, size_t, rollmaze_cost *);
int32_t rollmaze_level_solve(const rollmaze_level *, char *, size_t, rollmaze_cost *);
int32_t rollmaze_level_replay(const rollmaze_level *, const char *, size_t, rollmaze_stop *, size_t, rollmaze_replay *);
int32_t rollmaze_level_hints(const rollmaze_level *, char *, size_t, rollmaze_cost *, size_t);
int32_t rollmaze_level_analyze(const rollmaze_level *, uint8_t *, size_t, char *, size_t, rollmaze_analysis *);
int32_t rollmaze_level_solutions(const rollmaze_level *, char *, size_t, size_t, size_t *, size_t *);
int32_t rollmaze_settings_init(rollmaze_settings *, size_t);
int32_t rollmaze_generate(const rollmaze_settings *, uint64_t, uint8_t *, size_t, rollmaze_level *,
                          int (*)(void *, uint64_t, uint64_t, uint32_t), void *);

int main(void) {
    values();
    if (sizeof(void *) == 8) layouts_with_64_bit_pointers();
    return 0;
}

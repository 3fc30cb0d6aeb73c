/* Levels that are refused, each with its status, its message and the tile at fault. */
#include "games.h"

/* Every call refuses the level alike, and leaves its outputs empty. */
static void refused(const rollmaze_level *level, rollmaze_status expected, const char *word, uint32_t tile) {
    char path[3][8] = {"x", "x", "x"};
    rollmaze_cost cost = {9, 9};
    rollmaze_replay replay = {9, 9, {9, 9, {9, 9}}};
    rollmaze_analysis analysis = {9, 9, 9, {9, 9}};
    rollmaze_move move = {9, 9, 9};
    rollmaze_level copy = level ? *level : maze_level();
    size_t count = 9, size = 9;
    uint32_t at_fault = 9;
    CHECK(rollmaze_level_check(level, &at_fault) == expected && at_fault == tile);
    CHECK(rollmaze_level_play(level ? &copy : NULL, NULL, 'd', NULL, 0, &move) == expected);
    CHECK(is_error(rollmaze_level_solve(level, path[0], 8, &cost), expected, word));
    CHECK(rollmaze_level_replay(level, "d", 1, NULL, 0, &replay) == expected);
    CHECK(rollmaze_level_hints(level, NULL, 0, NULL, 0) == expected);
    CHECK(rollmaze_level_analyze(level, NULL, 0, path[1], 8, &analysis) == expected);
    CHECK(rollmaze_level_solutions(level, path[2], 1, 8, &count, &size) == expected);
    CHECK(!path[0][0] && !path[1][0] && !path[2][0]);
    CHECK(!cost.moves && !replay.index && !move.step_count && !analysis.rests && !count && !size);
}

#define REFUSED_WITH(field, value, expected, word)                                                 \
    do {                                                                                           \
        rollmaze_level changed = maze_level();                                                     \
        changed.field = value;                                                                     \
        refused(&changed, ROLLMAZE_ERROR_##expected, word, ROLLMAZE_NO_TILE);                      \
    } while (0)

static void bad_levels(void) {
    const uint8_t reserved[25] = {[24] = 5}, start_pit[25] = {[23] = 3}, goal_pit[25] = {[1] = 3};
    const uint8_t walls_reserved[256] = {[1] = 15};
    refused(NULL, ROLLMAZE_ERROR_NULL_STRUCT, "NULL", ROLLMAZE_NO_TILE);
    REFUSED_WITH(struct_size, 0, STRUCT_SIZE, "struct_size");
    REFUSED_WITH(struct_size, sizeof(rollmaze_level) + 8, STRUCT_SIZE, "struct_size");
    REFUSED_WITH(rules, 32, UNKNOWN_RULE, "rules");
    REFUSED_WITH(tiles, NULL, NULL_GRID, "NULL");
    REFUSED_WITH(tiles, reserved, RESERVED_TILE, "reserved");
    REFUSED_WITH(tile_map, walls_reserved, RESERVED_TILE, "reserved");
    REFUSED_WITH(tiles, start_pit, START_ON_PIT, "start is on a pit");
    REFUSED_WITH(tiles, goal_pit, GOAL_ON_PIT, "goal is on a pit");
    REFUSED_WITH(rows, 65536, GRID_TOO_LARGE, "too large");
    REFUSED_WITH(row_stride, 4, STRIDE_TOO_SHORT, "shorter");
    REFUSED_WITH(row_stride, -4, STRIDE_TOO_SHORT, "shorter");
    REFUSED_WITH(row_stride, PTRDIFF_MAX, STRIDE_OVERFLOW, "overflows");
    REFUSED_WITH(row_stride, PTRDIFF_MIN, STRIDE_OVERFLOW, "overflows");
    if (sizeof(size_t) == 8) REFUSED_WITH(row_stride, PTRDIFF_MIN / 8, STRIDE_OVERFLOW, "overflows");
}

static void bad_fields(void) {
    REFUSED_WITH(rules, ROLLMAZE_RULE_OPEN_EDGES | ROLLMAZE_RULE_WRAP_EDGES, CONFLICTING_EDGES, "edges");
    REFUSED_WITH(rules, ROLLMAZE_RULE_NO_GOAL, NO_GOAL_NEEDS_TILE_SET, "no goal");
    REFUSED_WITH(cell_size, 2, WIDE_IDS_NEED_TILE_SET, "wider");
    REFUSED_WITH(cell_size, 3, CELL_SIZE, "cell size");
    REFUSED_WITH(cell_size, 8, CELL_SIZE, "cell size");
    REFUSED_WITH(tile_count, 1, TILE_COUNT, "tile count");
    REFUSED_WITH(tile_set, GAME_TILES, TILE_COUNT, "tile count");

    const uint8_t map[256] = {0};
    uint8_t ids[8] = {0};
    const rollmaze_level game = game_of(ids, "....", 2, 0, 3);
    rollmaze_level changed = game;
    changed.tile_count = 65537;
    refused(&changed, ROLLMAZE_ERROR_TILE_COUNT, "tile count", ROLLMAZE_NO_TILE);
    changed = game;
    changed.tile_map = map;
    refused(&changed, ROLLMAZE_ERROR_TILE_SET_AND_MAP, "tile map", ROLLMAZE_NO_TILE);
    changed = game;
    changed.cell_size = 2;
    changed.row_stride = 3;
    refused(&changed, ROLLMAZE_ERROR_STRIDE_TOO_SHORT, "shorter", ROLLMAZE_NO_TILE);
}

/* The tile has the id 3, and is refused both off the grid and on it. */
static void refused_tile(rollmaze_tile tile, rollmaze_status expected, const char *word) {
    const rollmaze_tile set[] = {ROLLMAZE_USUAL_ICE, ROLLMAZE_USUAL_WALL, ROLLMAZE_USUAL_PORTAL, tile};
    uint8_t ids[4] = {0};
    rollmaze_level level = level_of(ids, 1, 4, 0, 0, 0, 3);
    level.tile_set = set;
    level.tile_count = COUNT(set);
    refused(&level, expected, word, 3);
    ids[1] = ids[2] = 3;
    refused(&level, expected, word, 3);
}

#define REFUSED_TILE(expected, word, ...)                                                          \
    refused_tile((rollmaze_tile){__VA_ARGS__}, ROLLMAZE_ERROR_##expected, word)

static void bad_tiles(void) {
    enum { ENTER = ROLLMAZE_CHANGES_ON_ENTER, LEAVE = ROLLMAZE_CHANGES_ON_LEAVE };
    enum { GIVES = ROLLMAZE_FLAG_GIVES_KEY, TAKES = ROLLMAZE_FLAG_TAKES_KEY };
    REFUSED_TILE(UNKNOWN_TILE_VALUE, "entry", .entry = {0, 0, 0, 8});
    REFUSED_TILE(UNKNOWN_TILE_VALUE, "no_exit", .no_exit = 8);
    REFUSED_TILE(UNKNOWN_TILE_VALUE, "flags", .flags = 32);
    REFUSED_TILE(UNKNOWN_TILE_VALUE, "changes", .changes = 4);
    REFUSED_TILE(UNKNOWN_TILE_VALUE, "reserved", .reserved = 1);
    REFUSED_TILE(BECOMES_UNKNOWN_ID, "becomes an id", .changes = ENTER, .becomes = 4);
    REFUSED_TILE(TILE_CYCLE, "back into itself", .changes = ENTER, .becomes = 3);
    REFUSED_TILE(REQUIRED_NEVER_CHANGES, "required", .flags = ROLLMAZE_FLAG_REQUIRED);
    REFUSED_TILE(GIVES_AND_TAKES_KEY, "gives and takes", .flags = GIVES | TAKES, .changes = ENTER);
    REFUSED_TILE(KEY_WITHOUT_CHANGE, "change on enter", .flags = GIVES);
    REFUSED_TILE(KEY_WITHOUT_CHANGE, "change on enter", .flags = TAKES, .changes = LEAVE);
    REFUSED_TILE(PORTAL_CHANGES, "portal cannot change", .flags = ROLLMAZE_FLAG_PORTAL, .changes = ENTER);
    REFUSED_TILE(BECOMES_PORTAL, "become a portal", .changes = LEAVE, .becomes = 2);
}

static void refused_row(const char *row, rollmaze_status expected, const char *word, uint32_t tile) {
    uint8_t ids[8];
    const rollmaze_level level = game_of(ids, row, 1, 0, strlen(row) - 1);
    refused(&level, expected, word, tile);
}

static void bad_grids(void) {
    refused_row(".O..", ROLLMAZE_ERROR_UNPAIRED_PORTAL, "two cells", PORTAL);
    refused_row("OOO.", ROLLMAZE_ERROR_UNPAIRED_PORTAL, "two cells", PORTAL);
    refused_row("~..", ROLLMAZE_ERROR_START_ON_PIT, "start is on a pit", ROLLMAZE_NO_TILE);
    refused_row("..~", ROLLMAZE_ERROR_GOAL_ON_PIT, "goal is on a pit", ROLLMAZE_NO_TILE);

    uint8_t ids[3];
    rollmaze_level level = game_of(ids, "#..", 1, 0, 2);
    /* A gate becomes a wall, so a ball can be on one only while the set has the gate. */
    CHECK(rollmaze_level_check(&level, NULL) == ROLLMAZE_OK);
    level.tile_count = GATE;
    refused(&level, ROLLMAZE_ERROR_START_ON_WALL, "start is on a wall", ROLLMAZE_NO_TILE);

    /* Its low bytes alone would be ice. */
    const uint32_t wide[3] = {ICE, 1u << 16, ICE};
    level.tiles = (const uint8_t *)wide;
    level.cell_size = sizeof wide[0];
    refused(&level, ROLLMAZE_ERROR_UNKNOWN_ID, "not in the tile set", wide[1]);
}

static void too_many_changes_to_search(void) {
    static uint8_t ids[1026];
    rollmaze_level level = game_of(ids, ".", 1, 0, 0);
    rollmaze_move move;
    memset(ids + 1, GEM, 1025);
    level.rules = ROLLMAZE_RULE_NO_GOAL;
    level.cols = 1025;
    CHECK(rollmaze_level_solve(&level, NULL, 0, NULL) == ROLLMAZE_OK);
    level.cols = 1026;
    CHECK(is_error(rollmaze_level_solve(&level, NULL, 0, NULL), ROLLMAZE_ERROR_TOO_MANY_CHANGES, "1,024"));
    CHECK(rollmaze_level_analyze(&level, NULL, 0, NULL, 0, NULL) == ROLLMAZE_ERROR_TOO_MANY_CHANGES);
    CHECK(rollmaze_level_solutions(&level, NULL, 1, 0, NULL, NULL) == ROLLMAZE_ERROR_TOO_MANY_CHANGES);
    CHECK(rollmaze_level_check(&level, NULL) == ROLLMAZE_OK);
    CHECK(rollmaze_level_play(&level, ids, 'r', NULL, 0, &move) == ROLLMAZE_OK);
    CHECK(move.outcome == ROLLMAZE_OUTCOME_WON);
}

int main(void) {
    bad_levels();
    bad_fields();
    bad_tiles();
    bad_grids();
    too_many_changes_to_search();
    return 0;
}

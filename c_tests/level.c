/* The rollmaze_level_* calls. */
#include "check.h"

static int solves(rollmaze_level level, uint32_t rules, const char *expected) {
    char path[32];
    level.rules = rules;
    rollmaze_status status = rollmaze_level_solve(&level, path, sizeof path, NULL);
    return expected ? status == ROLLMAZE_OK && strcmp(path, expected) == 0 : status == ROLLMAZE_IMPOSSIBLE;
}

static void rules_and_tiles(void) {
    CHECK(solves(maze_level(), 0, "lul"));
    CHECK(solves(maze_level(), ROLLMAZE_RULE_FEWEST_MOVES, "ul"));
    CHECK(solves(maze_level(), ROLLMAZE_RULE_STOP_ON_GOAL, NULL));
    CHECK(solves(maze_level(), ROLLMAZE_RULE_OPEN_EDGES, NULL));

    const uint8_t floors[8] = {0, 0, 0, ROLLMAZE_TILE_FLOOR, 0, ROLLMAZE_TILE_FLOOR, 0, 0};
    CHECK(solves(level_of(floors, 4, 2, 0, 0, 2, 0), 3, "rddl"));

    uint8_t row[4] = {ROLLMAZE_TILE_ICE, ROLLMAZE_TILE_PIT, ROLLMAZE_TILE_ICE, ROLLMAZE_TILE_ICE};
    const rollmaze_level rightward = level_of(row, 1, 4, 0, 0, 0, 3), leftward = level_of(row, 1, 4, 0, 3, 0, 0);
    CHECK(solves(rightward, 0, NULL));
    row[2] = ROLLMAZE_TILE_GOAL;
    CHECK(solves(leftward, 0, "l"));
    row[2] = ROLLMAZE_TILE_ICE;
    row[1] = ROLLMAZE_NO_EXIT_LEFT;
    CHECK(solves(rightward, 0, "r") && solves(leftward, 0, NULL));
    CHECK(solves(rightward, ROLLMAZE_RULE_OPEN_EDGES | ROLLMAZE_RULE_STOP_ON_GOAL, NULL));
    row[3] = ROLLMAZE_NO_EXIT_RIGHT;
    CHECK(solves(rightward, ROLLMAZE_RULE_OPEN_EDGES | ROLLMAZE_RULE_STOP_ON_GOAL, "r"));
}

static void strides_and_maps(void) {
    const char *bottom_up = ".#...|.#..#|.....|##..#|.....";
    uint8_t map[256];
    memset(map, 15, sizeof map);
    map['.'] = ROLLMAZE_TILE_ICE;
    map['#'] = ROLLMAZE_TILE_WALL;
    rollmaze_level level = level_of((const uint8_t *)bottom_up + 24, 5, 5, 4, 3, 0, 1);
    level.row_stride = -6;
    level.tile_map = map;
    CHECK(solves(level, 0, "lul"));
}

static int replays(rollmaze_level level, const char *moves, rollmaze_outcome outcome, uint32_t index) {
    rollmaze_replay replay;
    CHECK(rollmaze_level_replay(&level, moves, strlen(moves), NULL, 0, &replay) == ROLLMAZE_OK);
    return replay.outcome == outcome && replay.index == index;
}

static void replay(void) {
    rollmaze_level level = maze_level();
    CHECK(replays(level, "LuL", ROLLMAZE_OUTCOME_WON, 3));
    CHECK(replays(level, "lu", ROLLMAZE_OUTCOME_PLAYING, 2));
    CHECK(replays(level, "ll", ROLLMAZE_OUTCOME_BLOCKED, 1));
    CHECK(replays(level, "l u", ROLLMAZE_OUTCOME_BAD_LETTER, 1));
    CHECK(replays(level, "ulr", ROLLMAZE_OUTCOME_MOVE_AFTER_GOAL, 2));

    rollmaze_stop stops[3];
    rollmaze_replay end;
    CHECK(rollmaze_level_replay(&level, "lul", 3, stops, 3, &end) == ROLLMAZE_OK);
    CHECK(stops[0].row == 4 && stops[0].col == 2 && stops[1].cost.distance == 5 && stops[2].col == 1);
    CHECK(rollmaze_level_replay(&level, "lul", 3, stops, 2, &end) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL);
    CHECK(end.end.cost.moves == 3);
    CHECK(rollmaze_level_replay(&level, NULL, 0, NULL, 0, &end) == ROLLMAZE_OK && end.end.col == 3);
    CHECK(rollmaze_level_replay(&level, NULL, 1, NULL, 0, &end) == ROLLMAZE_ERROR_NULL_BUFFER);
    if (sizeof(size_t) == 8) {
        rollmaze_status status = rollmaze_level_replay(&level, "l", SIZE_MAX, NULL, 0, &end);
        CHECK(is_error(status, ROLLMAZE_ERROR_REPLAY_TOO_LONG, "too long"));
    }
    level.rules = ROLLMAZE_RULE_OPEN_EDGES;
    CHECK(replays(level, "lul", ROLLMAZE_OUTCOME_LOST, 1));
}

static void hints(void) {
    const rollmaze_level level = maze_level();
    char letters[25], alone[25];
    rollmaze_cost costs[25];
    CHECK(rollmaze_level_hints(&level, letters, 25, costs, 25) == ROLLMAZE_OK);
    CHECK(letters[23] == 'l' && costs[23].distance == 6 && costs[23].moves == 3);
    CHECK(letters[1] == 0 && costs[1].distance == 0);
    CHECK(letters[5] == 0 && costs[5].distance == ROLLMAZE_NO_PATH && costs[5].moves == ROLLMAZE_NO_PATH);
    CHECK(rollmaze_level_hints(&level, alone, 25, NULL, 0) == ROLLMAZE_OK && !memcmp(alone, letters, 25));
    CHECK(rollmaze_level_hints(&level, NULL, 0, costs, 25) == ROLLMAZE_OK && costs[23].moves == 3);
    CHECK(rollmaze_level_hints(&level, letters, 24, costs, 25) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL);
    CHECK(rollmaze_level_hints(&level, letters, 25, costs, 24) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL);
    CHECK(rollmaze_level_hints(&level, letters, 25, NULL, 25) == ROLLMAZE_ERROR_NULL_BUFFER);
}

static void analysis(void) {
    const uint8_t ice[25] = {0};
    rollmaze_level level = level_of(ice, 5, 5, 2, 2, 3, 2);
    uint8_t marks[25];
    char path[8];
    rollmaze_analysis found;
    CHECK(rollmaze_level_analyze(&level, marks, 25, path, sizeof path, &found) == ROLLMAZE_OK);
    CHECK(found.solutions == 1 && found.rests == 8 && found.traps == 6);
    CHECK(strcmp(path, "l") == 0 && found.trap_cost.distance == 2);
    CHECK(marks[0] == ROLLMAZE_MARK_TRAP && marks[1] == ROLLMAZE_MARK_NONE && marks[2] == ROLLMAZE_MARK_REST);
    CHECK(rollmaze_level_analyze(&level, marks, 25, path, 1, &found) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL);
    CHECK(found.trap_cost.moves == 1 && path[0] == 0 && marks[0] == ROLLMAZE_MARK_NONE);
    CHECK(rollmaze_level_analyze(&level, marks, 24, path, 8, NULL) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL && !path[0]);
    level.goal_col = 3;
    CHECK(rollmaze_level_analyze(&level, NULL, 0, path, sizeof path, &found) == ROLLMAZE_OK);
    CHECK(found.solutions == 0 && found.traps == found.rests && path[0] == 0);
}

static void solutions(void) {
    rollmaze_level level = maze_level();
    char paths[3][4];
    size_t count, size;
    CHECK(rollmaze_level_solutions(&level, paths[0], 3, 4, &count, &size) == ROLLMAZE_OK);
    CHECK(count == 2 && size == 4 && strcmp(paths[0], "lul") == 0 && strcmp(paths[1], "ul") == 0);
    CHECK(rollmaze_level_solutions(&level, paths[0], 1, 4, &count, NULL) == ROLLMAZE_OK && count == 1);
    CHECK(rollmaze_level_solutions(&level, NULL, SIZE_MAX, 0, &count, &size) == ROLLMAZE_OK && count == 2);
    CHECK(rollmaze_level_solutions(&level, paths[0], 3, 3, &count, &size) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL);
    CHECK(size == 4 && paths[0][0] == 0);
    CHECK(rollmaze_level_solutions(&level, NULL, 3, 4, &count, &size) == ROLLMAZE_ERROR_NULL_BUFFER);
    level.goal_row = 3;
    level.goal_col = 0;
    CHECK(rollmaze_level_solutions(&level, paths[0], 3, 4, &count, NULL) == ROLLMAZE_IMPOSSIBLE && count == 0);
}

int main(void) {
    rules_and_tiles();
    strides_and_maps();
    replay();
    hints();
    analysis();
    solutions();
    return 0;
}

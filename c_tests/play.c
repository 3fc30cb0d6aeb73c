/* rollmaze_level_play. */
#include "games.h"

static uint8_t ids[10];
static rollmaze_step steps[32];
static rollmaze_move move;

static rollmaze_outcome play(rollmaze_level *level, char letter) {
    CHECK(rollmaze_level_play(level, ids, letter, steps, COUNT(steps), &move) == ROLLMAZE_OK);
    return move.outcome;
}

static int is_step(size_t index, uint8_t kind, size_t row, size_t col, char heading, uint32_t id) {
    const rollmaze_step step = steps[index];
    return step.kind == kind && step.row == row && step.col == col && step.heading == heading && step.id == id;
}

/* Rightward, the ball takes the key, wraps round into the portal, and breaks the wall beyond it. */
static rollmaze_level eventful(void) {
    rollmaze_level level = game_of(ids, "O..k." ".ObD.", 2, 2, 9);
    level.rules = ROLLMAZE_RULE_WRAP_EDGES;
    return level;
}

static void each_kind_of_step(void) {
    rollmaze_level level = eventful();
    CHECK(play(&level, 'R') == ROLLMAZE_OUTCOME_PLAYING && move.distance == 3 && move.step_count == 6);
    CHECK(is_step(0, ROLLMAZE_STEP_ENTER, 0, 3, 'r', 0));
    CHECK(is_step(1, ROLLMAZE_STEP_CHANGE, 0, 3, 0, ICE));
    CHECK(is_step(2, ROLLMAZE_STEP_ENTER, 0, 4, 'r', 0));
    CHECK(is_step(3, ROLLMAZE_STEP_WRAP, 0, 0, 'r', 0));
    CHECK(is_step(4, ROLLMAZE_STEP_JUMP, 1, 1, 0, 0));
    CHECK(is_step(5, ROLLMAZE_STEP_CHANGE, 1, 2, 0, ICE));
    CHECK(level.start_row == 1 && level.start_col == 1 && level.keys == 1 && holds(ids, "O...." ".O.D."));

    CHECK(play(&level, 'r') == ROLLMAZE_OUTCOME_WON && level.keys == 0 && holds(ids, "O...." ".O..."));
    CHECK(play(&level, 'l') == ROLLMAZE_OUTCOME_MOVE_AFTER_GOAL && move.step_count == 0 && level.start_col == 4);
}

static void mistakes(void) {
    rollmaze_level level = game_of(ids, ".b.g~", 1, 2, 0);
    CHECK(play(&level, '?') == ROLLMAZE_OUTCOME_BAD_LETTER && move.step_count == 0);
    CHECK(play(&level, 'l') == ROLLMAZE_OUTCOME_BLOCKED && move.step_count == 0 && holds(ids, ".b.g~"));
    CHECK(play(&level, 'r') == ROLLMAZE_OUTCOME_LOST && level.start_col == 4 && holds(ids, ".b.#~"));
    CHECK(is_step(1, ROLLMAZE_STEP_CHANGE, 0, 3, 0, WALL) && is_step(2, ROLLMAZE_STEP_ENTER, 0, 4, 'r', 0));
}

static void an_endless_roll(void) {
    rollmaze_level level = game_of(ids, ">.k<.", 1, 1, 4);
    rollmaze_replay replay;
    CHECK(rollmaze_level_replay(&level, "rl", 2, NULL, 0, &replay) == ROLLMAZE_OK);
    CHECK(replay.outcome == ROLLMAZE_OUTCOME_ENDLESS && replay.index == 0 && replay.end.col == 1);
    CHECK(replay.end.cost.moves == 1 && replay.end.cost.distance == 0);

    CHECK(play(&level, 'r') == ROLLMAZE_OUTCOME_ENDLESS && move.distance == 0 && level.start_col == 1);
    CHECK(move.step_count > 6 && is_step(5, ROLLMAZE_STEP_ENTER, 0, 0, 'l', 0));
    CHECK(level.keys == 1 && holds(ids, ">..<."));
}

static void errors_leave_the_game_as_it_was(void) {
    rollmaze_level level = eventful();
    uint8_t other[sizeof ids];
    steps[5].row = 99;
    CHECK(rollmaze_level_play(&level, ids, 'r', steps, 5, &move) == ROLLMAZE_ERROR_BUFFER_TOO_SMALL);
    CHECK(move.step_count == 6 && steps[5].row == 99);
    CHECK(rollmaze_level_play(&level, ids, 'r', NULL, 6, &move) == ROLLMAZE_ERROR_NULL_BUFFER);
    CHECK(is_error(rollmaze_level_play(&level, NULL, 'r', NULL, 0, &move), ROLLMAZE_ERROR_GRID_NOT_WRITABLE, "writable"));
    CHECK(rollmaze_level_play(&level, other, 'r', NULL, 0, &move) == ROLLMAZE_ERROR_GRID_NOT_WRITABLE);
    CHECK(level.start_row == 0 && level.start_col == 2 && level.keys == 0 && holds(ids, "O..k." ".ObD."));
    CHECK(rollmaze_level_play(&level, ids, 'r', steps, 6, NULL) == ROLLMAZE_OK && level.keys == 1);
}

static void an_id_too_wide_for_its_cell(void) {
    static const rollmaze_tile set[257] = {[1] = ROLLMAZE_USUAL_KEY(255), [2] = ROLLMAZE_USUAL_GEM(256)};
    uint8_t narrow[4] = {0, 1, 2, 0};
    uint16_t wide[4] = {0, 1, 2, 0};
    rollmaze_level level = level_of(narrow, 1, 4, 0, 0, 0, 3);
    level.tile_set = set;
    level.tile_count = COUNT(set);
    CHECK(is_error(rollmaze_level_play(&level, narrow, 'r', NULL, 0, &move), ROLLMAZE_ERROR_ID_TOO_WIDE, "fit"));
    CHECK(narrow[1] == 1 && level.keys == 0 && level.start_col == 0 && move.step_count == 0);
    /* A search writes no cell, so the width is nothing to it. */
    CHECK(rollmaze_level_solve(&level, NULL, 0, NULL) == ROLLMAZE_OK);

    level.tiles = (const uint8_t *)wide;
    level.cell_size = sizeof wide[0];
    CHECK(rollmaze_level_play(&level, wide, 'r', NULL, 0, &move) == ROLLMAZE_OK && wide[1] == 255 && wide[2] == 256);
}

static void a_grid_that_never_changes_may_be_read_only(void) {
    rollmaze_level level = maze_level();
    CHECK(rollmaze_level_play(&level, NULL, 'u', steps, COUNT(steps), &move) == ROLLMAZE_OK);
    CHECK(move.step_count == 4 && level.start_row == 0 && is_step(3, ROLLMAZE_STEP_ENTER, 0, 3, 'u', 0));
}

int main(void) {
    each_kind_of_step();
    mistakes();
    an_endless_roll();
    errors_leave_the_game_as_it_was();
    an_id_too_wide_for_its_cell();
    a_grid_that_never_changes_may_be_read_only();
    return 0;
}

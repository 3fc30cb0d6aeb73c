/* A game with a hint button and a dead-end warning, on its own tile ids.
 * Type d, l, r or u to move, ? for a hint and z to start again. */
#include <stdio.h>
#include <stdlib.h>

#include <rollmaze.h>

enum { ROWS = 6, COLS = 8 };
enum tile_id { FROZEN = '.', BOULDER = 'O', TREE = 'T', SNOW = '*', WATER = '~', DOOR = 'D' };

static const char WORLD[ROWS][COLS + 1] = {
    "......O.",
    "..D.T~.O",
    ".....*..",
    ".O......",
    ".....T.O",
    "........",
};

static void must(rollmaze_status status) {
    if (status >= 0) return;
    fprintf(stderr, "%s\n", rollmaze_status_message(status));
    exit(1);
}

int main(void) {
    const uint8_t meaning[256] = {[BOULDER] = ROLLMAZE_TILE_WALL, [TREE] = ROLLMAZE_TILE_WALL,
                                  [SNOW] = ROLLMAZE_TILE_FLOOR, [WATER] = ROLLMAZE_TILE_PIT};
    const rollmaze_level fresh = {
        .struct_size = sizeof fresh, .rules = ROLLMAZE_RULE_FEWEST_MOVES,
        .tiles = (const uint8_t *)WORLD, .rows = ROWS, .cols = COLS, .row_stride = sizeof WORLD[0],
        .tile_map = meaning, .start_row = 5, .start_col = 1, .goal_row = 1, .goal_col = 2};

    /* One call when the level loads answers the hint button for the whole game. */
    char hints[ROWS * COLS];
    rollmaze_cost to_go[ROWS * COLS];
    must(rollmaze_level_hints(&fresh, hints, ROWS * COLS, to_go, ROWS * COLS));

    rollmaze_level now = fresh; /* Its start follows the player. */
    for (char key; scanf(" %c", &key) == 1;) {
        const size_t here = now.start_row * COLS + now.start_col;
        if (key == 'z') {
            now = fresh;
        } else if (key == '?') {
            if (hints[here]) printf("Try %c: %u to go.\n", hints[here], (unsigned)to_go[here].moves);
            else puts("Press z.");
        } else {
            rollmaze_replay move;
            must(rollmaze_level_replay(&now, &key, 1, NULL, 0, &move));
            now.start_row = move.end.row;
            now.start_col = move.end.col;
            switch (move.outcome) {
            case ROLLMAZE_OUTCOME_WON:
                puts("You are out!");
                return 0;
            case ROLLMAZE_OUTCOME_LOST:
                puts("Splash!");
                now = fresh;
                break;
            case ROLLMAZE_OUTCOME_PLAYING:
                if (!hints[move.end.row * COLS + move.end.col]) puts("This is a dead end.");
                break;
            default:
                puts("Not that way.");
            }
        }
    }
    return 0;
}

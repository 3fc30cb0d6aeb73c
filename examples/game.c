/* A game with no rules of its own: collect the gems, then reach the exit.
 * Type d, l, r or u to move, ? for a hint and z to start again. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <rollmaze.h>

enum { ROWS = 5, COLS = 7 };

/* The game's own ids, such as places in a sheet of sprites. */
enum { ICE = 0, ROCK = 17, WATER = 64, GEM = 258, PORTAL = 300, TILE_COUNT };

static const rollmaze_tile TILE_SET[TILE_COUNT] = {
    [ROCK] = ROLLMAZE_USUAL_WALL,
    [WATER] = ROLLMAZE_USUAL_PIT,
    [GEM] = ROLLMAZE_USUAL_GEM(ICE),
    [PORTAL] = ROLLMAZE_USUAL_PORTAL,
};
static const char SPRITES[TILE_COUNT] = {[ICE] = '.', [ROCK] = '#', [WATER] = '~', [GEM] = '*', [PORTAL] = 'O'};

static const uint16_t WORLD[ROWS][COLS] = {
    {ICE,   ICE,  PORTAL, ICE, ICE,  ICE, ICE},
    {ICE,   ROCK, ICE,    ICE, ICE,  ICE, PORTAL},
    {WATER, ICE,  ROCK,   ICE, ROCK, ICE, GEM},
    {ICE,   ICE,  ICE,    ICE, ICE,  ICE, ICE},
    {ICE,   ICE,  ROCK,   GEM, ICE,  ICE, ICE},
};

/* The whole state of the game. The level's start is where the ball is. */
static uint16_t grid[ROWS][COLS];
static rollmaze_level level;

static void begin(void) {
    memcpy(grid, WORLD, sizeof grid);
    level = (rollmaze_level){
        .struct_size = sizeof level, .rules = ROLLMAZE_RULE_FEWEST_MOVES,
        .tiles = (const uint8_t *)grid, .cell_size = sizeof grid[0][0], .rows = ROWS, .cols = COLS,
        .tile_set = TILE_SET, .tile_count = TILE_COUNT,
        .start_row = 0, .start_col = 0, .goal_row = 1, .goal_col = 5};
}

static rollmaze_status must(rollmaze_status status) {
    if (status >= 0) return status;
    fprintf(stderr, "%s\n", rollmaze_status_message(status));
    exit(1);
}

static void draw(void) {
    for (size_t row = 0; row < ROWS; row++) {
        for (size_t col = 0; col < COLS; col++) {
            if (row == level.start_row && col == level.start_col) putchar('@');
            else if (row == level.goal_row && col == level.goal_col) putchar('E');
            else putchar(SPRITES[grid[row][col]]);
        }
        putchar('\n');
    }
}

/* A hint is the first move of the best path from where the game is now. */
static void hint(void) {
    char path[256];
    rollmaze_cost cost;
    if (must(rollmaze_level_solve(&level, path, sizeof path, &cost)) == ROLLMAZE_IMPOSSIBLE) puts("Press z.");
    else printf("Try %c: %u to go.\n", path[0], (unsigned)cost.moves);
}

static rollmaze_outcome play(char letter) {
    rollmaze_step steps[256];
    rollmaze_move move;
    must(rollmaze_level_play(&level, grid, letter, steps, sizeof steps / sizeof steps[0], &move));
    for (size_t index = 0; index < move.step_count; index++) {
        if (steps[index].kind == ROLLMAZE_STEP_JUMP) puts("Whoosh!");
        if (steps[index].kind == ROLLMAZE_STEP_CHANGE) puts("A gem!");
    }
    return move.outcome;
}

int main(void) {
    begin();
    draw();
    for (char key; scanf(" %c", &key) == 1;) {
        if (key == '?') {
            hint();
            continue;
        }
        if (key == 'z') {
            begin();
            draw();
            continue;
        }
        switch (play(key)) {
        case ROLLMAZE_OUTCOME_WON:
            puts("You are out!");
            return 0;
        case ROLLMAZE_OUTCOME_LOST:
        case ROLLMAZE_OUTCOME_ENDLESS:
            puts("The ball is lost. Try again.");
            begin();
            draw();
            break;
        case ROLLMAZE_OUTCOME_PLAYING:
            draw();
            if (must(rollmaze_level_solve(&level, NULL, 0, NULL)) == ROLLMAZE_IMPOSSIBLE) {
                puts("The level can no longer be won.");
            }
            break;
        default:
            puts("Not that way.");
        }
    }
    return 0;
}

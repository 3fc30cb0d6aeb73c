/* The ROLLMAZE_USUAL_* macros, spelt out. header.cpp compiles this as C++11 too. */
#include "check.h"

enum {
    PASS = ROLLMAZE_ENTRY_PASS, BLOCK = ROLLMAZE_ENTRY_BLOCK, STOP = ROLLMAZE_ENTRY_STOP, LOSE = ROLLMAZE_ENTRY_LOSE,
    DOWN = ROLLMAZE_ENTRY_TURN_DOWN, LEFT = ROLLMAZE_ENTRY_TURN_LEFT,
    RIGHT = ROLLMAZE_ENTRY_TURN_RIGHT, UP = ROLLMAZE_ENTRY_TURN_UP
};

/* The tile has these entries for d, l, r and u, and these other fields. */
#define IS(usual, d, l, r, u, no_exit, flags, changes)                                             \
    do {                                                                                           \
        const rollmaze_tile tile = ROLLMAZE_USUAL_##usual;                                         \
        const rollmaze_tile expected = {{d, l, r, u}, no_exit, flags, changes, 0, changes ? 7 : 0}; \
        CHECK(memcmp(&tile, &expected, sizeof tile) == 0);                                         \
    } while (0)
#define IS_FIXED(usual, d, l, r, u) IS(usual, d, l, r, u, 0, 0, 0)
#define IS_ICE(usual, flags, changes) IS(usual, PASS, PASS, PASS, PASS, 0, flags, changes)
#define IS_CORNER(usual, d, l, r, u, closed, also_closed)                                          \
    IS(usual, d, l, r, u, ROLLMAZE_NO_EXIT_##closed | ROLLMAZE_NO_EXIT_##also_closed, 0, 0)

int main(void) {
    /* An id need be neither a constant nor unsigned. */
    int id = 7;
    IS_FIXED(ICE, PASS, PASS, PASS, PASS);
    IS_FIXED(WALL, BLOCK, BLOCK, BLOCK, BLOCK);
    IS_FIXED(FLOOR, STOP, STOP, STOP, STOP);
    IS_FIXED(PIT, LOSE, LOSE, LOSE, LOSE);
    IS_ICE(GOAL, ROLLMAZE_FLAG_GOAL, ROLLMAZE_CHANGES_NEVER);
    IS_ICE(PORTAL, ROLLMAZE_FLAG_PORTAL, ROLLMAZE_CHANGES_NEVER);
    IS_ICE(GEM(id), ROLLMAZE_FLAG_REQUIRED, ROLLMAZE_CHANGES_ON_ENTER);
    IS_ICE(PAINT(id), ROLLMAZE_FLAG_REQUIRED, ROLLMAZE_CHANGES_ON_ENTER);
    IS_ICE(KEY(id), ROLLMAZE_FLAG_GIVES_KEY, ROLLMAZE_CHANGES_ON_ENTER);
    IS_ICE(DOOR(id), ROLLMAZE_FLAG_TAKES_KEY, ROLLMAZE_CHANGES_ON_ENTER);
    IS_ICE(GATE(id), 0, ROLLMAZE_CHANGES_ON_LEAVE);
    IS_ICE(CRUMBLING(id), 0, ROLLMAZE_CHANGES_ON_LEAVE);
    IS(BREAKABLE(id), BLOCK, BLOCK, BLOCK, BLOCK, 0, 0, ROLLMAZE_CHANGES_ON_HIT);
    IS_FIXED(ARROW_DOWN, DOWN, DOWN, DOWN, DOWN);
    IS_FIXED(ARROW_LEFT, LEFT, LEFT, LEFT, LEFT);
    IS_FIXED(ARROW_RIGHT, RIGHT, RIGHT, RIGHT, RIGHT);
    IS_FIXED(ARROW_UP, UP, UP, UP, UP);
    IS_CORNER(CORNER_DOWN_LEFT, BLOCK, BLOCK, DOWN, LEFT, UP, RIGHT);
    IS_CORNER(CORNER_DOWN_RIGHT, BLOCK, DOWN, BLOCK, RIGHT, UP, LEFT);
    IS_CORNER(CORNER_UP_LEFT, LEFT, BLOCK, UP, BLOCK, DOWN, RIGHT);
    IS_CORNER(CORNER_UP_RIGHT, RIGHT, UP, BLOCK, BLOCK, DOWN, LEFT);
    IS_FIXED(SPIKE_DOWN, BLOCK, BLOCK, BLOCK, LOSE);
    IS_FIXED(SPIKE_LEFT, BLOCK, BLOCK, LOSE, BLOCK);
    IS_FIXED(SPIKE_RIGHT, BLOCK, LOSE, BLOCK, BLOCK);
    IS_FIXED(SPIKE_UP, LOSE, BLOCK, BLOCK, BLOCK);
    IS_FIXED(LEDGE_DOWN, PASS, BLOCK, BLOCK, BLOCK);
    IS_FIXED(LEDGE_LEFT, BLOCK, PASS, BLOCK, BLOCK);
    IS_FIXED(LEDGE_RIGHT, BLOCK, BLOCK, PASS, BLOCK);
    IS_FIXED(LEDGE_UP, BLOCK, BLOCK, BLOCK, PASS);
    return 0;
}

/* A tile set for the tests, and levels on it that are written as text. */
#ifndef GAMES_H
#define GAMES_H

#include "check.h"

enum { ICE, WALL, FLOOR, PIT, ARROW_LEFT, ARROW_RIGHT, PORTAL, GEM, KEY, DOOR, BREAKABLE, GATE };
static const char GAME_SYMBOLS[] = ".#_~<>O*kDbg";
static const rollmaze_tile GAME_TILES[] = {
    ROLLMAZE_USUAL_ICE,       ROLLMAZE_USUAL_WALL,           ROLLMAZE_USUAL_FLOOR,
    ROLLMAZE_USUAL_PIT,       ROLLMAZE_USUAL_ARROW_LEFT,     ROLLMAZE_USUAL_ARROW_RIGHT,
    ROLLMAZE_USUAL_PORTAL,    ROLLMAZE_USUAL_GEM(ICE),       ROLLMAZE_USUAL_KEY(ICE),
    ROLLMAZE_USUAL_DOOR(ICE), ROLLMAZE_USUAL_BREAKABLE(ICE), ROLLMAZE_USUAL_GATE(WALL),
};

static inline rollmaze_level with_game_tiles(rollmaze_level level) {
    level.tile_set = GAME_TILES;
    level.tile_count = COUNT(GAME_TILES);
    return level;
}

/* Reads the symbols into `ids`. The start and the goal are places in the text. */
static inline rollmaze_level game_of(uint8_t *ids, const char *text, size_t rows, size_t start, size_t goal) {
    const size_t cells = strlen(text), cols = cells / rows;
    for (size_t cell = 0; cell < cells; cell++) ids[cell] = (uint8_t)(strchr(GAME_SYMBOLS, text[cell]) - GAME_SYMBOLS);
    return with_game_tiles(level_of(ids, rows, cols, start / cols, start % cols, goal / cols, goal % cols));
}

static inline int holds(const uint8_t *ids, const char *text) {
    for (size_t cell = 0; text[cell]; cell++) {
        if (GAME_SYMBOLS[ids[cell]] != text[cell]) return 0;
    }
    return 1;
}

#endif

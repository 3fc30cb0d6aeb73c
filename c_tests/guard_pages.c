/* Nothing outside the grid's cells is touched: unreadable pages lie on each side of it, or of each row. */
#include "pages.h"

#include "every_call.h"

static const size_t SIDES[] = {1, 3, 8, 15, 16, 17, 31, 32, 33, 63, 65, 100};
enum { MOST = 100, WIDEST_ID = 4 };

static size_t page, room;
/* Room for a whole grid, and a page for each row. */
static uint8_t *block, *striped;

static void answers_alike(rollmaze_level level, uint8_t *first, uint32_t cell_size, ptrdiff_t stride, long expected) {
    level = laid_out(level, first, cell_size, stride);
    CHECK(every_call(&level) == expected);
    CHECK(play_to_the_end(level, first) == expected);
}

static void beside_each_guard(rollmaze_level level, uint32_t cell_size) {
    const size_t row_bytes = level.cols * cell_size, last_row = 2 * (level.rows - 1) * page;
    const long expected = every_call(&level);
    answers_alike(level, block, cell_size, (ptrdiff_t)row_bytes, expected);
    answers_alike(level, block + room - level.rows * row_bytes, cell_size, (ptrdiff_t)row_bytes, expected);
    answers_alike(level, striped + page - row_bytes, cell_size, (ptrdiff_t)(2 * page), expected);
    answers_alike(level, striped + last_row, cell_size, -(ptrdiff_t)(2 * page), expected);
}

int main(void) {
    page = page_size();
    room = (MOST * MOST * WIDEST_ID / page + 1) * page;
    block = opened(unreadable(room + 2 * page) + page, room);
    striped = unreadable((2 * MOST + 1) * page) + page;
    for (size_t row = 0; row < MOST; row++) opened(striped + 2 * row * page, page);

    for (uint32_t shape = 0; shape < COUNT(SIDES) * COUNT(SIDES); shape++) {
        const size_t rows = SIDES[shape / COUNT(SIDES)], cols = SIDES[shape % COUNT(SIDES)];
        static uint8_t tiles[MOST * MOST];
        const rollmaze_level level = level_of(tiles, rows, cols, 0, 0, rows - 1, cols - 1);
        scatter_walls(tiles, rows * cols, shape);
        if (shape % 5 == 0) tiles[0] = ROLLMAZE_TILE_FLOOR;
        beside_each_guard(level, 1);

        scatter_game_tiles(tiles, rows * cols, shape + shape / COUNT(SIDES));
        rollmaze_level game = with_game_tiles(level);
        game.rules = shape % 7 == 0 ? ROLLMAZE_RULE_WRAP_EDGES : 0;
        beside_each_guard(game, 1u << shape / 3 % 3);
    }
    return 0;
}

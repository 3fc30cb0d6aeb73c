/* Nothing outside the grid's cells is read: unreadable pages lie on each side of it, or of each row. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <sys/mman.h>
#include <unistd.h>

#include "every_call.h"

static const size_t SIDES[] = {1, 3, 8, 15, 16, 17, 31, 32, 33, 63, 65, 100};
enum { MOST = 100 };

static uint8_t *unreadable(size_t size) {
    void *pages = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    return pages;
}

int main(void) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), room = (MOST * MOST / page + 1) * page;
    uint8_t *block = unreadable(room + 2 * page) + page, *striped = unreadable((2 * MOST + 1) * page) + page;
    CHECK(mprotect(block, room, PROT_READ | PROT_WRITE) == 0);
    for (size_t row = 0; row < MOST; row++) {
        CHECK(mprotect(striped + 2 * row * page, page, PROT_READ | PROT_WRITE) == 0);
    }

    for (size_t shape = 0; shape < COUNT(SIDES) * COUNT(SIDES); shape++) {
        const size_t rows = SIDES[shape / COUNT(SIDES)], cols = SIDES[shape % COUNT(SIDES)];
        static uint8_t tiles[MOST * MOST];
        scatter_walls(tiles, rows * cols, (uint32_t)shape);
        if (shape % 5 == 0) tiles[0] = ROLLMAZE_TILE_FLOOR;
        rollmaze_level level = level_of(tiles, rows, cols, 0, 0, rows - 1, cols - 1);
        const long expected = every_call(&level);

        for (int at_end = 0; at_end < 2; at_end++) {
            level.tiles = memcpy(block + (at_end ? room - rows * cols : 0), tiles, rows * cols);
            level.row_stride = 0;
            CHECK(every_call(&level) == expected);

            uint8_t *first = striped + (at_end ? page - cols : 0);
            for (size_t row = 0; row < rows; row++) memcpy(first + 2 * row * page, tiles + row * cols, cols);
            level.tiles = first;
            level.row_stride = (ptrdiff_t)(2 * page);
            CHECK(every_call(&level) == expected);
        }
    }
    return 0;
}

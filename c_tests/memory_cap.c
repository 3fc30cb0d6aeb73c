/* Under a real cap on the address space each call says that memory ran out, and works again after. */
#define _POSIX_C_SOURCE 200809L
#include <sys/resource.h>

#include "check.h"

enum { ROWS = 65533, CALLS = 5 };

static uint8_t zigzag[3 * ROWS];

static rollmaze_status call(int which) {
    const rollmaze_level level = level_of(zigzag, ROWS, 3, 0, 0, ROWS - 1, 2);
    rollmaze_settings settings;
    CHECK(rollmaze_settings_init(&settings, sizeof settings) == ROLLMAZE_OK);
    settings.rows = settings.cols = 2000;
    switch (which) {
    case 0: return rollmaze_solve(zigzag, ROWS, 3, 0, 0, ROWS - 1, 2, NULL, 0, NULL);
    case 1: return rollmaze_level_hints(&level, NULL, 0, NULL, 0);
    case 2: return rollmaze_level_analyze(&level, NULL, 0, NULL, 0, NULL);
    case 3: return rollmaze_level_solutions(&level, NULL, 0, 0, NULL, NULL);
    default: return rollmaze_generate(&settings, 0, NULL, 0, NULL, NULL, NULL);
    }
}

int main(void) {
    struct rlimit usual, capped;
    fill_zigzag(zigzag, ROWS);
    CHECK(getrlimit(RLIMIT_AS, &usual) == 0);
    capped = usual;
    capped.rlim_cur = 0;
    CHECK(setrlimit(RLIMIT_AS, &capped) == 0);
    for (int which = 0; which < CALLS; which++) {
        CHECK(is_error(call(which), ROLLMAZE_ERROR_OUT_OF_MEMORY, "memory"));
    }
    CHECK(rollmaze_solve(MAZE, 5, 5, 4, 3, 0, 1, NULL, 0, NULL) == ROLLMAZE_OK);
    CHECK(setrlimit(RLIMIT_AS, &usual) == 0);
    for (int which = 0; which < CALLS; which++) CHECK(call(which) == ROLLMAZE_OK);
    return 0;
}

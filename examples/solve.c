#include <stdio.h>

#include <rollmaze.h>

int main(void) {
    const uint8_t maze[5 * 5] = {
        0, 0, 0, 0, 0,
        1, 1, 0, 0, 1,
        0, 0, 0, 0, 0,
        0, 1, 0, 0, 1,
        0, 1, 0, 0, 0,
    };
    char path[5 * 5];
    rollmaze_cost cost;
    rollmaze_status status = rollmaze_solve(maze, 5, 5, 4, 3, 0, 1, path, sizeof path, &cost);
    if (status == ROLLMAZE_OK) printf("%s, distance %u\n", path, (unsigned)cost.distance);
    else puts(rollmaze_status_message(status));
    return status < 0;
}

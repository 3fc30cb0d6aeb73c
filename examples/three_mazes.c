/* LeetCode's three rolling-ball problems are one call with different rules. */
#include <stdio.h>

#include <rollmaze.h>

int main(void) {
    const uint8_t maze[5 * 5] = {
        0, 0, 1, 0, 0,
        0, 0, 0, 0, 0,
        0, 0, 0, 1, 0,
        1, 1, 0, 1, 1,
        0, 0, 0, 0, 0,
    };
    char path[5 * 5];
    rollmaze_cost cost;

    rollmaze_level level = {.struct_size = sizeof level, .tiles = maze, .rows = 5, .cols = 5,
                            .start_row = 0, .start_col = 4, .goal_row = 4, .goal_col = 4};
    int solved = rollmaze_level_solve(&level, path, sizeof path, NULL) == ROLLMAZE_OK;
    printf("The Maze III: %s\n", solved ? path : "impossible");

    level.rules = ROLLMAZE_RULE_STOP_ON_GOAL;
    solved = rollmaze_level_solve(&level, NULL, 0, &cost) == ROLLMAZE_OK;
    printf("The Maze II: %d\n", solved ? (int)cost.distance : -1);
    printf("The Maze: %s\n", solved ? "true" : "false");
    return 0;
}

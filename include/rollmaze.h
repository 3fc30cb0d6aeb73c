/*
 * rollmaze: solves rolling-ball (ice-sliding) mazes exactly. MIT licence.
 * Generated from src/ffi/ by cbindgen: edit it there.
 *
 * The game
 *   A level is a row-major grid, one byte a cell, row 0 on top, with a start and a goal given as
 *   0-based (row, column). A move is 'd', 'l', 'r' or 'u': the ball rolls that way until something
 *   stops it. A move that would not shift the ball is not a move. Distance counts the cells that
 *   the ball enters. The best path has the least distance; among those, the alphabetically
 *   smallest string wins. It is the same on every processor and in every release.
 *
 * Every call
 *   - Keeps no state, starts no threads and returns no memory to free, so it is safe from any
 *     thread. It borrows its inputs, which must not change during the call nor overlap an output.
 *   - Never aborts or unwinds, also when memory runs out, and prints nothing short of a bug.
 *   - Reads nothing outside the grid's cells: no byte past the end, no padding between rows.
 *   - Takes grids of 1 to 65,535 cells a side and up to 2^28 cells in all.
 *
 * Outputs
 *   - Each is optional: pass NULL, with a capacity of 0 where it has one. NULL with a capacity is
 *     ROLLMAZE_ERROR_NULL_BUFFER.
 *   - A path is its moves and a NUL. rows * cols bytes always suffice. After any status but
 *     ROLLMAZE_OK, a path buffer holds the empty string, never part of a path.
 *   - A map has an item for each cell, in row-major order with no padding, whatever the level's
 *     row_stride. An error leaves it as it was, or blank: never partly answered.
 *   - After ROLLMAZE_ERROR_BUFFER_TOO_SMALL, the costs and counts that tell the size needed are
 *     filled in. After any other status but ROLLMAZE_OK, they are zero.
 */

#ifndef ROLLMAZE_H
#define ROLLMAZE_H

#include <stddef.h>
#include <stdint.h>

// On Windows, define ROLLMAZE_STATIC to link the static library. The CMake target does it for you.
#if defined(_WIN32) && !defined(ROLLMAZE_STATIC)
#define ROLLMAZE_API __declspec(dllimport)
#else
#define ROLLMAZE_API
#endif

// The version of this header: major * 10000 + minor * 100 + patch.
#define ROLLMAZE_VERSION 100

// The call did what was asked.
#define ROLLMAZE_OK 0

// No path leads to the goal.
#define ROLLMAZE_IMPOSSIBLE 1

// An output buffer is too small.
#define ROLLMAZE_ERROR_BUFFER_TOO_SMALL -1

// A buffer is NULL, but its capacity or length is not 0.
#define ROLLMAZE_ERROR_NULL_BUFFER -2

// The grid is NULL.
#define ROLLMAZE_ERROR_NULL_GRID -3

// The grid has no rows or no columns.
#define ROLLMAZE_ERROR_EMPTY_GRID -4

// The grid is past the limits.
#define ROLLMAZE_ERROR_GRID_TOO_LARGE -5

// The start is outside the grid.
#define ROLLMAZE_ERROR_START_OUTSIDE -6

// The goal is outside the grid.
#define ROLLMAZE_ERROR_GOAL_OUTSIDE -7

// The start is on a wall.
#define ROLLMAZE_ERROR_START_ON_WALL -8

// The goal is on a wall.
#define ROLLMAZE_ERROR_GOAL_ON_WALL -9

// Memory ran out. Nothing has leaked, and the call may be tried again.
#define ROLLMAZE_ERROR_OUT_OF_MEMORY -10

// A bug in rollmaze.
#define ROLLMAZE_ERROR_INTERNAL -11

// The level or the settings are NULL.
#define ROLLMAZE_ERROR_NULL_STRUCT -12

// struct_size is not a size that this library knows.
#define ROLLMAZE_ERROR_STRUCT_SIZE -13

// The rules hold an unknown flag.
#define ROLLMAZE_ERROR_UNKNOWN_RULE -14

// Some cell holds a tile of a reserved kind.
#define ROLLMAZE_ERROR_RESERVED_TILE -15

// row_stride is shorter than a row.
#define ROLLMAZE_ERROR_STRIDE_TOO_SHORT -16

// row_stride takes the grid outside the address space.
#define ROLLMAZE_ERROR_STRIDE_OVERFLOW -17

// The start is on a pit.
#define ROLLMAZE_ERROR_START_ON_PIT -18

// The goal is on a pit.
#define ROLLMAZE_ERROR_GOAL_ON_PIT -19

// A replay's moves or distance do not fit in 32 bits.
#define ROLLMAZE_ERROR_REPLAY_TOO_LONG -20

// The settings name a generator version that this library does not have.
#define ROLLMAZE_ERROR_GENERATOR_VERSION -21

// The walls, floor tiles and pits leave no room for a start and a goal.
#define ROLLMAZE_ERROR_TOO_MANY_TILES -22

// min_moves is above max_moves.
#define ROLLMAZE_ERROR_EMPTY_MOVE_RANGE -23

// No level of that size with those tiles needs min_moves moves.
#define ROLLMAZE_ERROR_TOO_MANY_MOVES -24

// The requirements hold an unknown flag.
#define ROLLMAZE_ERROR_UNKNOWN_REQUIREMENT -25

// The requirements ask for no traps and for a trap.
#define ROLLMAZE_ERROR_CONFLICTING_REQUIREMENTS -26

// No level met the settings within the effort.
#define ROLLMAZE_ERROR_EFFORT_SPENT -27

// The progress callback asked to stop.
#define ROLLMAZE_ERROR_CANCELLED -28

// The ball rolls over the goal, and wins only by coming to rest there.
#define ROLLMAZE_RULE_STOP_ON_GOAL 1

// Best means fewest moves, then least distance, then the smallest string.
#define ROLLMAZE_RULE_FEWEST_MOVES 2

// The border is no wall: a ball that rolls off the grid is lost.
#define ROLLMAZE_RULE_OPEN_EDGES 4

// The ball rolls on. A tile byte is one kind, such as this, plus any no-exit flags. Kinds 5 to 15
// are reserved.
#define ROLLMAZE_TILE_ICE 0

// The ball stops in front of it.
#define ROLLMAZE_TILE_WALL 1

// The ball stops on it.
#define ROLLMAZE_TILE_FLOOR 2

// A ball that enters is lost.
#define ROLLMAZE_TILE_PIT 3

// Ice that is one more goal, for wide exits. Any goal ends play.
#define ROLLMAZE_TILE_GOAL 4

// The ball cannot leave this cell downward: one heading that way stops here. A no-exit flag on
// both neighbours is a thin wall, and on one a one-way ledge. It also fences an open edge.
#define ROLLMAZE_NO_EXIT_DOWN 16

// The ball cannot leave this cell to the left.
#define ROLLMAZE_NO_EXIT_LEFT 32

// The ball cannot leave this cell to the right.
#define ROLLMAZE_NO_EXIT_RIGHT 64

// The ball cannot leave this cell upward.
#define ROLLMAZE_NO_EXIT_UP 128

// The moves ran out with the ball at rest.
#define ROLLMAZE_OUTCOME_PLAYING 0

// The last move reached a goal.
#define ROLLMAZE_OUTCOME_WON 1

// A move sent the ball into a pit or off an open edge.
#define ROLLMAZE_OUTCOME_LOST 2

// A move would not shift the ball.
#define ROLLMAZE_OUTCOME_BLOCKED 3

// A byte is none of 'd', 'l', 'r' and 'u' in either case.
#define ROLLMAZE_OUTCOME_BAD_LETTER 4

// There is a move after the goal was reached.
#define ROLLMAZE_OUTCOME_MOVE_AFTER_GOAL 5

// Both fields of the cost of a cell from which no path leads to a goal.
#define ROLLMAZE_NO_PATH 4294967295

// The ball never rests on this cell, or it is a goal.
#define ROLLMAZE_MARK_NONE 0

// A rest from which a goal can be reached.
#define ROLLMAZE_MARK_REST 1

// A rest from which no goal can be reached.
#define ROLLMAZE_MARK_TRAP 2

// The generator's version in this release. For one version, the same settings and index give the
// same level in every release and on every processor.
#define ROLLMAZE_GENERATOR_VERSION 1

// The level has exactly one optimal solution.
#define ROLLMAZE_REQUIRE_UNIQUE 1

// The level has no trap: the player can never get stuck.
#define ROLLMAZE_REQUIRE_NO_TRAPS 2

// The level has at least one trap.
#define ROLLMAZE_REQUIRE_TRAP 4

// What a call returns. 0 or more is an answer, and a negative value is an error.
typedef int32_t rollmaze_status;

// What a path costs.
typedef struct rollmaze_cost {
    // The number of cells that the ball enters.
    uint32_t distance;
    // The number of moves.
    uint32_t moves;
} rollmaze_cost;

// A level with tiles and rules. Start from all zeros: zero is every option's default.
typedef struct rollmaze_level {
    // sizeof(rollmaze_level), so that the struct can grow.
    uint32_t struct_size;
    // ROLLMAZE_RULE_* flags.
    uint32_t rules;
    // The first cell of row 0.
    const uint8_t *tiles;
    size_t rows;
    size_t cols;
    size_t start_row;
    size_t start_col;
    size_t goal_row;
    size_t goal_col;
    // Bytes from a row to the next. 0 means cols, and it is negative for y-up maps.
    ptrdiff_t row_stride;
    // NULL, or 256 tiles: what each of your own bytes stands for. A call reads the whole grid, to
    // look for goal tiles and reserved kinds, unless there is a map that holds neither.
    const uint8_t *tile_map;
} rollmaze_level;

// Where the ball is after a move, and the cost so far. A lost ball is on its pit, or on the last
// cell before the edge.
typedef struct rollmaze_stop {
    size_t row;
    size_t col;
    struct rollmaze_cost cost;
} rollmaze_stop;

// How a replay ended.
typedef int32_t rollmaze_outcome;

// The result of rollmaze_level_replay.
typedef struct rollmaze_replay {
    // A ROLLMAZE_OUTCOME_* value.
    rollmaze_outcome outcome;
    // The index of the move that lost the ball or was refused; move_count if none did or was.
    uint32_t index;
    // The state after the last move that was played, a losing one included.
    struct rollmaze_stop end;
} rollmaze_replay;

// The result of rollmaze_level_analyze.
typedef struct rollmaze_analysis {
    // The number of optimal solutions: paths that tie with the best on distance, or on moves under
    // ROLLMAZE_RULE_FEWEST_MOVES. It is UINT64_MAX for that many or more.
    uint64_t solutions;
    // The number of cells, goals apart, where the ball can be between moves. Traps count too.
    uint32_t rests;
    // The number of rests from which no goal can be reached.
    uint32_t traps;
    // The cost of trap_path.
    struct rollmaze_cost trap_cost;
} rollmaze_analysis;

// What to generate. rollmaze_settings_init fills in the defaults.
typedef struct rollmaze_settings {
    // sizeof(rollmaze_settings), so that the struct can grow.
    uint32_t struct_size;
    // The generator's version, or 0 for the newest. If you ship a seed, write the number: a library
    // that does not have that version refuses, and never makes other levels.
    uint32_t version;
    // Picks the series of levels.
    uint64_t seed;
    // The most boards to try for one level. 0 is a few seconds' worth for the size.
    uint64_t effort;
    size_t rows;
    size_t cols;
    // The exact numbers of walls, floor tiles and pits.
    size_t walls;
    size_t floors;
    size_t pits;
    // ROLLMAZE_RULE_* flags.
    uint32_t rules;
    // ROLLMAZE_REQUIRE_* flags.
    uint32_t requirements;
    // The range, both ends included, for the fewest moves that solve a level. A level always takes
    // at least one move, and a max_moves of 0 is no limit.
    uint32_t min_moves;
    uint32_t max_moves;
    // If not 0, spend the whole effort on as many moves as can be found, up to max_moves.
    uint32_t hardest;
    // Must be 0.
    uint32_t reserved;
} rollmaze_settings;

// Hears every few milliseconds how far the work has come, on the calling thread. best_moves is for
// the best level so far that meets the settings, or 0. Return 0 to go on, and anything else to
// cancel. It must not throw or longjmp.
typedef int (*rollmaze_progress)(void *user, uint64_t tries, uint64_t effort, uint32_t best_moves);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// A sentence that names the cause of a status. It is static, and never NULL, for any value.
ROLLMAZE_API const char *rollmaze_status_message(rollmaze_status status);

// The version of the library that is loaded, in the form of ROLLMAZE_VERSION.
ROLLMAZE_API uint32_t rollmaze_version(void);

// Finds the best path through a maze in which 0 is open and any other byte is a wall. The ball
// wins as it enters the goal, and start == goal is solved by the empty path.
//
// Returns ROLLMAZE_OK, ROLLMAZE_IMPOSSIBLE or an error. After ROLLMAZE_ERROR_BUFFER_TOO_SMALL,
// the path needs cost->moves + 1 bytes. A grid up to 32 x 32 allocates nothing.
ROLLMAZE_API
rollmaze_status rollmaze_solve(const uint8_t *grid,
                               size_t rows,
                               size_t cols,
                               size_t start_row,
                               size_t start_col,
                               size_t goal_row,
                               size_t goal_col,
                               char *path,
                               size_t path_capacity,
                               struct rollmaze_cost *cost);

// The same as rollmaze_solve, for a level with tiles and rules.
ROLLMAZE_API
rollmaze_status rollmaze_level_solve(const struct rollmaze_level *level,
                                     char *path,
                                     size_t path_capacity,
                                     struct rollmaze_cost *cost);

// Plays move_count moves, in either case, from the start. They need no NUL.
//
// stops receives an item for each move that is played: replay->end.cost.moves of them, and at
// most move_count. A player's mistake is an outcome, not an error: the status is ROLLMAZE_OK.
// It allocates nothing.
ROLLMAZE_API
rollmaze_status rollmaze_level_replay(const struct rollmaze_level *level,
                                      const char *moves,
                                      size_t move_count,
                                      struct rollmaze_stop *stops,
                                      size_t stop_capacity,
                                      struct rollmaze_replay *replay);

// Fills two maps, each of rows * cols items, with every cell's hint and cost to the goal.
//
// A hint is the first move of the best path from that cell, so following the hints gives the path
// that rollmaze_level_solve gives. It is 0 on a goal, where the cost is zero, and where there is
// no path, where the cost is ROLLMAZE_NO_PATH. hints is not a string: it gets no closing NUL.
// The status is ROLLMAZE_OK also if the level is impossible.
ROLLMAZE_API
rollmaze_status rollmaze_level_hints(const struct rollmaze_level *level,
                                     char *hints,
                                     size_t hint_capacity,
                                     struct rollmaze_cost *costs,
                                     size_t cost_capacity);

// Counts a level's rests, traps and optimal solutions.
//
// marks is a map of rows * cols ROLLMAZE_MARK_* values. trap_path receives the best path into a
// trap, by the level's ranking. It is empty if there is no trap, or if the start is one: then the
// level is impossible, it has 0 solutions, and the status is still ROLLMAZE_OK.
ROLLMAZE_API
rollmaze_status rollmaze_level_analyze(const struct rollmaze_level *level,
                                       uint8_t *marks,
                                       size_t mark_capacity,
                                       char *trap_path,
                                       size_t trap_path_capacity,
                                       struct rollmaze_analysis *analysis);

// Lists the first max_paths optimal solutions in alphabetical order. After one search, the time
// depends on how many are listed and not on how many there are.
//
// paths is a `char[max_paths][path_capacity]`. path_count receives the number listed, which is
// less than max_paths if there are no more; the rows after those are not written. path_size
// receives a path_capacity that suffices for every optimal solution.
//
// Returns ROLLMAZE_OK, ROLLMAZE_IMPOSSIBLE or an error. After any but the first, row 0 is empty.
ROLLMAZE_API
rollmaze_status rollmaze_level_solutions(const struct rollmaze_level *level,
                                         char *paths,
                                         size_t max_paths,
                                         size_t path_capacity,
                                         size_t *path_count,
                                         size_t *path_size);

// Sets the defaults: any solvable level of 10 x 10 cells with 20 walls, from seed 0. Pass
// sizeof(rollmaze_settings) as struct_size.
ROLLMAZE_API
rollmaze_status rollmaze_settings_init(struct rollmaze_settings *settings,
                                       size_t struct_size);

// Makes level number index of the series that the settings describe. It depends on nothing else,
// so threads or machines can share a range of indices.
//
// tiles receives rows * cols tile bytes. level receives the level, which points to tiles and is
// ready for the other calls; set level->struct_size first. progress may be NULL.
//
// Returns ROLLMAZE_OK only for a level that meets all the settings, and
// ROLLMAZE_ERROR_EFFORT_SPENT if it found none. Settings that contradict each other are refused at
// once. After an error, level is empty but for its struct_size.
ROLLMAZE_API
rollmaze_status rollmaze_generate(const struct rollmaze_settings *settings,
                                  uint64_t index,
                                  uint8_t *tiles,
                                  size_t tile_capacity,
                                  struct rollmaze_level *level,
                                  rollmaze_progress progress,
                                  void *user);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROLLMAZE_H */

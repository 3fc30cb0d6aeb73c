/*
 * rollmaze: solves rolling-ball (ice-sliding) mazes exactly. MIT licence.
 * Generated from src/ffi/ by cbindgen: edit it there.
 *
 * The game
 *   A level is a grid of tiles with a ball on it. The player pushes the ball down, left, right or
 *   up, and it rolls until something stops it. The player wins by getting it from the start to the
 *   goal. The grid is in row-major order with row 0 on top, and rows and columns count from 0.
 *
 *   Each cell is one byte, a ROLLMAZE_TILE_* value, unless the game describes its own tiles in a
 *   tile set, which is an array of rollmaze_tile. Each cell then holds an id: an index into that
 *   array. Such tiles can turn the ball, move it, and change into other tiles. Some, such as gems,
 *   are required: the ball wins on the goal only when none of them is left.
 *
 * Words
 *   move        One push of the ball: 'd', 'l', 'r' or 'u'. If the ball cannot roll that way at
 *               all, the push is not a move.
 *   roll        The ball's journey in one move. Its heading is the direction in which it rolls.
 *   lost        The ball is lost, and the game over, if it enters a tile such as a pit, rolls off
 *               an open edge, or would roll for ever.
 *   path        A string of moves. One that wins is a solution.
 *   distance    The number of cells that the ball enters.
 *   best path   The solution with the least distance, and among those the first in alphabetical
 *               order. It is the same on every processor and in every release.
 *   par         The distance and the number of moves of the best path: its rollmaze_cost.
 *   optimal     A solution is optimal if it has the same distance as the best path or, under
 *               ROLLMAZE_RULE_FEWEST_MOVES, the same number of moves.
 *   position    The state of a game: the ball's cell, together with the tiles as they are now.
 *   rest        A position in which the ball has stopped and the player has yet to win. Only those
 *               that can be reached from the start count, and the start is one.
 *   trap        A rest from which the level can no longer be won: a dead end.
 *
 * Where to begin
 *   The constants come first, then the structs, macros for common tiles, and the calls. For a maze
 *   of walls, rollmaze_solve is all that you need. For anything more, fill in a rollmaze_level.
 *
 * Every call
 *   - Keeps no state, starts no threads and returns no memory to free, so it is safe from any
 *     thread. It borrows its inputs, which must not change during the call nor overlap an output.
 *     Only rollmaze_level_play writes to a level and its grid.
 *   - Never aborts or unwinds, even when memory runs out, and prints nothing unless it meets a bug
 *     of its own.
 *   - Reads nothing outside the grid's cells: no byte past the end, no padding between rows.
 *   - Accepts the smaller structs of earlier releases, which it recognises by their struct_size,
 *     and treats the fields that they lack as zero.
 *   - Takes grids of 1 to 65,535 cells a side and up to 2^28 cells in all.
 *
 * Outputs
 *   - Every output is optional. To leave one out, pass NULL, and 0 for its capacity if it has one.
 *     NULL with any other capacity is ROLLMAZE_ERROR_NULL_BUFFER.
 *   - A path is written as a string that ends in NUL. rows * cols bytes are enough unless tiles
 *     change. If the status is not ROLLMAZE_OK, the buffer holds the empty string, and never part
 *     of a path.
 *   - A map is an array with one item for each cell, in row-major order with no padding, whatever
 *     the level's row_stride. After an error it is unchanged or blank, and never partly filled.
 *   - After ROLLMAZE_ERROR_BUFFER_TOO_SMALL, the costs and counts are filled in, so that you can
 *     work out the size needed. After any other error, and after ROLLMAZE_IMPOSSIBLE, they are
 *     zero.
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
#define ROLLMAZE_VERSION 200

// The call did what was asked.
#define ROLLMAZE_OK 0

// No path wins the level.
#define ROLLMAZE_IMPOSSIBLE 1

// An output buffer is too small.
#define ROLLMAZE_ERROR_BUFFER_TOO_SMALL -1

// A buffer is NULL, but its capacity or length is not 0.
#define ROLLMAZE_ERROR_NULL_BUFFER -2

// The grid is NULL.
#define ROLLMAZE_ERROR_NULL_GRID -3

// The grid is empty: it needs at least one row and one column.
#define ROLLMAZE_ERROR_EMPTY_GRID -4

// The grid is too large: the limits are 65,535 cells a side and 2^28 cells in all.
#define ROLLMAZE_ERROR_GRID_TOO_LARGE -5

// The start is outside the grid.
#define ROLLMAZE_ERROR_START_OUTSIDE -6

// The goal is outside the grid.
#define ROLLMAZE_ERROR_GOAL_OUTSIDE -7

// The start is on a wall.
#define ROLLMAZE_ERROR_START_ON_WALL -8

// The goal is on a wall.
#define ROLLMAZE_ERROR_GOAL_ON_WALL -9

// Out of memory.
#define ROLLMAZE_ERROR_OUT_OF_MEMORY -10

// Internal error: this is a bug in rollmaze.
#define ROLLMAZE_ERROR_INTERNAL -11

// The level or the settings are NULL.
#define ROLLMAZE_ERROR_NULL_STRUCT -12

// struct_size is not a size that this library knows: set it to sizeof the struct.
#define ROLLMAZE_ERROR_STRUCT_SIZE -13

// The rules hold an unknown flag.
#define ROLLMAZE_ERROR_UNKNOWN_RULE -14

// The grid holds a tile of a reserved kind (low four bits 5 to 15).
#define ROLLMAZE_ERROR_RESERVED_TILE -15

// The row stride is shorter than a row.
#define ROLLMAZE_ERROR_STRIDE_TOO_SHORT -16

// The row stride is so large that the grid overflows the address space.
#define ROLLMAZE_ERROR_STRIDE_OVERFLOW -17

// The start is on a pit.
#define ROLLMAZE_ERROR_START_ON_PIT -18

// The goal is on a pit.
#define ROLLMAZE_ERROR_GOAL_ON_PIT -19

// The replay is too long: its moves and its distance must each fit in 32 bits.
#define ROLLMAZE_ERROR_REPLAY_TOO_LONG -20

// This release does not have that version of the generator.
#define ROLLMAZE_ERROR_GENERATOR_VERSION -21

// The tiles to place do not fit on the free cells, or leave no room for a start and a goal.
#define ROLLMAZE_ERROR_TOO_MANY_TILES -22

// The least number of moves is above the greatest.
#define ROLLMAZE_ERROR_EMPTY_MOVE_RANGE -23

// No level of this size with these tiles needs that many moves.
#define ROLLMAZE_ERROR_TOO_MANY_MOVES -24

// The requirements hold an unknown flag, or the settings' reserved field is not 0.
#define ROLLMAZE_ERROR_UNKNOWN_REQUIREMENT -25

// A level cannot have both no traps and at least one.
#define ROLLMAZE_ERROR_CONFLICTING_REQUIREMENTS -26

// No level met the settings within the effort: raise it, or loosen the settings.
#define ROLLMAZE_ERROR_EFFORT_SPENT -27

// Cancelled by the caller.
#define ROLLMAZE_ERROR_CANCELLED -28

// The edges cannot both be open and wrap.
#define ROLLMAZE_ERROR_CONFLICTING_EDGES -29

// A level with no goal needs a tile set, since it is won by collecting tiles such as gems.
#define ROLLMAZE_ERROR_NO_GOAL_NEEDS_TILE_SET -30

// Ids wider than a byte need a tile set.
#define ROLLMAZE_ERROR_WIDE_IDS_NEED_TILE_SET -31

// The cell size must be 1, 2 or 4 bytes.
#define ROLLMAZE_ERROR_CELL_SIZE -32

// The tile count must be 1 to 65,536 with a tile set, and 0 without one.
#define ROLLMAZE_ERROR_TILE_COUNT -33

// A level cannot have both a tile set and a tile map.
#define ROLLMAZE_ERROR_TILE_SET_AND_MAP -34

// A cell holds an id that is not in the tile set.
#define ROLLMAZE_ERROR_UNKNOWN_ID -35

// A tile becomes an id that is not in the tile set.
#define ROLLMAZE_ERROR_BECOMES_UNKNOWN_ID -36

// A tile has an unknown value in its entry, no_exit, flags, changes or reserved field.
#define ROLLMAZE_ERROR_UNKNOWN_TILE_VALUE -37

// A tile could change back into itself.
#define ROLLMAZE_ERROR_TILE_CYCLE -38

// A required tile never changes, so the level could not be won.
#define ROLLMAZE_ERROR_REQUIRED_NEVER_CHANGES -39

// A tile both gives and takes a key.
#define ROLLMAZE_ERROR_GIVES_AND_TAKES_KEY -40

// A tile that gives or takes a key must change on enter.
#define ROLLMAZE_ERROR_KEY_WITHOUT_CHANGE -41

// A portal cannot change.
#define ROLLMAZE_ERROR_PORTAL_CHANGES -42

// A tile cannot become a portal.
#define ROLLMAZE_ERROR_BECOMES_PORTAL -43

// A portal's id must be on exactly two cells, or on none.
#define ROLLMAZE_ERROR_UNPAIRED_PORTAL -44

// The level has too many changes to search: its tiles may change at most 1,024 times in all.
#define ROLLMAZE_ERROR_TOO_MANY_CHANGES -45

// The search needs more memory than its limit, max_memory, allows.
#define ROLLMAZE_ERROR_MEMORY_LIMIT -46

// A level whose tiles change has no map of hints: solve from the current position.
#define ROLLMAZE_ERROR_HINTS_WITH_CHANGES -47

// A path's distance does not fit in 32 bits.
#define ROLLMAZE_ERROR_COST_TOO_LARGE -48

// A tile changed into an id that does not fit in a cell of this size.
#define ROLLMAZE_ERROR_ID_TOO_WIDE -49

// The level has tiles that change, so a move needs its grid as a writable pointer too.
#define ROLLMAZE_ERROR_GRID_NOT_WRITABLE -50

// The difficulty would take too much work: a player can reach too many positions.
#define ROLLMAZE_ERROR_DIFFICULTY_LIMIT -51

// The least number of a tile to place is above the greatest.
#define ROLLMAZE_ERROR_EMPTY_COUNT -52

// A tile to place is not in the tile set, or is not a built-in tile if there is no set.
#define ROLLMAZE_ERROR_COUNT_OF_UNKNOWN_ID -53

// Levels with no goal need a required tile to win by, such as a gem or paint.
#define ROLLMAZE_ERROR_NOTHING_REQUIRED -54

// The least difficulty is above the greatest, or one of them is not a number.
#define ROLLMAZE_ERROR_EMPTY_DIFFICULTY_RANGE -55

// Counts is NULL, but count_length is not 0 or the template has a tile set.
#define ROLLMAZE_ERROR_NO_COUNTS -56

// The ball rolls over the goal, and wins only by stopping there.
#define ROLLMAZE_RULE_STOP_ON_GOAL 1

// The best path has the fewest moves; ties go to the least distance, then to alphabetical order.
#define ROLLMAZE_RULE_FEWEST_MOVES 2

// The edge does not stop the ball: a ball that rolls off the grid is lost.
#define ROLLMAZE_RULE_OPEN_EDGES 4

// A ball that rolls off one edge comes in at the opposite one. This cannot be combined with
// ROLLMAZE_RULE_OPEN_EDGES.
#define ROLLMAZE_RULE_WRAP_EDGES 8

// The level has no goal, and is won as soon as no required tile is left. With
// ROLLMAZE_RULE_STOP_ON_GOAL, the ball must also finish that roll safely. goal_row and goal_col
// are ignored. This rule needs a tile set.
#define ROLLMAZE_RULE_NO_GOAL 16

// The ball rolls on. Without a tile set, a cell is one of these built-in kinds plus any
// no-exit flags. Kinds 5 to 15 are reserved.
#define ROLLMAZE_TILE_ICE 0

// The ball stops in front of it.
#define ROLLMAZE_TILE_WALL 1

// The ball stops on it.
#define ROLLMAZE_TILE_FLOOR 2

// A ball that enters is lost.
#define ROLLMAZE_TILE_PIT 3

// Ice that counts as another goal, for an exit several cells wide. Reaching any goal wins.
#define ROLLMAZE_TILE_GOAL 4

// The ball cannot leave this cell downward, so a ball that is heading down stops here. For a thin
// wall between two cells, give each the flag that faces the other. If only one has it, the ball
// can cross in one direction only. A flag that faces an open edge keeps the ball on the grid.
#define ROLLMAZE_NO_EXIT_DOWN 16

// The ball cannot leave this cell to the left.
#define ROLLMAZE_NO_EXIT_LEFT 32

// The ball cannot leave this cell to the right.
#define ROLLMAZE_NO_EXIT_RIGHT 64

// The ball cannot leave this cell upward.
#define ROLLMAZE_NO_EXIT_UP 128

// What rollmaze_level_check gives in place of an id when no single tile is at fault.
#define ROLLMAZE_NO_TILE 4294967295

// The ball enters and rolls on. The ROLLMAZE_ENTRY_*, _FLAG_* and _CHANGES_* values are for the
// fields of a rollmaze_tile.
#define ROLLMAZE_ENTRY_PASS 0

// The ball stops in front of the tile.
#define ROLLMAZE_ENTRY_BLOCK 1

// The ball enters and stops.
#define ROLLMAZE_ENTRY_STOP 2

// The ball enters and is lost.
#define ROLLMAZE_ENTRY_LOSE 3

// The ball enters and rolls on downward.
#define ROLLMAZE_ENTRY_TURN_DOWN 4

// The ball enters and rolls on to the left.
#define ROLLMAZE_ENTRY_TURN_LEFT 5

// The ball enters and rolls on to the right.
#define ROLLMAZE_ENTRY_TURN_RIGHT 6

// The ball enters and rolls on upward.
#define ROLLMAZE_ENTRY_TURN_UP 7

// The tile counts as another goal.
#define ROLLMAZE_FLAG_GOAL 1

// The level cannot be won while any cell holds this tile, as with a gem. The tile must be one that
// changes.
#define ROLLMAZE_FLAG_REQUIRED 2

// The tile puts the ball on the other cell with the same id, which adds no distance. It must not
// be one that changes.
#define ROLLMAZE_FLAG_PORTAL 4

// The ball gains a key as it enters. The tile must have ROLLMAZE_CHANGES_ON_ENTER.
#define ROLLMAZE_FLAG_GIVES_KEY 8

// The ball uses up a key to enter, and is blocked if it has none. The tile must have
// ROLLMAZE_CHANGES_ON_ENTER.
#define ROLLMAZE_FLAG_TAKES_KEY 16

// The tile stays as it is.
#define ROLLMAZE_CHANGES_NEVER 0

// The tile changes as the ball enters its cell.
#define ROLLMAZE_CHANGES_ON_ENTER 1

// The tile changes as the ball leaves its cell.
#define ROLLMAZE_CHANGES_ON_LEAVE 2

// The tile changes when a rolling ball runs into it and is blocked. Pushing a ball that is already
// next to it does not count, since that is not a move.
#define ROLLMAZE_CHANGES_ON_HIT 3

// The ball has stopped, and the game goes on.
#define ROLLMAZE_OUTCOME_PLAYING 0

// The last move won the level.
#define ROLLMAZE_OUTCOME_WON 1

// The ball was lost: it rolled off an open edge, or into a tile such as a pit.
#define ROLLMAZE_OUTCOME_LOST 2

// The ball cannot roll in that direction at all.
#define ROLLMAZE_OUTCOME_BLOCKED 3

// A letter is not 'd', 'l', 'r' or 'u', in upper or lower case.
#define ROLLMAZE_OUTCOME_BAD_LETTER 4

// There is a move after the level was won.
#define ROLLMAZE_OUTCOME_MOVE_AFTER_GOAL 5

// The ball would roll for ever, and so is lost. That counts as a move with no distance, and the
// ball is reported on the cell where the move began.
#define ROLLMAZE_OUTCOME_ENDLESS 6

// The ball enters the next cell.
#define ROLLMAZE_STEP_ENTER 0

// The ball leaves the grid, and enters a cell on the far side.
#define ROLLMAZE_STEP_WRAP 1

// A portal puts the ball on this cell, which adds no distance.
#define ROLLMAZE_STEP_JUMP 2

// The tile on this cell changes. The ball need not be there.
#define ROLLMAZE_STEP_CHANGE 3

// What rollmaze_level_hints writes in both fields of a cell's cost if no path wins from there.
#define ROLLMAZE_NO_PATH 4294967295

// The ball never stops on this cell, except to win.
#define ROLLMAZE_MARK_NONE 0

// The ball can stop on this cell, and can always still win from there.
#define ROLLMAZE_MARK_REST 1

// The ball can stop on this cell, and can never win from there: the cell is a trap.
#define ROLLMAZE_MARK_TRAP 2

// The ball can stop on this cell, and whether it can still win depends on which tiles have
// changed.
#define ROLLMAZE_MARK_MIXED 3

// The generator's version in this release. For one version, the same settings and index give the
// same level in every release and on every processor.
#define ROLLMAZE_GENERATOR_VERSION 1

// The level has exactly one optimal solution. The ROLLMAZE_REQUIRE_* flags are conditions on a
// generated level, for the requirements of a rollmaze_settings.
#define ROLLMAZE_REQUIRE_UNIQUE 1

// The level has no trap: the player can never get stuck.
#define ROLLMAZE_REQUIRE_NO_TRAPS 2

// The level has at least one trap.
#define ROLLMAZE_REQUIRE_TRAP 4

// The ball can meet every tile that was placed: in some possible game it enters the tile, jumps to
// it or is stopped by it.
#define ROLLMAZE_REQUIRE_NO_IDLE_TILE 8

// Each kind of placed tile, apart from walls, affects the best path. The path meets a tile of that
// kind, and taking them all away would change the path. For pits, only the second applies.
#define ROLLMAZE_REQUIRE_SPECIAL_TILES_MATTER 16

// Exactly one solution has the fewest moves, whether or not ROLLMAZE_RULE_FEWEST_MOVES is set.
#define ROLLMAZE_REQUIRE_UNIQUE_BY_MOVES 32

// If the generator places the start, it puts it on the edge of the grid. If the edge has no room,
// the cells just inside the outer wall count too.
#define ROLLMAZE_REQUIRE_START_ON_BORDER 64

// If the generator places the goal, it puts it on the edge of the grid, in the same way.
#define ROLLMAZE_REQUIRE_GOAL_ON_BORDER 128

// Set a template's start_row or goal_row to this to let the generator place the start or the goal.
#define ROLLMAZE_ANYWHERE 4294967295

// What a call returns. 0 or more is an answer, and a negative value is an error.
typedef int32_t rollmaze_status;

// What a path costs.
typedef struct rollmaze_cost {
    // The number of cells that the ball enters.
    uint32_t distance;
    // The number of moves.
    uint32_t moves;
} rollmaze_cost;

// One tile of a game's own tile set. A tile of all zeros is ice. The ROLLMAZE_USUAL_* macros below
// describe common tiles.
typedef struct rollmaze_tile {
    // What happens to a ball that reaches the tile heading down, left, right and up, in that
    // order: ROLLMAZE_ENTRY_* values. So the first is for a ball that comes from above.
    uint8_t entry[4];
    // ROLLMAZE_NO_EXIT_* flags.
    uint8_t no_exit;
    // ROLLMAZE_FLAG_* flags.
    uint8_t flags;
    // A ROLLMAZE_CHANGES_* value.
    uint8_t changes;
    // Must be 0.
    uint8_t reserved;
    // The id of the tile that this one changes into, if it changes. That tile may change too, but
    // no chain of changes may lead back to this one.
    uint32_t becomes;
} rollmaze_tile;

// A level with tiles and rules. Fill it with zeros first: zero is every option's default.
typedef struct rollmaze_level {
    // Set this to sizeof(rollmaze_level). It lets later releases add fields.
    uint32_t struct_size;
    // ROLLMAZE_RULE_* flags.
    uint32_t rules;
    // The first cell of row 0. If your ids are wider than a byte, cast the pointer and set
    // cell_size.
    const uint8_t *tiles;
    size_t rows;
    size_t cols;
    size_t start_row;
    size_t start_col;
    size_t goal_row;
    size_t goal_col;
    // The bytes from the start of one row to the start of the next. 0 means that the rows have no
    // padding. Make it negative if row 0 comes last in memory.
    ptrdiff_t row_stride;
    // NULL, or a table of 256 bytes in which entry n is the built-in tile that your byte n stands
    // for. Each call first reads the whole grid, to find goal tiles and reserved kinds. It saves
    // that time if there is a table that holds neither.
    const uint8_t *tile_map;
    // NULL, or an array of your own tiles. Each cell then holds an id, which is an index into it.
    // A level cannot have both this and a tile_map.
    const struct rollmaze_tile *tile_set;
    // The length of tile_set: 1 to 65,536, or 0 if it is NULL.
    size_t tile_count;
    // The size of a cell in bytes: 1, or with a tile set also 2 or 4. 0 means 1. An id is in
    // native byte order, and need not be aligned.
    uint32_t cell_size;
    // The number of keys that the ball holds at the start.
    uint32_t keys;
    // The most bytes that a search may use if any cell holds a tile that changes. A search that
    // needs more returns ROLLMAZE_ERROR_MEMORY_LIMIT. 0 means 1 GiB.
    uint64_t max_memory;
} rollmaze_level;

// Where the ball is after a move, and the cost so far. A ball that was lost is on the tile where
// that happened, or on the last cell before the open edge.
typedef struct rollmaze_stop {
    size_t row;
    size_t col;
    struct rollmaze_cost cost;
} rollmaze_stop;

// How a replay or a move ended.
typedef int32_t rollmaze_outcome;

// The result of rollmaze_level_replay.
typedef struct rollmaze_replay {
    // A ROLLMAZE_OUTCOME_* value.
    rollmaze_outcome outcome;
    // The index of the move that lost the ball or was refused, or move_count if there was none.
    uint32_t index;
    // The ball's cell and the cost after the last move that was played, even if it lost the ball.
    struct rollmaze_stop end;
} rollmaze_replay;

// One thing that happens in a move, and the cell where it does.
typedef struct rollmaze_step {
    size_t row;
    size_t col;
    // For ROLLMAZE_STEP_CHANGE, the id that the cell now holds.
    uint32_t id;
    // A ROLLMAZE_STEP_* value.
    uint8_t kind;
    // For ROLLMAZE_STEP_ENTER and ROLLMAZE_STEP_WRAP, the ball's heading: 'd', 'l', 'r' or 'u'.
    char heading;
} rollmaze_step;

// The result of rollmaze_level_play.
typedef struct rollmaze_move {
    // A ROLLMAZE_OUTCOME_* value.
    rollmaze_outcome outcome;
    // The number of cells that the ball entered.
    uint32_t distance;
    // The number of steps. It is set even after ROLLMAZE_ERROR_BUFFER_TOO_SMALL.
    size_t step_count;
} rollmaze_move;

// The result of rollmaze_level_analyze.
typedef struct rollmaze_analysis {
    // The number of optimal solutions: those that tie with the best path on distance, or on moves
    // under ROLLMAZE_RULE_FEWEST_MOVES. The count stops at UINT64_MAX.
    uint64_t solutions;
    // The number of rests, traps included.
    uint32_t rests;
    // The number of traps.
    uint32_t traps;
    // The cost of trap_path.
    struct rollmaze_cost trap_cost;
} rollmaze_analysis;

// How many of one kind of tile to place.
typedef struct rollmaze_count {
    // The tile to place: an id in the template's tile set, or a built-in tile if there is no set.
    uint32_t tile;
    // How many consecutive ids, beginning with tile, the generator may choose among, such as 4 for
    // the four arrows. 0 means 1. Portals are counted in pairs, and each pair needs one of these
    // ids that the template's grid does not already use.
    uint32_t variants;
    // Each level gets a random number of these tiles, from least to most inclusive.
    size_t least;
    size_t most;
} rollmaze_count;

// What to generate. rollmaze_settings_init fills in the defaults.
typedef struct rollmaze_settings {
    // Set this to sizeof(rollmaze_settings). It lets later releases add fields.
    uint32_t struct_size;
    // The generator's version, or 0 for the newest. If you store a seed, set the version too. A
    // library that lacks that version then returns an error, and does not make different levels.
    uint32_t version;
    // The seed of the random numbers. Each seed gives its own series of levels.
    uint64_t seed;
    // The most boards to try for one level. 0 picks a number that takes a few seconds at this
    // size.
    uint64_t effort;
    size_t rows;
    size_t cols;
    // The exact numbers of walls, floor tiles and pits.
    size_t walls;
    size_t floors;
    size_t pits;
    // ROLLMAZE_RULE_* flags, which are added to those of a template.
    uint32_t rules;
    // ROLLMAZE_REQUIRE_* flags.
    uint32_t requirements;
    // How many moves a level must need: its solution with the fewest moves is in this range, both
    // ends included. A level always needs at least one move. A max_moves of 0 means no upper
    // limit.
    uint32_t min_moves;
    uint32_t max_moves;
    // If not 0, use up the whole effort, and return the level that needs the most moves, up to
    // max_moves.
    uint32_t hardest;
    // Must be 0.
    uint32_t reserved;
    // The range, both ends included, for a level's difficulty, as rollmaze_level_difficulty gives
    // it. A max_difficulty of 0 means no upper limit.
    double min_difficulty;
    double max_difficulty;
    // NULL, or a template: a level to fill in. rows and cols are then ignored. Each generated
    // level keeps the template's tile set, its keys, and its tiles wherever no new one is placed.
    // It also keeps the start and the goal, unless their row is ROLLMAZE_ANYWHERE.
    const struct rollmaze_level *template_level;
    // One byte for each cell of the template, in row-major order, which is not 0 if a tile may be
    // placed there. NULL allows all cells. A cell with a no-exit flag is never replaced.
    const uint8_t *free_cells;
    // NULL, or an array that says how many of each tile to place. walls, floors and pits are then
    // ignored. It must not be NULL if the template has a tile set.
    const struct rollmaze_count *counts;
    // The length of counts.
    size_t count_length;
} rollmaze_settings;

// A callback that rollmaze_generate calls many times a second, on the calling thread. tries is how
// much of the effort has been used. best_moves is the number of moves that the best level so far
// needs, or 0 if none has met the settings yet. Return 0 to go on, and anything else to cancel. It
// must not throw or longjmp.
typedef int (*rollmaze_progress)(void *user, uint64_t tries, uint64_t effort, uint32_t best_moves);

// The usual tiles, as initialisers of a rollmaze_tile. One that changes takes the id that it
// becomes in your set, as in {ROLLMAZE_USUAL_ICE, ROLLMAZE_USUAL_WALL, ROLLMAZE_USUAL_GEM(0)}.

// The ball rolls on.
#define ROLLMAZE_USUAL_ICE {{0, 0, 0, 0}, 0x00, 0, 0, 0, 0}

// The ball stops in front of it.
#define ROLLMAZE_USUAL_WALL {{1, 1, 1, 1}, 0x00, 0, 0, 0, 0}

// The ball stops on it.
#define ROLLMAZE_USUAL_FLOOR {{2, 2, 2, 2}, 0x00, 0, 0, 0, 0}

// A ball that enters is lost.
#define ROLLMAZE_USUAL_PIT {{3, 3, 3, 3}, 0x00, 0, 0, 0, 0}

// Ice that is a goal too, besides the main one.
#define ROLLMAZE_USUAL_GOAL {{0, 0, 0, 0}, 0x00, 1, 0, 0, 0}

// The ball must collect it. It then becomes ice.
#define ROLLMAZE_USUAL_GEM(ice_id) {{0, 0, 0, 0}, 0x00, 2, 1, 0, (uint32_t)(ice_id)}

// The ball must roll over it. It then becomes ice, just as a gem does.
#define ROLLMAZE_USUAL_PAINT(ice_id) {{0, 0, 0, 0}, 0x00, 2, 1, 0, (uint32_t)(ice_id)}

// The ball picks up a key. It then becomes ice.
#define ROLLMAZE_USUAL_KEY(ice_id) {{0, 0, 0, 0}, 0x00, 8, 1, 0, (uint32_t)(ice_id)}

// A wall, unless the ball has a key. That is spent, and the door becomes ice.
#define ROLLMAZE_USUAL_DOOR(ice_id) {{0, 0, 0, 0}, 0x00, 16, 1, 0, (uint32_t)(ice_id)}

// Ice that becomes a wall when the ball leaves it.
#define ROLLMAZE_USUAL_GATE(wall_id) {{0, 0, 0, 0}, 0x00, 0, 2, 0, (uint32_t)(wall_id)}

// Ice that becomes a pit when the ball leaves it.
#define ROLLMAZE_USUAL_CRUMBLING(pit_id) {{0, 0, 0, 0}, 0x00, 0, 2, 0, (uint32_t)(pit_id)}

// A wall that becomes ice when a rolling ball hits it.
#define ROLLMAZE_USUAL_BREAKABLE(ice_id) {{1, 1, 1, 1}, 0x00, 0, 3, 0, (uint32_t)(ice_id)}

// It puts the ball on the other cell with the same id. Each pair needs an id.
#define ROLLMAZE_USUAL_PORTAL {{0, 0, 0, 0}, 0x00, 4, 0, 0, 0}

// It sends the ball down.
#define ROLLMAZE_USUAL_ARROW_DOWN {{4, 4, 4, 4}, 0x00, 0, 0, 0, 0}

// It sends the ball left.
#define ROLLMAZE_USUAL_ARROW_LEFT {{5, 5, 5, 5}, 0x00, 0, 0, 0, 0}

// It sends the ball right.
#define ROLLMAZE_USUAL_ARROW_RIGHT {{6, 6, 6, 6}, 0x00, 0, 0, 0, 0}

// It sends the ball up.
#define ROLLMAZE_USUAL_ARROW_UP {{7, 7, 7, 7}, 0x00, 0, 0, 0, 0}

// A bend that is open below and to the left.
#define ROLLMAZE_USUAL_CORNER_DOWN_LEFT {{1, 1, 4, 5}, 0xc0, 0, 0, 0, 0}

// A bend that is open below and to the right.
#define ROLLMAZE_USUAL_CORNER_DOWN_RIGHT {{1, 4, 1, 6}, 0xa0, 0, 0, 0, 0}

// A bend that is open above and to the left.
#define ROLLMAZE_USUAL_CORNER_UP_LEFT {{5, 1, 7, 1}, 0x50, 0, 0, 0, 0}

// A bend that is open above and to the right.
#define ROLLMAZE_USUAL_CORNER_UP_RIGHT {{6, 7, 1, 1}, 0x30, 0, 0, 0, 0}

// A wall with a point below, which loses the ball.
#define ROLLMAZE_USUAL_SPIKE_DOWN {{1, 1, 1, 3}, 0x00, 0, 0, 0, 0}

// A wall with a point to the left, which loses the ball.
#define ROLLMAZE_USUAL_SPIKE_LEFT {{1, 1, 3, 1}, 0x00, 0, 0, 0, 0}

// A wall with a point to the right, which loses the ball.
#define ROLLMAZE_USUAL_SPIKE_RIGHT {{1, 3, 1, 1}, 0x00, 0, 0, 0, 0}

// A wall with a point above, which loses the ball.
#define ROLLMAZE_USUAL_SPIKE_UP {{3, 1, 1, 1}, 0x00, 0, 0, 0, 0}

// A wall that a ball heading down hops over.
#define ROLLMAZE_USUAL_LEDGE_DOWN {{0, 1, 1, 1}, 0x00, 0, 0, 0, 0}

// A wall that a ball heading left hops over.
#define ROLLMAZE_USUAL_LEDGE_LEFT {{1, 0, 1, 1}, 0x00, 0, 0, 0, 0}

// A wall that a ball heading right hops over.
#define ROLLMAZE_USUAL_LEDGE_RIGHT {{1, 1, 0, 1}, 0x00, 0, 0, 0, 0}

// A wall that a ball heading up hops over.
#define ROLLMAZE_USUAL_LEDGE_UP {{1, 1, 1, 0}, 0x00, 0, 0, 0, 0}

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Returns a sentence that explains a status. The string is static, and is never NULL, even for an
// unknown status.
ROLLMAZE_API const char *rollmaze_status_message(rollmaze_status status);

// The version of the library that is loaded, in the form of ROLLMAZE_VERSION.
ROLLMAZE_API uint32_t rollmaze_version(void);

// Finds the best path through a maze in which 0 is open and any other byte is a wall. The ball
// wins as soon as it enters the goal. If the start is the goal, the path is the empty string.
//
// Returns ROLLMAZE_OK, ROLLMAZE_IMPOSSIBLE or an error. After ROLLMAZE_ERROR_BUFFER_TOO_SMALL, the
// path needs cost->moves + 1 bytes. For a grid of up to 32 x 32 it allocates no memory.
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

// The same as rollmaze_solve, for a level with tiles and rules. With a tile set or wrapping edges
// it may allocate memory even for a small grid.
ROLLMAZE_API
rollmaze_status rollmaze_level_solve(const struct rollmaze_level *level,
                                     char *path,
                                     size_t path_capacity,
                                     struct rollmaze_cost *cost);

// Checks that a level is valid, as every other call does first. tile receives the id of the tile
// at fault, or ROLLMAZE_NO_TILE. The limit of 1,024 changes applies only to calls that search, so
// this one never returns ROLLMAZE_ERROR_TOO_MANY_CHANGES.
ROLLMAZE_API
rollmaze_status rollmaze_level_check(const struct rollmaze_level *level,
                                     uint32_t *tile);

// Plays move_count moves from the start, without changing the level. The letters may be upper or
// lower case, and need not end in NUL.
//
// stops receives one item for each move that is played. There are replay->end.cost.moves of them,
// which is at most move_count. A player's mistake is not an error: the status is ROLLMAZE_OK, and
// replay->outcome says what happened. Without a tile set it allocates no memory.
ROLLMAZE_API
rollmaze_status rollmaze_level_replay(const struct rollmaze_level *level,
                                      const char *moves,
                                      size_t move_count,
                                      struct rollmaze_stop *stops,
                                      size_t stop_capacity,
                                      struct rollmaze_replay *replay);

// Makes the move that letter names, and updates the level: start_row and start_col become the
// ball's new cell, and keys and the grid show what changed. So a game need not implement the rules
// itself, and can pass the level to any other call in the middle of play.
//
// level->tiles is const, so pass the same pointer as tiles to let the call write to the grid.
// tiles may be NULL if no tile on the grid changes. steps receives everything that happens, in
// order, for the game to animate. If the ball would roll for ever, the steps go at least once
// round its loop.
//
// A player's mistake is not an error: result->outcome reports it. If the ball is lost, restore a
// saved copy of the level and its grid, because the start may now be on a pit, which is not valid.
//
// After an error, the level and its grid are unchanged, and steps holds nothing of use. After
// ROLLMAZE_ERROR_BUFFER_TOO_SMALL, call again with room for result->step_count steps.
ROLLMAZE_API
rollmaze_status rollmaze_level_play(struct rollmaze_level *level,
                                    void *tiles,
                                    char letter,
                                    struct rollmaze_step *steps,
                                    size_t step_capacity,
                                    struct rollmaze_move *result);

// Finds the best move from every cell, and the cost of winning from there. hints and costs are
// maps of rows * cols items each.
//
// A hint is the first move of the best path from that cell, so following the hints gives the same
// path as rollmaze_level_solve. On a goal, the hint is 0 and the cost is zero. Where no path wins,
// the hint is 0 and the cost is ROLLMAZE_NO_PATH. hints is not a string, and gets no closing NUL.
// The status is ROLLMAZE_OK even if the level is impossible.
//
// If any cell holds a tile that changes, the best move depends on more than the cell, and the call
// returns ROLLMAZE_ERROR_HINTS_WITH_CHANGES. Solve the level as it now is instead: the first
// letter of the path is the hint.
ROLLMAZE_API
rollmaze_status rollmaze_level_hints(const struct rollmaze_level *level,
                                     char *hints,
                                     size_t hint_capacity,
                                     struct rollmaze_cost *costs,
                                     size_t cost_capacity);

// Counts a level's rests, traps and optimal solutions, which the top of this file defines. It
// visits every position that can be reached, so if tiles change it may take far more time and
// memory than solving does.
//
// marks is a map of rows * cols ROLLMAZE_MARK_* values. trap_path receives the best path from the
// start to a trap, chosen in the same way as the best solution. It is empty if there is no trap,
// or if the start is itself one. In that last case the level is impossible and has 0 solutions,
// but the status is still ROLLMAZE_OK.
ROLLMAZE_API
rollmaze_status rollmaze_level_analyze(const struct rollmaze_level *level,
                                       uint8_t *marks,
                                       size_t mark_capacity,
                                       char *trap_path,
                                       size_t trap_path_capacity,
                                       struct rollmaze_analysis *analysis);

// Says how hard a level is, by how unlikely a player with no plan is to win it. The difficulty is
// -log2 of that player's chance: 0 if it always wins, 1 if it wins half of the time, 2 for a
// quarter, and so on.
//
// The player may make twice the fewest moves that solve the level. It picks each move at random
// from those that roll the ball without losing it, but does not go straight back to its previous
// position unless it has no other move.
//
// Returns ROLLMAZE_OK, ROLLMAZE_IMPOSSIBLE or an error. It returns ROLLMAZE_ERROR_DIFFICULTY_LIMIT
// if the player can reach more than a million positions, if their number multiplied by the moves
// that it may make is over 100 million, or if the rolls between them cover over 100 million cells.
ROLLMAZE_API
rollmaze_status rollmaze_level_difficulty(const struct rollmaze_level *level,
                                          double *difficulty);

// Lists the first max_paths optimal solutions in alphabetical order. It searches once, and the
// time after that depends on how many it lists, not on how many there are.
//
// paths is a `char[max_paths][path_capacity]`. path_count receives the number listed. If that is
// less than max_paths, there are no more, and the remaining rows are not written. path_size
// receives a path_capacity that is enough for every optimal solution.
//
// Returns ROLLMAZE_OK, ROLLMAZE_IMPOSSIBLE or an error. Unless it is ROLLMAZE_OK, the first row of
// paths holds the empty string.
ROLLMAZE_API
rollmaze_status rollmaze_level_solutions(const struct rollmaze_level *level,
                                         char *paths,
                                         size_t max_paths,
                                         size_t path_capacity,
                                         size_t *path_count,
                                         size_t *path_size);

// Fills in the default settings, which ask for any small level that can be solved. walls is a
// fixed number, so set it too if you change rows or cols. Pass sizeof(rollmaze_settings) as
// struct_size.
ROLLMAZE_API
rollmaze_status rollmaze_settings_init(struct rollmaze_settings *settings,
                                       size_t struct_size);

// Generates one level. The settings define a series of levels, and index picks one of them. The
// result depends on nothing else, so several threads or machines can each make part of a series.
//
// tiles receives the rows * cols cells, with no padding. Each is a built-in tile, or an id of the
// template's cell_size. tile_capacity is in bytes. Set level->struct_size before the call. level
// then receives the new level, ready for the other calls, which points to tiles and to the
// template's tile set. progress may be NULL.
//
// Returns ROLLMAZE_OK only for a level that meets all the settings, and
// ROLLMAZE_ERROR_EFFORT_SPENT if it found none. Settings that contradict each other are refused at
// once. After an error, every field of level except struct_size is zero.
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

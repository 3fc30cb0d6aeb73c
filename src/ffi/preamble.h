/*
 * rollmaze: solves rolling-ball (ice-sliding) mazes exactly. MIT licence.
 * Generated from src/ffi/ by cbindgen: edit it there.
 *
 * The game
 *   A level is a row-major grid, row 0 on top, with a start and a goal given as 0-based (row,
 *   column). A move is 'd', 'l', 'r' or 'u': the ball rolls that way until something stops it. A
 *   move that would not shift the ball is not a move. Distance counts the cells that the ball
 *   enters. The best path has the least distance; among those, the alphabetically smallest string
 *   wins. It is the same on every processor and in every release.
 *
 *   A cell is one byte, a ROLLMAZE_TILE_* value, unless the game describes its own tiles in a tile
 *   set: an array of rollmaze_tile, into which each cell holds an index, its id. Such tiles can turn
 *   the ball, move it, and change into others. The level is then won when no required tile is left
 *   and the ball is on a goal. A roll that would never end loses the ball.
 *
 *   A position is the ball's cell together with the tiles as they are then. A rest is a position
 *   that can be reached and is not won, and a trap is a rest from which the level cannot be won.
 *
 * Where to begin
 *   The constants come first, then the structs, the usual tiles and the calls. For a maze of walls,
 *   rollmaze_solve is all that you need. For anything more, fill in a rollmaze_level.
 *
 * Every call
 *   - Keeps no state, starts no threads and returns no memory to free, so it is safe from any
 *     thread. It borrows its inputs, which must not change during the call nor overlap an output.
 *     Only rollmaze_level_play writes to a level and its grid.
 *   - Never aborts or unwinds, also when memory runs out, and prints nothing short of a bug.
 *   - Reads nothing outside the grid's cells: no byte past the end, no padding between rows.
 *   - Takes a struct_size from this release or an earlier one, and reads later fields as zero.
 *   - Takes grids of 1 to 65,535 cells a side and up to 2^28 cells in all.
 *
 * Outputs
 *   - Each is optional: pass NULL, with a capacity of 0 where it has one. NULL with a capacity is
 *     ROLLMAZE_ERROR_NULL_BUFFER.
 *   - A path is its moves and a NUL. rows * cols bytes suffice unless tiles change. After any
 *     status but ROLLMAZE_OK, a path buffer holds the empty string, never part of a path.
 *   - A map has an item for each cell, in row-major order with no padding, whatever the level's
 *     row_stride. An error leaves it as it was, or blank: never partly answered.
 *   - After ROLLMAZE_ERROR_BUFFER_TOO_SMALL, the costs and counts that tell the size needed are
 *     filled in. After any other status but ROLLMAZE_OK, they are zero.
 */

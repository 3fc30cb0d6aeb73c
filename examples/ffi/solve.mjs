// rollmaze from Node.js, through koffi. The argument is the shared library.
import koffi from "koffi";

const library = koffi.load(process.argv[2]);
koffi.struct("rollmaze_cost", { distance: "uint32_t", moves: "uint32_t" });
const statusMessage = library.func("const char *rollmaze_status_message(int32_t status)");
const solve = library.func(`int32_t rollmaze_solve(const uint8_t *grid, size_t rows, size_t cols,
  size_t start_row, size_t start_col, size_t goal_row, size_t goal_col,
  _Out_ uint8_t *path, size_t path_capacity, _Out_ rollmaze_cost *cost)`);

const maze = Uint8Array.of(0, 0, 0, 0, 1, 0, 0, 0, 0);
const path = Buffer.alloc(maze.length);
const cost = {};
const status = solve(maze, 3, 3, 2, 0, 0, 2, path, path.length, cost);
if (status < 0) throw new Error(statusMessage(status));
console.log(status === 0 ? `${path.toString("ascii", 0, cost.moves)}, distance ${cost.distance}` : "impossible");

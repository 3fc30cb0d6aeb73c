-- rollmaze from LuaJIT. The arguments are the shared library and rollmaze.h.
local ffi = require("ffi")

-- LuaJIT reads C but has no preprocessor: keep the numbers as constants, and drop the rest.
local file = assert(io.open(arg[2]))
local header = file:read("*a")
file:close()
ffi.cdef((header
  :gsub("\n#ifdef __cplusplus.-\n#endif", "\n")
  :gsub("\n#define (ROLLMAZE_[%u_]+) (%-?%d+)", "\nstatic const int %1 = %2;")
  :gsub("\n#[^\n]*", "\n")
  :gsub("ROLLMAZE_API", "")))
local rollmaze = ffi.load(arg[1])

local maze = ffi.new("uint8_t[9]", { 0, 0, 0, 0, 1, 0, 0, 0, 0 })
local path, cost = ffi.new("char[9]"), ffi.new("rollmaze_cost")
local status = rollmaze.rollmaze_solve(maze, 3, 3, 2, 0, 0, 2, path, 9, cost)
assert(status >= 0, ffi.string(rollmaze.rollmaze_status_message(status)))
print(status == rollmaze.ROLLMAZE_OK and ffi.string(path) .. ", distance " .. cost.distance or "impossible")

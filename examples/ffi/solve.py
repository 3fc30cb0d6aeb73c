"""rollmaze through ctypes, with no package. The argument is the shared library."""

import ctypes
import sys
from ctypes import POINTER, c_char_p, c_size_t, c_uint32


class Cost(ctypes.Structure):
    _fields_ = (("distance", c_uint32), ("moves", c_uint32))


library = ctypes.CDLL(sys.argv[1])
library.rollmaze_solve.argtypes = (c_char_p, *[c_size_t] * 6, c_char_p, c_size_t, POINTER(Cost))
library.rollmaze_solve.restype = ctypes.c_int32
library.rollmaze_status_message.restype = c_char_p

maze = bytes([0, 0, 0, 0, 1, 0, 0, 0, 0])
path, cost = ctypes.create_string_buffer(len(maze)), Cost()
status = library.rollmaze_solve(maze, 3, 3, 2, 0, 0, 2, path, len(path), cost)
if status < 0:
    sys.exit(library.rollmaze_status_message(status).decode())
print(f"{path.value.decode()}, distance {cost.distance}" if status == 0 else "impossible")

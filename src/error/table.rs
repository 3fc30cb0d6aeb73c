/// Every error, stated once: its name in Rust, the tile id that it names if any, its name and value
/// in C, and its message. `$declare` is a macro that makes something of the list.
///
/// Built programs rely on the values: add, and never change.
macro_rules! each_error {
    ($declare:ident) => {
        $declare! {
            BufferTooSmall, ROLLMAZE_ERROR_BUFFER_TOO_SMALL = -1:
                "an output buffer is too small";
            NullBuffer, ROLLMAZE_ERROR_NULL_BUFFER = -2:
                "a buffer is NULL, but its capacity or length is not 0";
            NullGrid, ROLLMAZE_ERROR_NULL_GRID = -3:
                "the grid is NULL";
            EmptyGrid, ROLLMAZE_ERROR_EMPTY_GRID = -4:
                "the grid is empty: it needs at least one row and one column";
            GridTooLarge, ROLLMAZE_ERROR_GRID_TOO_LARGE = -5:
                "the grid is too large: the limits are 65,535 cells a side and 2^28 cells in all";
            StartOutside, ROLLMAZE_ERROR_START_OUTSIDE = -6:
                "the start is outside the grid";
            GoalOutside, ROLLMAZE_ERROR_GOAL_OUTSIDE = -7:
                "the goal is outside the grid";
            StartOnWall, ROLLMAZE_ERROR_START_ON_WALL = -8:
                "the start is on a wall";
            GoalOnWall, ROLLMAZE_ERROR_GOAL_ON_WALL = -9:
                "the goal is on a wall";
            OutOfMemory, ROLLMAZE_ERROR_OUT_OF_MEMORY = -10:
                "out of memory";
            Internal, ROLLMAZE_ERROR_INTERNAL = -11:
                "internal error: this is a bug in rollmaze";
            NullStruct, ROLLMAZE_ERROR_NULL_STRUCT = -12:
                "the level or the settings are NULL";
            StructSize, ROLLMAZE_ERROR_STRUCT_SIZE = -13:
                "struct_size is not a size that this library knows: set it to sizeof the struct";
            UnknownRule, ROLLMAZE_ERROR_UNKNOWN_RULE = -14:
                "the rules hold an unknown flag";
            ReservedTile, ROLLMAZE_ERROR_RESERVED_TILE = -15:
                "the grid holds a tile of a reserved kind (low four bits 5 to 15)";
            StrideTooShort, ROLLMAZE_ERROR_STRIDE_TOO_SHORT = -16:
                "the row stride is shorter than a row";
            StrideOverflow, ROLLMAZE_ERROR_STRIDE_OVERFLOW = -17:
                "the row stride is so large that the grid overflows the address space";
            StartOnPit, ROLLMAZE_ERROR_START_ON_PIT = -18:
                "the start is on a pit";
            GoalOnPit, ROLLMAZE_ERROR_GOAL_ON_PIT = -19:
                "the goal is on a pit";
            ReplayTooLong, ROLLMAZE_ERROR_REPLAY_TOO_LONG = -20:
                "the replay is too long: its moves and its distance must each fit in 32 bits";
            GeneratorVersion, ROLLMAZE_ERROR_GENERATOR_VERSION = -21:
                "this release does not have that version of the generator";
            TooManyTiles, ROLLMAZE_ERROR_TOO_MANY_TILES = -22:
                "the tiles to place do not fit on the free cells, or leave no room for a start and a goal";
            EmptyMoveRange, ROLLMAZE_ERROR_EMPTY_MOVE_RANGE = -23:
                "the least number of moves is above the greatest";
            TooManyMoves, ROLLMAZE_ERROR_TOO_MANY_MOVES = -24:
                "no level of this size with these tiles needs that many moves";
            UnknownRequirement, ROLLMAZE_ERROR_UNKNOWN_REQUIREMENT = -25:
                "the requirements hold an unknown flag, or the settings' reserved field is not 0";
            ConflictingRequirements, ROLLMAZE_ERROR_CONFLICTING_REQUIREMENTS = -26:
                "a level cannot have both no traps and at least one";
            EffortSpent, ROLLMAZE_ERROR_EFFORT_SPENT = -27:
                "no level met the settings within the effort: raise it, or loosen the settings";
            Cancelled, ROLLMAZE_ERROR_CANCELLED = -28:
                "cancelled by the caller";
            ConflictingEdges, ROLLMAZE_ERROR_CONFLICTING_EDGES = -29:
                "the edges cannot both be open and wrap";
            NoGoalNeedsTileSet, ROLLMAZE_ERROR_NO_GOAL_NEEDS_TILE_SET = -30:
                "a level with no goal needs a tile set, since it is won by collecting tiles such as gems";
            WideIdsNeedTileSet, ROLLMAZE_ERROR_WIDE_IDS_NEED_TILE_SET = -31:
                "ids wider than a byte need a tile set";
            CellSize, ROLLMAZE_ERROR_CELL_SIZE = -32:
                "the cell size must be 1, 2 or 4 bytes";
            TileCount, ROLLMAZE_ERROR_TILE_COUNT = -33:
                "the tile count must be 1 to 65,536 with a tile set, and 0 without one";
            TileSetAndMap, ROLLMAZE_ERROR_TILE_SET_AND_MAP = -34:
                "a level cannot have both a tile set and a tile map";
            UnknownId(id), ROLLMAZE_ERROR_UNKNOWN_ID = -35:
                "a cell holds an id that is not in the tile set";
            BecomesUnknownId(id), ROLLMAZE_ERROR_BECOMES_UNKNOWN_ID = -36:
                "a tile becomes an id that is not in the tile set";
            UnknownTileValue(id), ROLLMAZE_ERROR_UNKNOWN_TILE_VALUE = -37:
                "a tile has an unknown value in its entry, no_exit, flags, changes or reserved field";
            TileCycle(id), ROLLMAZE_ERROR_TILE_CYCLE = -38:
                "a tile could change back into itself";
            RequiredNeverChanges(id), ROLLMAZE_ERROR_REQUIRED_NEVER_CHANGES = -39:
                "a required tile never changes, so the level could not be won";
            GivesAndTakesKey(id), ROLLMAZE_ERROR_GIVES_AND_TAKES_KEY = -40:
                "a tile both gives and takes a key";
            KeyWithoutChange(id), ROLLMAZE_ERROR_KEY_WITHOUT_CHANGE = -41:
                "a tile that gives or takes a key must change on enter";
            PortalChanges(id), ROLLMAZE_ERROR_PORTAL_CHANGES = -42:
                "a portal cannot change";
            BecomesPortal(id), ROLLMAZE_ERROR_BECOMES_PORTAL = -43:
                "a tile cannot become a portal";
            UnpairedPortal(id), ROLLMAZE_ERROR_UNPAIRED_PORTAL = -44:
                "a portal's id must be on exactly two cells, or on none";
            TooManyChanges, ROLLMAZE_ERROR_TOO_MANY_CHANGES = -45:
                "the level has too many changes to search: its tiles may change at most 1,024 times in all";
            MemoryLimit, ROLLMAZE_ERROR_MEMORY_LIMIT = -46:
                "the search needs more memory than its limit, max_memory, allows";
            HintsWithChanges, ROLLMAZE_ERROR_HINTS_WITH_CHANGES = -47:
                "a level whose tiles change has no map of hints: solve from the current position";
            CostTooLarge, ROLLMAZE_ERROR_COST_TOO_LARGE = -48:
                "a path's distance does not fit in 32 bits";
            IdTooWide(id), ROLLMAZE_ERROR_ID_TOO_WIDE = -49:
                "a tile changed into an id that does not fit in a cell of this size";
            GridNotWritable, ROLLMAZE_ERROR_GRID_NOT_WRITABLE = -50:
                "the level has tiles that change, so a move needs its grid as a writable pointer too";
            DifficultyLimit, ROLLMAZE_ERROR_DIFFICULTY_LIMIT = -51:
                "the difficulty would take too much work: a player can reach too many positions";
            EmptyCount(id), ROLLMAZE_ERROR_EMPTY_COUNT = -52:
                "the least number of a tile to place is above the greatest";
            CountOfUnknownId(id), ROLLMAZE_ERROR_COUNT_OF_UNKNOWN_ID = -53:
                "a tile to place is not in the tile set, or is not a built-in tile if there is no set";
            NothingRequired, ROLLMAZE_ERROR_NOTHING_REQUIRED = -54:
                "levels with no goal need a required tile to win by, such as a gem or paint";
            EmptyDifficultyRange, ROLLMAZE_ERROR_EMPTY_DIFFICULTY_RANGE = -55:
                "the least difficulty is above the greatest, or one of them is not a number";
            NoCounts, ROLLMAZE_ERROR_NO_COUNTS = -56:
                "counts is NULL, but count_length is not 0 or the template has a tile set";
            UnknownTileName:
                "no usual tile has that name";
            TooFewLevels:
                "the settings allow too few different levels for a pack of that size: loosen them";
            SheetTooLarge:
                "a contact sheet holds at most 1,000 levels";
            GridLength:
                "the number of bytes does not match the grid's rows and columns";
        }
    };
}

/* rollmaze_generate. */
#include "check.h"

static uint8_t tiles[100];
static rollmaze_level level = {.struct_size = sizeof level};

static rollmaze_settings defaults(void) {
    rollmaze_settings settings;
    CHECK(rollmaze_settings_init(&settings, sizeof settings) == ROLLMAZE_OK);
    return settings;
}

/* The hash holds the levels and their paths to be the same on every processor. */
static void levels_meet_their_settings(void) {
    rollmaze_settings settings = defaults();
    settings.version = 1;
    settings.rules = ROLLMAZE_RULE_FEWEST_MOVES;
    settings.requirements = ROLLMAZE_REQUIRE_UNIQUE | ROLLMAZE_REQUIRE_TRAP;
    settings.min_moves = 10;
    settings.max_moves = 12;
    uint32_t hash = 0;
    for (uint64_t index = 0; index < 20; index++) {
        char path[100];
        rollmaze_cost cost;
        rollmaze_analysis analysis;
        settings.floors = settings.pits = index % 3;
        CHECK(rollmaze_generate(&settings, index, tiles, sizeof tiles, &level, NULL, NULL) == ROLLMAZE_OK);
        CHECK(rollmaze_level_solve(&level, path, sizeof path, &cost) == ROLLMAZE_OK);
        CHECK(rollmaze_level_analyze(&level, NULL, 0, NULL, 0, &analysis) == ROLLMAZE_OK);
        CHECK(cost.moves >= 10 && cost.moves <= 12 && analysis.solutions == 1 && analysis.traps > 0);
        for (size_t i = 0; i < sizeof tiles; i++) hash = hash * 31 + tiles[i];
        for (size_t i = 0; path[i]; i++) hash = hash * 31 + (uint8_t)path[i];
    }

    CHECK(hash == 2267055665u);
}

#define REFUSED_WITH(field, value, expected, word)                                                 \
    do {                                                                                           \
        rollmaze_settings changed = defaults();                                                    \
        changed.effort = 1000;                                                                     \
        changed.min_moves = 60;                                                                    \
        changed.field = value;                                                                     \
        rollmaze_status status = rollmaze_generate(&changed, 0, tiles, 100, &level, NULL, NULL);   \
        CHECK(is_error(status, ROLLMAZE_ERROR_##expected, word));                                  \
        CHECK(level.struct_size == sizeof level && level.rows == 0 && level.tiles == NULL);        \
    } while (0)

static void bad_settings(void) {
    REFUSED_WITH(struct_size, 8, STRUCT_SIZE, "struct_size");
    REFUSED_WITH(version, 2, GENERATOR_VERSION, "version");
    REFUSED_WITH(rows, 0, EMPTY_GRID, "empty");
    REFUSED_WITH(rows, 11, BUFFER_TOO_SMALL, "too small");
    REFUSED_WITH(walls, 99, TOO_MANY_TILES, "no room");
    REFUSED_WITH(max_moves, 59, EMPTY_MOVE_RANGE, "above");
    REFUSED_WITH(min_moves, 100, TOO_MANY_MOVES, "many moves");
    REFUSED_WITH(rules, 32, UNKNOWN_RULE, "rules");
    REFUSED_WITH(rules, ROLLMAZE_RULE_NO_GOAL, NO_GOAL_NEEDS_TILE_SET, "tile set");
    REFUSED_WITH(rules, ROLLMAZE_RULE_OPEN_EDGES | ROLLMAZE_RULE_WRAP_EDGES, CONFLICTING_EDGES, "edges");
    REFUSED_WITH(requirements, 8, UNKNOWN_REQUIREMENT, "requirements");
    REFUSED_WITH(requirements, ROLLMAZE_REQUIRE_TRAP | ROLLMAZE_REQUIRE_NO_TRAPS, CONFLICTING_REQUIREMENTS, "traps");
    REFUSED_WITH(seed, 1, EFFORT_SPENT, "effort");

    rollmaze_settings settings = defaults();
    rollmaze_level unsized = {0};
    CHECK(rollmaze_generate(NULL, 0, tiles, 100, &level, NULL, NULL) == ROLLMAZE_ERROR_NULL_STRUCT);
    CHECK(rollmaze_generate(&settings, 0, NULL, 100, &level, NULL, NULL) == ROLLMAZE_ERROR_NULL_BUFFER);
    CHECK(rollmaze_generate(&settings, 0, tiles, 100, &unsized, NULL, NULL) == ROLLMAZE_ERROR_STRUCT_SIZE);
    CHECK(rollmaze_generate(&settings, 0, NULL, 0, NULL, NULL, NULL) == ROLLMAZE_OK);
    CHECK(rollmaze_settings_init(NULL, sizeof settings) == ROLLMAZE_ERROR_NULL_STRUCT);
    CHECK(rollmaze_settings_init(&settings, 4) == ROLLMAZE_ERROR_STRUCT_SIZE);
}

static int cancel_at_third(void *calls, uint64_t tries, uint64_t effort, uint32_t best_moves) {
    CHECK(tries > 0 && tries < effort && best_moves > 0);
    return ++*(int *)calls == 3;
}

static void progress(void) {
    rollmaze_settings settings = defaults();
    int calls = 0;
    settings.hardest = 1;
    rollmaze_status status = rollmaze_generate(&settings, 0, tiles, 100, &level, cancel_at_third, &calls);
    CHECK(is_error(status, ROLLMAZE_ERROR_CANCELLED, "cancelled") && calls == 3);
}

int main(void) {
    levels_meet_their_settings();
    bad_settings();
    progress();
    return 0;
}

// rollmaze.hpp.
#include <rollmaze.hpp>

#include "check.h"

template <class Call> static rollmaze_status thrown_by(Call call) {
    try {
        call();
    } catch (const rollmaze::error &error) {
        CHECK(std::string(error.what()) == rollmaze_status_message(error.status()));
        return error.status();
    }
    return ROLLMAZE_OK;
}

static void solving() {
    CHECK(rollmaze::solve(MAZE, 5, 5, {4, 3}, {0, 1})->letters == "lul");
    CHECK(!rollmaze::solve(MAZE, 5, 5, {4, 3}, {3, 0}));
    CHECK(rollmaze::solve(rollmaze::level(MAZE, 5, 5, {4, 3}, {0, 1}, ROLLMAZE_RULE_FEWEST_MOVES))->letters == "ul");
    CHECK(thrown_by([] { rollmaze::solve(MAZE, 5, 5, {1, 0}, {0, 1}); }) == ROLLMAZE_ERROR_START_ON_WALL);
    const rollmaze::level huge(MAZE, SIZE_MAX, 3, {0, 0}, {0, 1});
    CHECK(thrown_by([&] { rollmaze::hints(huge); }) == ROLLMAZE_ERROR_GRID_TOO_LARGE);

    // Longer than the first buffer.
    std::vector<std::uint8_t> wide(3 * 65535, ROLLMAZE_TILE_FLOOR);
    const auto best = rollmaze::solve(rollmaze::level(wide.data(), 3, 65535, {0, 0}, {2, 65534}));
    CHECK(best->letters == "dd" + std::string(65534, 'r') && best->cost.distance == 65536);
}

static void questions() {
    const rollmaze::level level(MAZE, 5, 5, {4, 3}, {0, 1});
    const auto played = rollmaze::replay(level, "lull");
    CHECK(played.outcome == ROLLMAZE_OUTCOME_MOVE_AFTER_GOAL && played.stops.size() == 3);
    CHECK(rollmaze::replay(level, "").outcome == ROLLMAZE_OUTCOME_PLAYING);
    CHECK(rollmaze::hints(level).letters[23] == 'l' && rollmaze::hints(level).costs[23].distance == 6);
    CHECK(rollmaze::analyze(level).solutions == 2 && !rollmaze::analyze(level).into_trap);
    CHECK((rollmaze::solutions(level, SIZE_MAX) == std::vector<std::string>{"lul", "ul"}));
    CHECK(rollmaze::solutions(level, 0).empty());

    const std::uint8_t ice[25] = {};
    const auto trapped = rollmaze::analyze(rollmaze::level(ice, 5, 5, {2, 2}, {3, 2}));
    CHECK(trapped.into_trap->letters == "l" && trapped.marks[0] == ROLLMAZE_MARK_TRAP);
}

static void generating() {
    rollmaze::settings settings;
    settings.min_moves = 12;
    CHECK(rollmaze::solve(rollmaze::generate(settings, 3).view())->cost.moves >= 12);
    settings.hardest = 1;
    CHECK(thrown_by([&] { rollmaze::generate(settings, 0, [](auto...) { return false; }); }) == ROLLMAZE_ERROR_CANCELLED);
    const auto throwing = [](auto...) -> bool { throw rollmaze::error(ROLLMAZE_ERROR_NULL_GRID); };
    CHECK(thrown_by([&] { rollmaze::generate(settings, 0, throwing); }) == ROLLMAZE_ERROR_NULL_GRID);
}

int main() {
    solving();
    questions();
    generating();
}

// rollmaze for C++17: a thin layer over rollmaze.h, which says what each call does. MIT licence.
// An impossible level is a value, and bad input is a rollmaze::error.
#ifndef ROLLMAZE_HPP
#define ROLLMAZE_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rollmaze.h"

namespace rollmaze {

// A negative status, with its message as what().
class error : public std::runtime_error {
public:
    explicit error(rollmaze_status status)
        : std::runtime_error(rollmaze_status_message(status)), status_(status) {}
    rollmaze_status status() const noexcept { return status_; }

private:
    rollmaze_status status_;
};

struct cell {
    std::size_t row, col;
};

struct path {
    std::string letters;
    rollmaze_cost cost;
};

// A level that borrows its tiles. Set row_stride and tile_map directly.
struct level : rollmaze_level {
    level(const std::uint8_t *grid, std::size_t row_count, std::size_t col_count, cell start,
          cell goal, std::uint32_t rule_flags = 0)
        : rollmaze_level{sizeof(rollmaze_level), rule_flags, grid, row_count, col_count,
                         start.row, start.col, goal.row, goal.col, 0, nullptr, nullptr, 0, 0, 0, 0} {}
};

struct replay_result : rollmaze_replay {
    std::vector<rollmaze_stop> stops;
};

// Row-major maps.
struct hint_maps {
    std::vector<char> letters;
    std::vector<rollmaze_cost> costs;
};

struct analysis {
    std::uint64_t solutions;
    std::uint32_t rests, traps;
    std::vector<std::uint8_t> marks;
    std::optional<path> into_trap;
};

// Starts from the defaults.
struct settings : rollmaze_settings {
    settings() : rollmaze_settings{} { rollmaze_settings_init(this, sizeof(rollmaze_settings)); }
};

// A level that owns its tiles.
struct generated {
    std::vector<std::uint8_t> tiles;
    std::size_t rows, cols;
    cell start, goal;
    std::uint32_t rules;

    level view() const { return {tiles.data(), rows, cols, start, goal, rules}; }
};

// Hears the tries so far, the effort and the best moves. Returns false to cancel, or throws.
using progress = std::function<bool(std::uint64_t, std::uint64_t, std::uint32_t)>;

namespace detail {

inline bool is_ok(rollmaze_status status) {
    if (status < 0) throw error(status);
    return status == ROLLMAZE_OK;
}

// The size of a map. It is 0 past the limits, so that the call refuses before much is allocated.
inline std::size_t cells(std::size_t rows, std::size_t cols) {
    const bool fits = rows <= 65535 && cols <= 65535 && rows * cols <= std::size_t{1} << 28;
    return fits ? rows * cols : 0;
}

// Runs call(buffer, capacity, &cost) with room that nearly always suffices, and else once more.
template <class Call> std::optional<path> find_path(std::size_t cell_count, Call call) {
    char small[1024];
    std::unique_ptr<char[]> large;
    std::size_t capacity = std::clamp<std::size_t>(cell_count, sizeof small, 1 << 16);
    for (rollmaze_cost cost{};; capacity = std::size_t{cost.moves} + 1) {
        if (capacity > sizeof small) large.reset(new char[capacity]);
        char *letters = large ? large.get() : small;
        const rollmaze_status status = call(letters, capacity, &cost);
        if (status == ROLLMAZE_ERROR_BUFFER_TOO_SMALL && cost.moves >= capacity) continue;
        if (!is_ok(status)) return std::nullopt;
        return path{std::string(letters, cost.moves), cost};
    }
}

} // namespace detail

// The best path through a maze in which 0 is open and any other byte is a wall.
inline std::optional<path> solve(const std::uint8_t *grid, std::size_t rows, std::size_t cols,
                                 cell start, cell goal) {
    return detail::find_path(detail::cells(rows, cols), [&](auto... outputs) {
        return rollmaze_solve(grid, rows, cols, start.row, start.col, goal.row, goal.col, outputs...);
    });
}

inline std::optional<path> solve(const rollmaze_level &of) {
    return detail::find_path(detail::cells(of.rows, of.cols),
                             [&](auto... outputs) { return rollmaze_level_solve(&of, outputs...); });
}

inline replay_result replay(const rollmaze_level &of, std::string_view moves) {
    replay_result result{{}, std::vector<rollmaze_stop>(moves.size())};
    detail::is_ok(rollmaze_level_replay(&of, moves.data(), moves.size(), result.stops.data(),
                                        result.stops.size(), &result));
    result.stops.resize(result.end.cost.moves);
    return result;
}

inline hint_maps hints(const rollmaze_level &of) {
    const std::size_t count = detail::cells(of.rows, of.cols);
    hint_maps maps{std::vector<char>(count), std::vector<rollmaze_cost>(count)};
    detail::is_ok(rollmaze_level_hints(&of, maps.letters.data(), count, maps.costs.data(), count));
    return maps;
}

inline analysis analyze(const rollmaze_level &of) {
    std::vector<std::uint8_t> marks(detail::cells(of.rows, of.cols));
    rollmaze_analysis found{};
    auto into_trap = detail::find_path(marks.size(), [&](char *letters, std::size_t capacity, auto *cost) {
        const auto status = rollmaze_level_analyze(&of, marks.data(), marks.size(), letters, capacity, &found);
        *cost = found.trap_cost;
        return status;
    });
    if (found.traps == 0) into_trap.reset();
    return {found.solutions, found.rests, found.traps, std::move(marks), std::move(into_trap)};
}

// The first max_paths optimal solutions in alphabetical order; none if the level is impossible.
inline std::vector<std::string> solutions(const rollmaze_level &of, std::size_t max_paths) {
    std::size_t count = 0, size = 0;
    if (!detail::is_ok(rollmaze_level_solutions(&of, nullptr, max_paths, 0, &count, &size))) return {};
    std::vector<char> table;
    if (count > table.max_size() / size) throw error(ROLLMAZE_ERROR_OUT_OF_MEMORY);
    table.resize(count * size);
    detail::is_ok(rollmaze_level_solutions(&of, table.data(), count, size, nullptr, nullptr));
    std::vector<std::string> paths;
    for (std::size_t index = 0; index < count; index++) paths.emplace_back(&table[index * size]);
    return paths;
}

inline generated generate(const rollmaze_settings &wanted, std::uint64_t index = 0,
                          const progress &report = {}) {
    // An exception may not pass through the library, so it waits here until the call is back.
    struct relay {
        const progress &report;
        std::exception_ptr thrown;

        static int call(void *user, std::uint64_t tries, std::uint64_t effort, std::uint32_t moves) {
            relay &self = *static_cast<relay *>(user);
            try {
                return self.report && !self.report(tries, effort, moves);
            } catch (...) {
                self.thrown = std::current_exception();
                return 1;
            }
        }
    } state{report, nullptr};

    std::vector<std::uint8_t> tiles(detail::cells(wanted.rows, wanted.cols));
    level made(nullptr, 0, 0, {}, {});
    const auto status = rollmaze_generate(&wanted, index, tiles.data(), tiles.size(), &made, relay::call, &state);
    if (state.thrown) std::rethrow_exception(state.thrown);
    detail::is_ok(status);
    return {std::move(tiles), made.rows, made.cols, {made.start_row, made.start_col},
            {made.goal_row, made.goal_col}, made.rules};
}

} // namespace rollmaze

#endif // ROLLMAZE_HPP

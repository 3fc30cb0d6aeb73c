// Times rollmaze.hpp beside the C calls that it wraps.
#include <chrono>
#include <cstdio>
#include <random>

#include <rollmaze.hpp>

template <class Call> static double microseconds(const std::vector<rollmaze::level> &levels, Call call) {
    double best = 1e99;
    for (int round = 0; round < 5; round++) {
        const auto began = std::chrono::steady_clock::now();
        for (const auto &level : levels) call(level);
        const std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - began;
        best = std::min(best, spent.count() / static_cast<double>(levels.size()));
    }
    return best;
}

int main() {
    std::mt19937 random;
    std::puts("| board | call | C, µs | C++, µs |\n|---|---|--:|--:|");
    for (const std::size_t side : {8, 30, 1000}) {
        const std::size_t cells = side * side, count = std::min<std::size_t>(4000, 4000000 / cells);
        std::vector<std::uint8_t> tiles(count * cells), marks(cells);
        std::vector<rollmaze::level> levels;
        for (auto &tile : tiles) tile = random() % 5 == 0;
        for (std::size_t first = 0; first < tiles.size(); first += cells) {
            tiles[first + side + 1] = tiles[first + cells - 1] = 0;
            levels.push_back({&tiles[first], side, side, {1, 1}, {side - 1, side - 1}});
        }
        std::vector<char> text(cells);
        std::vector<rollmaze_cost> costs(cells);
        const auto row = [&](const char *name, auto c, auto cpp) {
            std::printf("| %zu x %zu | %s | %.2f | %.2f |\n", side, side, name, microseconds(levels, c), microseconds(levels, cpp));
        };
        row("solve", [&](auto &level) { rollmaze_level_solve(&level, text.data(), cells, nullptr); },
            [](auto &level) { rollmaze::solve(level); });
        row("hints", [&](auto &level) { rollmaze_level_hints(&level, text.data(), cells, costs.data(), cells); },
            [](auto &level) { rollmaze::hints(level); });
        row("analyze", [&](auto &level) { rollmaze_level_analyze(&level, marks.data(), cells, text.data(), cells, nullptr); },
            [](auto &level) { rollmaze::analyze(level); });
    }
}

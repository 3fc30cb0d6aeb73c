#include <iostream>

#include <rollmaze.hpp>

int main() {
    const std::vector<std::uint8_t> maze = {0, 0, 0, 0, 1, 0, 0, 0, 0};
    const auto best = rollmaze::solve(maze.data(), 3, 3, {2, 0}, {0, 2});
    std::cout << (best ? best->letters : "impossible") << '\n';
}

// Plays the best path through a row with a key and a door.
#include <iostream>

#include <rollmaze.hpp>

int main() {
    enum id : std::uint16_t { ice, key, door };
    const rollmaze_tile set[] = {ROLLMAZE_USUAL_ICE, ROLLMAZE_USUAL_KEY(ice), ROLLMAZE_USUAL_DOOR(ice)};
    std::vector<id> ids = {ice, door, ice, ice, key};
    rollmaze::level game(ids.data(), set, 1, ids.size(), {0, 2}, {0, 0});

    const auto best = rollmaze::solve(game);
    for (const char letter : best.value().letters) {
        const auto played = rollmaze::play(game, ids.data(), letter);
        std::cout << letter << ": column " << played.ball.col << ", keys " << game.keys << '\n';
    }
}

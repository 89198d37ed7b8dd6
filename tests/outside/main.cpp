#include <cluegrid/cluegrid.hpp>
#include <iostream>

int main() {
    const auto puzzle = cluegrid::Puzzle::from_source("category(seat, [1, 2]). category(guest, [ana, bo]). "
                                                      "clue(1, before(bo, ana)).");
    const cluegrid::Result result = puzzle.solve();
    std::cout << verdict(result) << ": " << to_string(result.solutions.at(0).grid.at(0, 1)) << '\n';
}

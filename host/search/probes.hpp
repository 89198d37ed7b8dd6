#pragma once

#include "model/budget.hpp"
#include "model/grid_puzzle.hpp"

namespace cluegrid::search {

/// Adds to `known`, positions in the question's category, every other answer that some solution gives.
/// It takes one search for each, however many solutions there are, and stops if the budget is spent.
model::Domain all_answers(const model::GridPuzzle& puzzle, const model::GridQuestion& question, model::Domain known,
                          model::Budget& budget);

/// The clues that no grid satisfies even alone, as far as the budget lets that be proved.
std::vector<const model::Clue*> impossible_clues(const model::Model& model, model::Budget& budget);

} // namespace cluegrid::search

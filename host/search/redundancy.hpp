#pragma once

#include "search/solutions.hpp"

namespace cluegrid::search {

enum class Dropping : std::uint8_t {
    alone,   ///< Each clue is judged beside all the others.
    for_good ///< From the last, a clue that is not needed stays out.
};

/// The clues have just this solution. Says of each whether there would be another without it.
std::vector<bool> needed_clues(const model::Model& model, const Formulas& clues, const Values& solution,
                               Dropping dropping, model::Budget& budget);

} // namespace cluegrid::search

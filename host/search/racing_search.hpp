#pragma once

#include "search/solver.hpp"

namespace cluegrid::search {

/// The native search, with up to `threads - 1` others trying the same puzzle in other ways once it takes a while.
/// One of them counts only if it proves that there is at most one solution, so the solutions and their order are
/// those of a single thread.
std::unique_ptr<Solver> make_racing_search(const model::Model& model, std::span<const model::Formula* const> formulas,
                                           model::Budget& budget, std::size_t threads);

} // namespace cluegrid::search

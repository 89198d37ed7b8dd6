#pragma once

#include "search/solver.hpp"

namespace cluegrid::search {

/// Runs glpsol once for each solution, and cuts off each one found. It throws `GlpsolError`.
std::unique_ptr<Solver> make_ilp_search(const model::Model& model, std::span<const model::Formula* const> formulas,
                                        model::Budget& budget);

} // namespace cluegrid::search

#pragma once

#include "model/model.hpp"

namespace cluegrid::bench {

using Solutions = std::vector<std::vector<std::uint8_t>>;

/// The model with each numeric clue restated as a gap between two ranks, as someone would write it for Gecode.
model::Model with_gaps_for_numbers(model::Model model);

/// Builds and searches a Gecode model of such a puzzle, up to its second solution.
/// Which strength of all-different is faster depends on the puzzle, so the benchmark tries both.
Solutions solve_with_gecode(const model::Model& model, bool domain_consistent);
std::uint64_t count_with_gecode(const model::Model& model, bool domain_consistent);

} // namespace cluegrid::bench

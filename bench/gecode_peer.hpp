#pragma once

#include "model/model.hpp"

namespace cluegrid::bench {

using Solutions = std::vector<std::vector<std::uint8_t>>;

/// Builds and searches a Gecode model of a benchmark puzzle, up to its second solution.
/// Which strength of all-different is faster depends on the puzzle, so the benchmark tries both.
Solutions solve_with_gecode(const model::Model& model, bool domain_consistent);

} // namespace cluegrid::bench

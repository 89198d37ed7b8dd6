#pragma once

#include "model/budget.hpp"

#include <cluegrid/generate.hpp>

namespace cluegrid::generator {

/// Throws `search::OutOfBudget` if the budget is spent.
Generated generate(const GenerateOptions& options, std::uint64_t index, model::Budget& budget);

} // namespace cluegrid::generator

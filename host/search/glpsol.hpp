#pragma once

#include "model/budget.hpp"

#include <stdexcept>

namespace cluegrid::search {

/// glpsol is missing, or it failed.
class GlpsolError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Its path. Throws `GlpsolError`, which says how to install it, if it is not on the PATH.
std::string find_glpsol();

/// Runs glpsol on a program in LP format, and gives the value of each column of a solution. Gives nothing
/// if there is none, or if the budget is spent. GLPK is under the GPL, so it is never linked.
std::optional<std::vector<bool>> run_glpsol(const std::string& path, std::string_view program, model::Budget& budget);

} // namespace cluegrid::search

#pragma once

#include <cluegrid/result.hpp>
#include <span>

namespace cluegrid::render {

/// Safe between tags, and in a double-quoted attribute.
std::string escape_html(std::string_view text);

/// The staircase grid that puzzle magazines print, with a tick where two items share a row in all the
/// solutions, and a cross where they do in none. There is at least one solution, of two or more categories.
std::string logic_grid_html(std::span<const Solution> solutions);

} // namespace cluegrid::render

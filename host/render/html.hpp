#pragma once

#include <cluegrid/result.hpp>
#include <span>

namespace cluegrid::render {

/// Safe between tags, and in a double-quoted attribute.
std::string escape_html(std::string_view text);

/// Replaces placeholders, which come once each and in this order. What goes in is not searched.
std::string filled_in(std::string_view page, std::initializer_list<std::pair<std::string_view, std::string>> values);

/// The staircase grid that puzzle magazines print, with a tick where two items share a row in all the
/// solutions, and a cross where they do in none. There is at least one solution, of two or more categories.
std::string logic_grid_html(std::span<const Solution> solutions);

} // namespace cluegrid::render

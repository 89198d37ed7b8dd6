#pragma once

#include <cluegrid/reasoning.hpp>

namespace cluegrid::reason {

/// Splits text with `\n` line ends at commas, semicolons or tabs, whichever it uses. A cell that holds a whole
/// table as a Prolog list, as a plain program's CSV does, gives that table. Throws `BadGuess` at an open quote.
std::vector<Guess::Line> read_csv(std::string_view text);

} // namespace cluegrid::reason

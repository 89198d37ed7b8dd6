#pragma once

#include <cluegrid/term.hpp>

namespace cluegrid::model {

/// As it should read in a cell: an atom or string bare, anything else in Prolog syntax.
std::string plain_text(const Term& term);
/// The shortest text that reads back as this finite number, with a decimal point.
std::string float_text(double value);

} // namespace cluegrid::model

#pragma once

#include <cluegrid/result.hpp>

namespace cluegrid::render {

/// Such as "ines", or "ines or otto".
std::string answer_text(const Question& question, const Summary& summary);
/// The text with control characters spelt out, so that a terminal can't act on them.
std::string printable(std::string_view text);

} // namespace cluegrid::render

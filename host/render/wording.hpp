#pragma once

#include <cluegrid/result.hpp>

namespace cluegrid::render {

/// Such as "exactly one solution", or "3 solutions so far: stopped at the time limit".
std::string verdict(const Summary& summary);
/// Such as "ines", or "ines or otto".
std::string answer_text(const Question& question, const Summary& summary);
/// The text with control characters spelt out, so that a terminal can't act on them.
std::string printable(std::string_view text);

} // namespace cluegrid::render

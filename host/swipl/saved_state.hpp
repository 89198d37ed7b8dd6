#pragma once

#include <span>

namespace cluegrid::swipl {

/// Everything in prolog/, compiled by the build. It is part of the library, so no file has to be found.
std::span<const unsigned char> saved_state();

} // namespace cluegrid::swipl

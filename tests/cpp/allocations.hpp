#pragma once

#include <cstddef>

namespace cluegrid::tests {

/// How often this thread has called operator new.
std::size_t allocations();

} // namespace cluegrid::tests

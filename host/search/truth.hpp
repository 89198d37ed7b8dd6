#pragma once

#include <cstdint>

namespace cluegrid::search {

/// What the current domains say of a formula. It is never `open` once all its variables are fixed.
enum class Truth : std::uint8_t { no, yes, open };

constexpr Truth truth_when(bool possible, bool avoidable) {
    if (!possible) {
        return Truth::no;
    }
    return avoidable ? Truth::open : Truth::yes;
}

} // namespace cluegrid::search

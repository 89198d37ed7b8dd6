#pragma once

#include "model/model.hpp"

namespace cluegrid::search {

/// Bounds on the values of an expression, wherever it is defined.
struct Interval {
    /// Whether the expression divides by zero.
    enum class Undefined : std::uint8_t { never, perhaps, always };

    model::Integer low;
    model::Integer high;
    Undefined undefined = Undefined::never;

    [[nodiscard]] bool exact() const { return low == high; }
    [[nodiscard]] bool contains(const model::Integer& value) const { return low <= value && value <= high; }
};

/// Both are exact when their operands are, so a full assignment always decides a comparison.
Interval apply(model::Expression::Kind kind, const Interval& operand);
Interval apply(model::Expression::Kind kind, const Interval& left, const Interval& right);

} // namespace cluegrid::search

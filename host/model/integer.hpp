#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace cluegrid::model {

/// An exact integer: a machine word until it outgrows one, then GMP.
class Integer {
public:
    Integer(std::int64_t value = 0) : small_(value) {} // NOLINT(*-explicit-*): it stands in for int
    static Integer from_digits(const std::string& digits);
    [[nodiscard]] std::string digits() const;
    [[nodiscard]] std::optional<std::int64_t> to_small() const { return big_ ? std::nullopt : std::optional(small_); }

    friend Integer operator+(const Integer& a, const Integer& b) {
        std::int64_t sum = 0;
        return both_small(a, b) && !__builtin_add_overflow(a.small_, b.small_, &sum) ? sum : wide(Step::add, a, b);
    }
    friend Integer operator-(const Integer& a, const Integer& b) {
        std::int64_t difference = 0;
        return both_small(a, b) && !__builtin_sub_overflow(a.small_, b.small_, &difference)
                   ? difference
                   : wide(Step::subtract, a, b);
    }
    friend Integer operator*(const Integer& a, const Integer& b) {
        std::int64_t product = 0;
        return both_small(a, b) && !__builtin_mul_overflow(a.small_, b.small_, &product) ? product
                                                                                         : wide(Step::multiply, a, b);
    }
    /// Rounds toward zero. `b` is not zero.
    friend Integer operator/(const Integer& a, const Integer& b) {
        return both_small(a, b) && b.small_ != -1 ? a.small_ / b.small_ : wide(Step::divide, a, b);
    }
    Integer operator-() const { return Integer() - *this; }

    friend std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
        return both_small(a, b) ? a.small_ <=> b.small_ : compare_wide(a, b) <=> 0;
    }
    friend bool operator==(const Integer& a, const Integer& b) { return std::is_eq(a <=> b); }

private:
    struct Big;
    enum class Step : std::uint8_t { add, subtract, multiply, divide };

    static bool both_small(const Integer& a, const Integer& b) { return !a.big_ && !b.big_; }
    static Integer wide(Step step, const Integer& a, const Integer& b);
    static int compare_wide(const Integer& a, const Integer& b);

    std::int64_t small_ = 0;
    std::shared_ptr<const Big> big_;
};

inline Integer abs(const Integer& value) { return value < 0 ? -value : value; }

/// Takes the sign of the divisor, which is not zero.
inline Integer modulo(const Integer& value, const Integer& divisor) {
    const Integer remainder = value - (value / divisor * divisor);
    return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

} // namespace cluegrid::model

#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace cluegrid::model {

/// A set of values from 0 to 63, in one machine word.
class Domain {
public:
    static constexpr int capacity = 64;

    constexpr Domain() = default;
    constexpr explicit Domain(std::uint64_t bits) : bits_(bits) {}

    static constexpr Domain all() { return Domain(~std::uint64_t{0}); }
    static constexpr Domain only(int value) { return Domain(std::uint64_t{1} << value); }
    static constexpr Domain below(int end) {
        return end >= capacity ? all() : Domain(only(std::max(end, 0)).bits_ - 1);
    }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    /// True also when empty, which the engine never stores.
    [[nodiscard]] constexpr bool fixed() const { return (bits_ & (bits_ - 1)) == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr int min() const { return std::countr_zero(bits_); }
    [[nodiscard]] constexpr int max() const { return capacity - 1 - std::countl_zero(bits_); }
    [[nodiscard]] constexpr bool contains(int value) const { return ((bits_ >> value) & 1U) != 0; }
    [[nodiscard]] constexpr bool meets(Domain other) const { return (bits_ & other.bits_) != 0; }
    [[nodiscard]] constexpr bool within(Domain other) const { return !meets(~other); }

    constexpr Domain operator~() const { return Domain(~bits_); }
    constexpr Domain operator&(Domain other) const { return Domain(bits_ & other.bits_); }
    constexpr Domain operator|(Domain other) const { return Domain(bits_ | other.bits_); }
    constexpr Domain operator<<(int steps) const { return Domain(bits_ << steps); }
    constexpr Domain operator>>(int steps) const { return Domain(bits_ >> steps); }
    constexpr Domain& operator&=(Domain other) { return *this = *this & other; }
    constexpr Domain& operator|=(Domain other) { return *this = *this | other; }
    constexpr bool operator==(const Domain&) const = default;

    struct Iterator {
        std::uint64_t rest;
        constexpr int operator*() const { return std::countr_zero(rest); }
        constexpr void operator++() { rest &= rest - 1; }
        constexpr bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
    [[nodiscard]] static constexpr Iterator end() { return {0}; }

private:
    std::uint64_t bits_ = 0;
};

} // namespace cluegrid::model

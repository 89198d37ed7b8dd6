#pragma once

#include "model/domain.hpp"

#include <algorithm>
#include <bit>

namespace cluegrid::model {

/// A set of differences between two values, from -63 to 63.
class Offsets {
public:
    static constexpr int reach = Domain::capacity - 1;

    constexpr Offsets() = default;

    /// Both ends are included, and may lie out of reach.
    static constexpr Offsets between(int low, int high) {
        low = std::max(low, -reach);
        high = std::min(high, reach);
        return low > high ? Offsets() : Offsets(((Bits{1} << (high - low + 1)) - 1) << (low + reach));
    }
    static constexpr Offsets only(int offset) { return between(offset, offset); }

    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool contains(int offset) const { return ((bits_ >> (offset + reach)) & 1U) != 0; }
    [[nodiscard]] constexpr int min() const {
        return (low() != 0 ? std::countr_zero(low()) : Domain::capacity + std::countr_zero(high())) - reach;
    }
    [[nodiscard]] constexpr int max() const {
        return high() != 0 ? Domain(high()).max() + 1 : Domain(low()).max() - reach;
    }
    /// The values that lie at one of these offsets from `value`.
    [[nodiscard]] constexpr Domain around(int value) const {
        return Domain(static_cast<std::uint64_t>(bits_ >> (reach - value)));
    }
    /// The same relation, seen from its other side.
    [[nodiscard]] constexpr Offsets mirrored() const {
        return Offsets(((Bits{reversed(low())} << Domain::capacity) | reversed(high())) >> 1U);
    }

    constexpr Offsets operator~() const { return Offsets(~bits_ & between(-reach, reach).bits_); }
    constexpr Offsets operator|(Offsets other) const { return Offsets(bits_ | other.bits_); }
    constexpr Offsets operator&(Offsets other) const { return Offsets(bits_ & other.bits_); }
    constexpr bool operator==(const Offsets&) const = default;

private:
    __extension__ using Bits = unsigned __int128;

    constexpr explicit Offsets(Bits bits) : bits_(bits) {}
    [[nodiscard]] constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }
    [[nodiscard]] constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(bits_ >> Domain::capacity); }
    static constexpr std::uint64_t reversed(std::uint64_t word) {
        word = ((word >> 1U) & 0x5555555555555555U) | ((word & 0x5555555555555555U) << 1U);
        word = ((word >> 2U) & 0x3333333333333333U) | ((word & 0x3333333333333333U) << 2U);
        word = ((word >> 4U) & 0x0F0F0F0F0F0F0F0FU) | ((word & 0x0F0F0F0F0F0F0F0FU) << 4U);
        return __builtin_bswap64(word);
    }

    Bits bits_ = 0; // bit `offset + reach`
};

} // namespace cluegrid::model

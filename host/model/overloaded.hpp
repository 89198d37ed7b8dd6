#pragma once

#include <utility>
#include <variant>

namespace cluegrid::model {

template <class... Cases> struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases> Overloaded(Cases...) -> Overloaded<Cases...>;

/// Calls the case that fits the variant's value.
template <class Variant, class... Cases> decltype(auto) match(Variant& variant, Cases&&... cases) {
    return std::visit(Overloaded{std::forward<Cases>(cases)...}, variant);
}

} // namespace cluegrid::model

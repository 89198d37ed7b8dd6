#pragma once

#include <cluegrid/visibility.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace cluegrid {

/// How deeply terms may nest, in a source or an answer. A list's length is not nesting.
constexpr std::size_t max_nesting = 10'000;

struct Term;

/// All text in this API is UTF-8.
struct Atom {
    std::string name;
    bool operator==(const Atom&) const = default;
};

struct String {
    std::string text;
    bool operator==(const String&) const = default;
};

/// An integer outside the range of `std::int64_t`, in decimal.
struct BigInteger {
    std::string digits;
    bool operator==(const BigInteger&) const = default;
};

/// A fraction in lowest terms, in decimal, with a denominator above one.
struct Rational {
    std::string numerator;
    std::string denominator;
    bool operator==(const Rational&) const = default;
};

/// An unbound variable. Within one solution, variables are numbered from 0 by first appearance.
struct Variable {
    std::size_t index = 0;
    bool operator==(const Variable&) const = default;
};

struct CLUEGRID_API List {
    std::vector<Term> items;
    bool operator==(const List& other) const;
};

/// A list that does not end in `[]`. The last element is the tail: `[a, b | T]` holds a, b and T.
struct CLUEGRID_API PartialList {
    std::vector<Term> items_and_tail;
    bool operator==(const PartialList& other) const;
};

struct CLUEGRID_API Compound {
    std::string functor;
    std::vector<Term> args;
    bool operator==(const Compound& other) const;
};

/// A Prolog term, copied out of Prolog. It is never cyclic.
struct Term {
    std::variant<Atom, String, std::int64_t, BigInteger, Rational, double, Variable, List, PartialList, Compound> value;

    /// The value if it is a `Kind`, else null.
    template <class Kind> [[nodiscard]] const Kind* as() const { return std::get_if<Kind>(&value); }

    bool operator==(const Term&) const = default;
};

/// The term in Prolog syntax, quoted where needed: `h('Mary Jo', [1, 2], a-_A)`.
CLUEGRID_API std::string to_string(const Term& term);

/// `_A` to `_Z`, then `_A1` and so on.
CLUEGRID_API std::string name_of(Variable variable);

} // namespace cluegrid

#pragma once

#include "model/domain.hpp"
#include "model/integer.hpp"
#include "model/offsets.hpp"

#include <cluegrid/term.hpp>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace cluegrid::model {

enum class VariableId : std::uint32_t {};

constexpr std::size_t index(VariableId variable) { return static_cast<std::size_t>(variable); }
constexpr VariableId variable_at(std::size_t index) { return static_cast<VariableId>(index); }

/// Integer arithmetic. Decimals were scaled away before they got here.
struct Expression {
    enum class Kind : std::uint8_t {
        constant,
        value, ///< `Model::tables[table][variable]`
        negate,
        absolute,
        add,
        subtract,
        multiply,
        quotient,
        modulo,
        minimum,
        maximum
    };

    Kind kind = Kind::constant;
    Integer constant;
    VariableId variable{};
    std::size_t table = 0;
    std::vector<Expression> operands;
};

struct Formula;

/// The variable takes one of the values.
struct Within {
    VariableId variable;
    Domain values;
};

/// `to - from` is one of the offsets.
struct Gap {
    VariableId from;
    VariableId to;
    Offsets offsets;
};

/// Compares an expression with zero. It is false if the expression divides by zero.
struct Comparison {
    enum class Kind : std::uint8_t { zero, nonzero, positive };
    Kind kind;
    Expression expression;
};

/// The number of parts that hold is within the bounds. And, or, not and xor are all tallies.
struct Tally {
    int at_least;
    int at_most;
    std::vector<Formula> parts;
};

struct Formula {
    std::variant<Within, Gap, Comparison, Tally> node;
};

struct Clue {
    Term id;
    std::string text;
    Term written;
    // Where the fact or rule that gives it stands. The offsets count characters.
    std::string file;
    std::size_t line = 0;
    std::size_t column = 0;
    std::size_t start = 0;
    std::size_t end = 0;
    Formula formula;
};

/// `rank` is the position, in a permutation, of the member that equals `item`.
struct Lookup {
    VariableId rank;
    VariableId item;
    std::size_t permutation;
};

/// What every engine solves. A solution gives each variable one value of its domain.
struct Model {
    std::vector<Domain> domains;
    std::vector<std::vector<VariableId>> permutations; ///< Their members take different values.
    std::vector<Lookup> lookups;
    std::vector<std::vector<Integer>> tables;
    std::vector<Clue> clues;
};

inline Formula same(VariableId a, VariableId b) { return {Gap{a, b, Offsets::only(0)}}; }
inline Formula none_of(std::vector<Formula> parts) { return {Tally{0, 0, std::move(parts)}}; }

} // namespace cluegrid::model

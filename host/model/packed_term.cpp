#include "model/packed_term.hpp"

#include "model/overloaded.hpp"

#include <bit>

namespace cluegrid::model {
namespace {

enum class Tag : std::uint8_t { atom, string, integer, big, rational, real, variable, list, partial_list, compound };

constexpr unsigned bits_per_byte = 7;
constexpr std::uint64_t more_bytes = 1U << bits_per_byte;

class Packer {
public:
    explicit Packer(std::string& bytes) : bytes_(&bytes) {}

    void term(const Term& term) {
        match(
            term.value, [&](const Atom& atom) { tag(Tag::atom).text(atom.name); },
            [&](const String& string) { tag(Tag::string).text(string.text); },
            [&](std::int64_t integer) { tag(Tag::integer).number(static_cast<std::uint64_t>(integer)); },
            [&](const BigInteger& big) { tag(Tag::big).text(big.digits); },
            [&](const Rational& rational) { tag(Tag::rational).text(rational.numerator).text(rational.denominator); },
            [&](double real) { tag(Tag::real).number(std::bit_cast<std::uint64_t>(real)); },
            [&](Variable variable) { tag(Tag::variable).number(variable.index); },
            [&](const List& list) { tag(Tag::list).terms(list.items); },
            [&](const PartialList& list) { tag(Tag::partial_list).terms(list.items_and_tail); },
            [&](const Compound& compound) { tag(Tag::compound).text(compound.functor).terms(compound.args); });
    }

private:
    Packer& tag(Tag tag) { return number(static_cast<std::uint64_t>(tag)); }

    Packer& number(std::uint64_t value) {
        for (; value >= more_bytes; value >>= bits_per_byte) {
            *bytes_ += static_cast<char>(value | more_bytes);
        }
        *bytes_ += static_cast<char>(value);
        return *this;
    }

    Packer& text(const std::string& text) {
        number(text.size());
        *bytes_ += text;
        return *this;
    }

    void terms(const std::vector<Term>& terms) {
        number(terms.size());
        for (const Term& each : terms) {
            term(each);
        }
    }

    std::string* bytes_;
};

std::uint64_t take_number(std::string_view& bytes) {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += bits_per_byte) {
        const std::uint64_t byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        value |= (byte & (more_bytes - 1)) << shift;
        if (byte < more_bytes) {
            return value;
        }
    }
}

std::string take_text(std::string_view& bytes) {
    const std::size_t size = take_number(bytes);
    std::string text(bytes.substr(0, size));
    bytes.remove_prefix(size);
    return text;
}

std::vector<Term> take_terms(std::string_view& bytes) {
    std::vector<Term> terms(take_number(bytes));
    for (Term& term : terms) {
        term = unpack(bytes);
    }
    return terms;
}

} // namespace

void pack(const Term& term, std::string& bytes) { Packer(bytes).term(term); }

Term unpack(std::string_view& bytes) {
    switch (static_cast<Tag>(take_number(bytes))) {
    case Tag::atom: return {Atom{take_text(bytes)}};
    case Tag::string: return {String{take_text(bytes)}};
    case Tag::integer: return {static_cast<std::int64_t>(take_number(bytes))};
    case Tag::big: return {BigInteger{take_text(bytes)}};
    case Tag::rational: return {Rational{.numerator = take_text(bytes), .denominator = take_text(bytes)}};
    case Tag::real: return {std::bit_cast<double>(take_number(bytes))};
    case Tag::variable: return {Variable{take_number(bytes)}};
    case Tag::list: return {List{take_terms(bytes)}};
    case Tag::partial_list: return {PartialList{take_terms(bytes)}};
    case Tag::compound: break;
    }
    return {Compound{.functor = take_text(bytes), .args = take_terms(bytes)}};
}

} // namespace cluegrid::model

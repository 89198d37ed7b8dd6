#include "swipl/text_tokens.hpp"

#include "model/unicode.hpp"

#include <algorithm>
#include <array>

namespace cluegrid::swipl {
namespace {

bool is_blank(char32_t character) {
    return character <= U' ' || character == 0xA0 || character == 0x202F || character == 0xFEFF ||
           (character >= 0x2000 && character <= 0x200F);
}

bool is_decimal_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

bool is_letter(char32_t character) {
    if (character < 0x80) {
        return (character >= U'a' && character <= U'z') || (character >= U'A' && character <= U'Z');
    }
    constexpr char32_t soft_hyphen = 0xAD;
    return character == soft_hyphen || model::is_word_character(character);
}

char32_t plain_mark(char32_t character) {
    const auto among = [&](std::u32string_view marks) { return marks.find(character) != std::u32string_view::npos; };
    if (among(U"\u2018\u2019\u00B4\u2032")) {
        return U'\'';
    }
    if (among(U"\u201C\u201D\u201E\u2033")) {
        return U'"';
    }
    if (among(U"\u2022\u00B7\u2023\u2043\u25AA\u25CF\u25E6\u25A0\uF0B7")) {
        return U'*';
    }
    return among(U"\u2010\u2011\u2012\u2013\u2212") ? U'-' : character;
}

class Tokenizer {
public:
    explicit Tokenizer(std::string_view text) {
        while (!text.empty()) {
            text_ += model::take_character(text);
        }
        for (std::size_t start = 0; start < text_.size();) {
            const std::size_t end = std::min(text_.find(U'\n', start), text_.size());
            widest_ = std::max(widest_, end - start);
            start = end + 1;
        }
    }

    Ref tokens() {
        const Ref list;
        ensure(PL_put_term(tail_.handle(), list.handle()));
        while (at_ < text_.size()) {
            const Ref first_temporary;
            if (is_blank(peek(0))) {
                space();
            } else if (is_decimal_digit(peek(0)) || at_bare_fraction()) {
                number();
            } else if (is_letter(peek(0))) {
                word();
            } else {
                mark();
            }
            PL_reset_term_refs(first_temporary.handle());
        }
        ensure(PL_unify_nil(tail_.handle()));
        return list;
    }

private:
    [[nodiscard]] char32_t peek(std::size_t ahead) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : 0; }

    template <class Fits> std::string take_while(Fits fits) {
        std::string taken;
        while (at_ < text_.size() && fits(peek(0))) {
            model::append_character(taken, text_[at_++]);
        }
        return taken;
    }

    void add(functor_t kind, Ref value, std::size_t start, Ref detail) {
        ensure(PL_put_int64(start_.handle(), static_cast<std::int64_t>(start)));
        ensure(PL_put_int64(end_.handle(), static_cast<std::int64_t>(at_)));
        ensure(PL_cons_functor(token_.handle(), kind, value.handle(), start_.handle(), end_.handle(), detail.handle()));
        ensure(PL_unify_list(tail_.handle(), head_.handle(), tail_.handle()));
        ensure(PL_unify(head_.handle(), token_.handle()));
    }

    void space() {
        const std::size_t start = at_;
        const auto breaks = std::ranges::count(take_while(is_blank), '\n');
        if (breaks > 0) {
            const std::size_t next_word = std::min(text_.find_first_of(U" \n", at_), text_.size()) - at_;
            const std::size_t percent = 100 * (start - line_start_ + 1 + next_word) / std::max<std::size_t>(widest_, 1);
            add(break_, Ref::integer(breaks), start, Ref::integer(static_cast<std::int64_t>(percent)));
            line_start_ = text_.rfind(U'\n', at_ - 1) + 1;
        }
    }

    // As in ".300" and "$.75". After a word, the point ends a sentence or an abbreviation.
    [[nodiscard]] bool at_bare_fraction() const {
        constexpr std::u32string_view openers = U"$\u00A3\u20AC(-";
        const char32_t before = at_ == 0 ? U' ' : text_[at_ - 1];
        return peek(0) == U'.' && is_decimal_digit(peek(1)) &&
               (is_blank(before) || openers.find(before) != std::u32string_view::npos);
    }

    [[nodiscard]] bool at_thousands() const {
        return peek(0) == U',' && is_decimal_digit(peek(1)) && is_decimal_digit(peek(2)) && is_decimal_digit(peek(3)) &&
               !is_decimal_digit(peek(4));
    }

    void number() {
        constexpr std::size_t most_digits = 18;
        const std::size_t start = at_;
        std::string digits = take_while(is_decimal_digit);
        for (const bool leads_groups = digits.size() <= 3; leads_groups && at_thousands();) {
            ++at_;
            digits += take_while(is_decimal_digit);
        }
        const std::size_t whole = digits.size();
        if (peek(0) == U'.' && is_decimal_digit(peek(1))) {
            ++at_;
            digits += take_while(is_decimal_digit);
        }
        if (digits.size() > most_digits) {
            add(word_, Ref::atom(digits), start, lower_);
            return;
        }
        const Ref value = Ref::integer(std::stoll(digits));
        const Ref places = Ref::integer(static_cast<std::int64_t>(digits.size() - whole));
        add(word_, digits.size() == whole ? value : Ref::compound("decimal", {value, places}), start, lower_);
    }

    void word() {
        const std::size_t start = at_;
        const bool is_lower = model::is_lower_or_caseless_letter(peek(0));
        add(word_, Ref::atom(model::unaccented(take_while(is_letter))), start, is_lower ? lower_ : upper_);
    }

    void mark() {
        const std::size_t start = at_;
        const bool before = start > 0 && !is_blank(text_[start - 1]);
        const bool after = !is_blank(peek(1));
        std::string plain;
        model::append_character(plain, plain_mark(text_[at_++]));
        constexpr std::array touches{"apart", "opens", "closes", "joins"};
        add(mark_, Ref::atom(plain), start, Ref::atom(touches.at((before ? 2U : 0U) + (after ? 1U : 0U))));
    }

    static functor_t token_kind(const char* name) { return PL_new_functor(PL_new_atom(name), 4); }

    std::u32string text_;
    std::size_t at_ = 0;
    std::size_t line_start_ = 0;
    std::size_t widest_ = 0;
    Ref tail_;
    Ref head_;
    Ref token_;
    Ref start_;
    Ref end_;
    Ref lower_ = Ref::atom("lower");
    Ref upper_ = Ref::atom("upper");
    functor_t word_ = token_kind("word");
    functor_t mark_ = token_kind("mark");
    functor_t break_ = token_kind("break");
};

} // namespace

Ref tokens_of(std::string_view text) { return Tokenizer(text).tokens(); }

} // namespace cluegrid::swipl

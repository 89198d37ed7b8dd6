#include "catch.hpp"
#include "model/integer.hpp"
#include "model/unicode.hpp"
#include "swipl/encoding.hpp"
#include "swipl/source.hpp"

#include <limits>

namespace cluegrid::tests {

using namespace std::string_view_literals;
using swipl::decode_text;

TEST_CASE("every supported encoding gives the same text") {
    const std::string expected = "é€\n";
    CHECK(decode_text("é€\n") == expected);
    CHECK(decode_text("\xEF\xBB\xBFé€\r\n") == expected);
    CHECK(decode_text("\xE9\x80\r") == expected);
    CHECK(decode_text("\xFF\xFE\xE9\0\xAC\x20\r\0\n\0"sv) == expected);
    CHECK(decode_text("\xFE\xFF\0\xE9\x20\xAC\0\n"sv) == expected);
}

TEST_CASE("UTF-16 surrogates are joined, and a stray one is replaced") {
    CHECK(decode_text("\xFF\xFE\x3E\xD8\x93\xDD"sv) == "🦓");
    CHECK(decode_text("\xFF\xFE\x3E\xD8x\0"sv) == "\uFFFDx");
}

TEST_CASE("positions count characters, not bytes") {
    std::string text;
    for (int character = 0; character < 100; ++character) {
        text += "茶";
    }
    const swipl::Source source("tea.pl", text + "\n\té!");
    CHECK(source.position_of(103).line == 2);
    CHECK(source.position_of(103).column == 3);
    CHECK(source.slice(99, 4) == "茶\n\té");
    CHECK(source.slice(103, 50) == "!");
    CHECK(source.slice(500, 1).empty());
}

TEST_CASE("brackets in quotes and comments are not nesting") {
    const std::string brackets(30'000, '(');
    const std::string harmless = "a('" + brackets + "', 0'\", \"" + brackets + "\"). % " + brackets + "\n/*" + brackets;
    CHECK_NOTHROW(swipl::Source("a.pl", harmless));
    CHECK_THROWS_AS(swipl::Source("a.pl", "a(0'', " + brackets), swipl::BadInput);
}

TEST_CASE("display width follows the terminal") {
    CHECK(model::display_width("tea") == 3);
    CHECK(model::display_width("美咲") == 4);
    CHECK(model::display_width("e\u0301") == 1);
}

TEST_CASE("integers stay exact past a machine word") {
    using model::Integer;
    const Integer lowest = std::numeric_limits<std::int64_t>::min();
    CHECK((lowest / -1 == Integer::from_digits("9223372036854775808")));
    CHECK((lowest * lowest / lowest == lowest));
    CHECK((lowest - 1 < lowest));
    CHECK((Integer(-7) / 2 == -3));
    CHECK((modulo(Integer(-7), 3) == 2));
    CHECK((modulo(lowest * 3 + 1, -3) == -2));
}

} // namespace cluegrid::tests

#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cluegrid::model {

constexpr char32_t replacement_character = 0xFFFD;

/// Removes and returns the first character of non-empty UTF-8. A stray byte gives U+FFFD.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);

bool is_lower_or_caseless_letter(char32_t character);
/// A letter, digit, combining mark or underscore.
bool is_word_character(char32_t character);

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view bytes);
/// The bytes as UTF-8, with U+FFFD for those that are not.
std::string repair_utf8(std::string_view bytes);
std::string to_nfc(std::string_view text);
std::string lower_case(std::string_view text);
/// With one space for each run of white space, and none at the ends.
std::string single_spaced(std::string_view text);
/// For comparing words as people do: in lower case, with one space for any run of spaces or underscores.
std::string folded(std::string_view text);
/// In lower case and without accents, for matching words that people retype.
std::string unaccented(std::string_view text);
/// The number of terminal columns that the text takes.
std::size_t display_width(std::string_view text);

} // namespace cluegrid::model

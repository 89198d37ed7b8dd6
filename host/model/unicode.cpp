#include "model/unicode.hpp"

#include <array>
#include <cstdlib>
#include <memory>
#include <utf8proc.h>
#include <utility>

namespace cluegrid::model {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// The length of the first character, or a negative number if it is malformed.
utf8proc_ssize_t decode(std::string_view text, utf8proc_int32_t& character) {
    return utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &character);
}

bool is_white_space(char32_t character) {
    if (character < 0x80) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP;
}

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const auto length = utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &result,
                                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
    return length < 0 ? std::string(text)
                      : std::string(reinterpret_cast<const char*>(result), static_cast<std::size_t>(length));
}

} // namespace

char32_t take_character(std::string_view& text) {
    if (const auto first = static_cast<unsigned char>(text.front()); first < 0x80) {
        text.remove_prefix(1);
        return first;
    }
    utf8proc_int32_t character = 0;
    const auto length = decode(text, character);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? static_cast<char32_t>(character) : replacement_character;
}

void append_character(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
}

bool is_lower_or_caseless_letter(char32_t character) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LO;
}

bool is_word_character(char32_t character) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return character == '_' || category == UTF8PROC_CATEGORY_ND ||
           (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC);
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        utf8proc_int32_t character = 0;
        const auto length = static_cast<unsigned char>(bytes.front()) < 0x80 ? 1 : decode(bytes, character);
        if (length < 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(length));
    }
    return true;
}

std::string repair_utf8(std::string_view bytes) {
    if (is_utf8(bytes)) {
        return std::string(bytes);
    }
    std::string text;
    while (!bytes.empty()) {
        append_character(text, take_character(bytes));
    }
    return text;
}

std::string single_spaced(std::string_view text) {
    std::string words;
    bool after_space = false;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (is_white_space(character)) {
            after_space = !words.empty();
            continue;
        }
        if (std::exchange(after_space, false)) {
            words += ' ';
        }
        append_character(words, character);
    }
    return words;
}

std::string folded(std::string_view text) {
    const std::string composed = to_nfc(text);
    std::string words;
    bool after_space = false;
    for (std::string_view rest = composed; !rest.empty();) {
        const auto character = static_cast<utf8proc_int32_t>(take_character(rest));
        if (character == '_' || character <= ' ' || utf8proc_category(character) == UTF8PROC_CATEGORY_ZS) {
            after_space = !words.empty();
            continue;
        }
        words += std::exchange(after_space, false) ? " " : "";
        append_character(words, character == 0x2019 ? U'\'' : static_cast<char32_t>(utf8proc_tolower(character)));
    }
    return words;
}

std::string lower_case(std::string_view text) {
    std::string lower;
    while (!text.empty()) {
        const auto character = static_cast<utf8proc_int32_t>(take_character(text));
        append_character(lower, static_cast<char32_t>(utf8proc_tolower(character)));
    }
    return lower;
}

std::string to_nfc(std::string_view text) { return is_ascii(text) ? std::string(text) : mapped(text, 0); }

std::string unaccented(std::string_view text) {
    return is_ascii(text) ? lower_case(text)
                          : mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_character(text))));
    }
    return width;
}

} // namespace cluegrid::model

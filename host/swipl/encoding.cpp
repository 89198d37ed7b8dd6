#include "swipl/encoding.hpp"

#include "model/unicode.hpp"

namespace cluegrid::swipl {
namespace {

using model::append_character;
using model::replacement_character;

std::string from_utf16(std::string_view bytes, bool little_endian) {
    const auto unit = [&](std::size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(little_endian ? first | (second << 8U) : second | (first << 8U));
    };
    const auto is_high = [](char32_t code) { return code >= 0xD800 && code < 0xDC00; };
    const auto is_low = [](char32_t code) { return code >= 0xDC00 && code < 0xE000; };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (is_high(code) && at + 3 < bytes.size() && is_low(unit(at + 2))) {
            at += 2;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit(at) - 0xDC00);
        }
        append_character(text, is_high(code) || is_low(code) ? replacement_character : code);
    }
    if (bytes.size() % 2 != 0) {
        append_character(text, replacement_character);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // It differs from Latin-1 only from 0x80 to 0x9F.
    constexpr std::u32string_view upper_controls = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    static_assert(upper_controls.size() == 32);
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_character(text, code >= 0x80 && code < 0xA0 ? upper_controls[code - 0x80] : code);
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(bytes.substr(2), bytes.front() == '\xFF');
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    return model::is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

} // namespace

std::string decode_text(std::string_view bytes) {
    std::string text = to_utf8(bytes);
    if (text.find('\r') == std::string::npos) {
        return text;
    }
    std::string unified;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            unified += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return unified;
}

} // namespace cluegrid::swipl

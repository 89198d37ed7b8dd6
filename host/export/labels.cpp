#include "export/labels.hpp"

#include "model/term_text.hpp"
#include "model/unicode.hpp"

#include <cctype>

namespace cluegrid::encode {

std::string on_one_line(std::string_view text) {
    std::string line;
    while (!text.empty()) {
        const char32_t character = model::take_character(text);
        model::append_character(line, character < ' ' || (character >= 0x7F && character < 0xA0) ? U' ' : character);
    }
    return line;
}

std::string heading(const model::Clue& clue) {
    return on_one_line("clue " + model::plain_text(clue.id) + ": " +
                       (clue.text.empty() ? to_string(clue.written) : clue.text));
}

std::string Identifiers::make(std::string_view text, bool capital) {
    constexpr std::size_t longest = 40;
    std::string stem;
    for (const char byte : text) {
        if (const auto code = static_cast<unsigned char>(byte); code < 0x80 && std::isalnum(code) != 0) {
            stem += byte;
        } else if (!stem.empty() && stem.back() != '_') {
            stem += '_';
        }
    }
    if (stem.empty() || std::isdigit(stem.front()) != 0) {
        stem.insert(0, "item");
    }
    stem.resize(std::min(stem.size() - (stem.back() == '_' ? 1 : 0), longest));
    stem.front() = capital ? static_cast<char>(std::toupper(stem.front())) : stem.front();
    std::string name = stem;
    for (std::size_t number = 2; !taken_.insert(name).second; ++number) {
        name = stem + '_' + std::to_string(number);
    }
    return name;
}

Labels::Labels(const model::GridPuzzle& puzzle)
    : rows(puzzle.categories->front().items.size()),
      cells(static_cast<Literal>(rows * rows * (puzzle.categories->size() - 1))) {
    Identifiers names;
    for (const Category& category : *puzzle.categories) {
        for (const Term& item : category.items) {
            texts.push_back(on_one_line(model::plain_text(item)));
            identifiers.push_back(names.make(category.name + '_' + texts.back()));
        }
    }
}

} // namespace cluegrid::encode

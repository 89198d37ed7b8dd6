#include "model/unicode.hpp"

#include <cluegrid/editing.hpp>
#include <set>

namespace cluegrid {
namespace {

void add_answers(Search search, std::set<std::string>& words) {
    for (const Solution& solution : search.collect().solutions) {
        const std::string word = to_string(solution.bindings.at(0).value);
        if (std::string_view rest = word; model::is_lower_or_caseless_letter(model::take_character(rest))) {
            words.insert(word);
        }
    }
}

} // namespace

std::vector<std::string> vocabulary_of(const Puzzle& puzzle) {
    std::set<std::string> words;
    add_answers(puzzle.query("cluegrid:known_word(Word)"), words);
    for (const Category& category : puzzle.categories()) {
        words.insert(to_string(Term{Atom{category.name}}));
        for (const Term& item : category.items) {
            words.insert(to_string(item));
        }
    }
    return {words.begin(), words.end()};
}

} // namespace cluegrid

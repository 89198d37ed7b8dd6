#include "search/probes.hpp"

#include "search/native_search.hpp"

#include <array>

namespace cluegrid::search {

Domain all_answers(const model::GridPuzzle& puzzle, const model::GridQuestion& question, Domain known,
                   model::Budget& budget) {
    while (!budget.spent()) {
        std::vector<model::Formula> known_answers;
        for (const int position : known) {
            known_answers.push_back(model::same(question.item, puzzle.model.permutations[question.category][position]));
        }
        const model::Formula new_answer = model::none_of(std::move(known_answers));
        auto formulas = all_clues(puzzle.model);
        formulas.push_back(&new_answer);
        NativeSearch search(puzzle.model, formulas, budget);
        if (!search.next()) {
            break;
        }
        known |= Domain::only(puzzle.answer(question, search.solution()));
    }
    return known;
}

std::vector<const model::Clue*> impossible_clues(const model::Model& model, model::Budget& budget) {
    std::vector<const model::Clue*> impossible;
    for (const model::Clue& clue : model.clues) {
        if (budget.spent()) {
            break;
        }
        NativeSearch search(model, std::array{&clue.formula}, budget);
        if (!search.next() && search.exhausted()) {
            impossible.push_back(&clue);
        }
    }
    return impossible;
}

} // namespace cluegrid::search

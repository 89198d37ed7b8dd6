#include "search/solutions.hpp"

#include "search/native_search.hpp"

#include <array>
#include <numeric>

namespace cluegrid::search {

std::vector<Values> next_solutions(Solver& solver, std::size_t most) {
    std::vector<Values> found;
    while (found.size() < most && solver.next()) {
        const model::Assignment solution = solver.solution();
        found.emplace_back(solution.begin(), solution.end());
    }
    return found;
}

std::vector<Values> first_solutions(const model::Model& model, std::span<const model::Formula* const> formulas,
                                    std::size_t most, model::Budget& budget) {
    NativeSearch search(model, formulas, budget);
    std::vector<Values> found = next_solutions(search, most);
    need_budget(budget);
    return found;
}

std::vector<Domain> possible_values(const model::Model& model, const Formulas& formulas, model::Budget& budget) {
    std::vector<Domain> seen(model.domains.size());
    NativeSearch search(model, formulas, budget);
    for (std::size_t variable = 0; variable < seen.size(); ++variable) {
        for (Domain unseen; !(unseen = model.domains[variable] & ~seen[variable]).empty();) {
            search.restart(std::array{model::Within{.variable = model::variable_at(variable), .values = unseen}});
            if (!search.next()) {
                break;
            }
            const model::Assignment solution = search.solution();
            for (std::size_t other = 0; other < seen.size(); ++other) {
                seen[other] |= Domain::only(solution[other]);
            }
        }
        need_budget(budget);
    }
    return seen;
}

std::vector<std::size_t> minimal_conflict(const model::Model& model, const Formulas& given, const Formulas& candidates,
                                          model::Budget& budget) {
    std::vector<std::size_t> kept(candidates.size());
    std::iota(kept.begin(), kept.end(), 0);
    // Most candidates are not needed, so it tries dropping long runs of them first.
    for (std::size_t run = std::bit_floor(kept.size()); run > 0; run /= 2) {
        for (std::size_t end = kept.size(); end > 0; end -= std::min(run, end)) {
            std::vector<std::size_t> fewer = kept;
            const auto last = fewer.begin() + static_cast<std::ptrdiff_t>(end);
            fewer.erase(last - static_cast<std::ptrdiff_t>(std::min(run, end)), last);
            Formulas formulas = given;
            for (const std::size_t position : fewer) {
                formulas.push_back(candidates[position]);
            }
            if (!satisfiable(model, formulas, budget)) {
                kept = std::move(fewer);
            }
        }
    }
    return kept;
}

} // namespace cluegrid::search

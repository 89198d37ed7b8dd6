#include "reason/local_clue.hpp"

#include "model/overloaded.hpp"

#include <algorithm>
#include <numeric>

namespace cluegrid::reason {
namespace {

using model::Formula;
using model::Offsets;
using model::Tally;
using search::Truth;

void split(const Formula& formula, std::vector<Formula>& parts) {
    const auto* tally = std::get_if<Tally>(&formula.node);
    if (tally != nullptr && tally->at_least == std::ssize(tally->parts) && tally->at_most >= tally->at_least) {
        for (const Formula& part : tally->parts) {
            split(part, parts);
        }
    } else if (tally != nullptr && tally->at_least <= 0 && tally->at_most == 0) {
        for (const Formula& part : tally->parts) {
            const auto* any = std::get_if<Tally>(&part.node);
            if (any != nullptr && any->at_least == 1 && any->at_most >= std::ssize(any->parts)) {
                split(model::none_of(any->parts), parts);
            } else {
                parts.push_back(model::none_of({part}));
            }
        }
    } else {
        parts.push_back(formula);
    }
}

bool is_equality(const Shape& shape, const model::Gap& gap) {
    const int reach = static_cast<int>(shape.rows) - 1;
    const Offsets apart = Offsets::between(-reach, reach) & ~Offsets::only(0);
    return index(gap.from) < shape.items() && index(gap.to) < shape.items() &&
           ((gap.offsets & apart).empty() || (gap.offsets & apart) == apart);
}

/// Sorts the variables by whether they are only compared for equality.
void sort_variables(const Shape& shape, const Formula& formula, std::vector<model::VariableId>& compared,
                    std::vector<model::VariableId>& ordered) {
    if (const auto* tally = std::get_if<Tally>(&formula.node)) {
        for (const Formula& part : tally->parts) {
            sort_variables(shape, part, compared, ordered);
        }
    } else {
        const auto* gap = std::get_if<model::Gap>(&formula.node);
        collect_variables(formula, gap != nullptr && is_equality(shape, *gap) ? compared : ordered);
    }
}

bool has_values(const model::Expression& expression, std::size_t known) {
    return expression.kind == model::Expression::Kind::value
               ? index(expression.variable) < known
               : std::ranges::all_of(expression.operands, [&](const auto& part) { return has_values(part, known); });
}

} // namespace

std::vector<Formula> conjuncts_of(const Formula& formula) {
    std::vector<Formula> parts;
    split(formula, parts);
    return parts;
}

LocalClue::Rank rank_of(const model::Model& grid, model::VariableId variable) {
    const auto lookup = std::ranges::find(grid.lookups, variable, &model::Lookup::rank);
    if (lookup == grid.lookups.end()) {
        return {.item = static_cast<ItemId>(variable), .frame = 0};
    }
    return {.item = static_cast<ItemId>(lookup->item), .frame = static_cast<ItemId>(lookup->permutation)};
}

std::vector<ItemId> LocalClue::useful_frames(const model::Model& grid, const Formula& formula) {
    const Shape shape(grid);
    std::vector<model::VariableId> compared;
    std::vector<model::VariableId> ordered;
    sort_variables(shape, formula, compared, ordered);
    std::erase_if(ordered, [&](model::VariableId variable) { return index(variable) < shape.rows; }); // constants
    if (!ordered.empty()) {
        return {rank_of(grid, std::ranges::min(ordered)).frame};
    }
    if (compared.size() <= 2) {
        return {compared.empty() ? 0 : shape.category(static_cast<ItemId>(std::ranges::min(compared)))};
    }
    std::vector<ItemId> frames(shape.categories);
    std::iota(frames.begin(), frames.end(), 0);
    return frames;
}

LocalClue::LocalClue(const model::Model& grid, Formula formula, ItemId equality_frame)
    : grid_(&grid), formula_(std::move(formula)) {
    localise(formula_, equality_frame);
}

model::VariableId LocalClue::variable_for(Rank rank) {
    const auto position = static_cast<std::size_t>(std::ranges::find(ranks_, rank) - ranks_.begin());
    if (position == ranks_.size()) {
        ranks_.push_back(rank);
    }
    return model::variable_at(position);
}

void LocalClue::localise(model::Expression& expression) {
    if (expression.kind == model::Expression::Kind::value) {
        expression.variable = variable_for(rank_of(*grid_, expression.variable));
    }
    for (model::Expression& operand : expression.operands) {
        localise(operand);
    }
}

void LocalClue::localise(Formula& formula, ItemId equality_frame) {
    model::match(
        formula.node, [&](model::Within& within) { within.variable = variable_for(rank_of(*grid_, within.variable)); },
        [&](model::Gap& gap) {
            const bool equality = is_equality(Shape(*grid_), gap);
            for (model::VariableId* end : {&gap.from, &gap.to}) {
                const Rank rank = rank_of(*grid_, *end);
                *end = variable_for({.item = rank.item, .frame = equality ? equality_frame : rank.frame});
            }
        },
        [&](model::Comparison& comparison) { localise(comparison.expression); },
        [&](Tally& tally) {
            for (Formula& part : tally.parts) {
                localise(part, equality_frame);
            }
        });
}

Truth LocalClue::truth(model::Assignment values, std::size_t known) const { return judge(formula_, values, known); }

Truth LocalClue::judge(const Formula& formula, model::Assignment values, std::size_t known) const {
    const auto if_known = [&](bool all_known) {
        if (!all_known) {
            return Truth::open;
        }
        return holds(*grid_, formula, values) ? Truth::yes : Truth::no;
    };
    return model::match(
        formula.node, [&](const model::Within& within) { return if_known(index(within.variable) < known); },
        [&](const model::Gap& gap) { return if_known(index(gap.from) < known && index(gap.to) < known); },
        [&](const model::Comparison& comparison) { return if_known(has_values(comparison.expression, known)); },
        [&](const Tally& tally) {
            int least = 0;
            int most = 0;
            for (const Formula& part : tally.parts) {
                const Truth truth = judge(part, values, known);
                least += truth == Truth::yes ? 1 : 0;
                most += truth == Truth::no ? 0 : 1;
            }
            if (most < tally.at_least || least > tally.at_most) {
                return Truth::no;
            }
            return least >= tally.at_least && most <= tally.at_most ? Truth::yes : Truth::open;
        });
}

} // namespace cluegrid::reason

#include "search/sum.hpp"

#include "model/evaluate.hpp"

#include <algorithm>

namespace cluegrid::search {

using model::Comparison;
using model::Expression;
using model::Integer;
using Kind = Expression::Kind;
using Undefined = Interval::Undefined;

Sum::Sum(const model::Model& model, const Comparison& comparison, std::span<const VariableId> alias)
    : model_(&model), alias_(alias), kind_(comparison.kind) {
    split(comparison.expression, 1);
}

void Sum::split(const Expression& expression, const Integer& factor) {
    const auto& operands = expression.operands;
    if (expression.kind == Kind::add || expression.kind == Kind::subtract) {
        split(operands[0], factor);
        split(operands[1], expression.kind == Kind::add ? factor : -factor);
    } else if (expression.kind == Kind::negate) {
        split(operands[0], -factor);
    } else if (expression.kind == Kind::multiply && operands[0].kind == Kind::constant) {
        split(operands[1], factor * operands[0].constant);
    } else if (expression.kind == Kind::multiply && operands[1].kind == Kind::constant) {
        split(operands[0], factor * operands[1].constant);
    } else {
        std::vector<VariableId> variables;
        collect_variables(expression, variables);
        for (VariableId& variable : variables) {
            variable = alias_[index(variable)];
        }
        std::ranges::sort(variables);
        variables.erase(std::ranges::unique(variables).begin(), variables.end());
        terms_.push_back({.expression = &expression, .factor = factor, .variables = std::move(variables)});
    }
}

Interval Sum::bounds_of(const Expression& expression, const Store& store, std::optional<Trial> trial) const {
    if (expression.kind == Kind::constant) {
        return {.low = expression.constant, .high = expression.constant};
    }
    if (expression.kind == Kind::value) {
        const VariableId variable = alias_[index(expression.variable)];
        const Domain values = trial && trial->variable == variable ? Domain::only(trial->value) : store[variable];
        const auto& table = model_->tables[expression.table];
        const Integer* low = &table[values.min()];
        const Integer* high = low;
        for (const int value : values) {
            low = &std::min(*low, table[value]);
            high = &std::max(*high, table[value]);
        }
        return {.low = *low, .high = *high};
    }
    const Interval first = bounds_of(expression.operands.front(), store, trial);
    return expression.operands.size() == 1
               ? apply(expression.kind, first)
               : apply(expression.kind, first, bounds_of(expression.operands.back(), store, trial));
}

Interval Sum::bounds_of(const Term& term, const Store& store, std::optional<Trial> trial) const {
    Interval bounds = bounds_of(*term.expression, store, trial);
    bounds.low = bounds.low * term.factor;
    bounds.high = bounds.high * term.factor;
    if (term.factor < 0) {
        std::swap(bounds.low, bounds.high);
    }
    return bounds;
}

Interval Sum::total(const Store& store) {
    Interval total;
    for (Term& term : terms_) {
        term.bounds = bounds_of(term, store, std::nullopt);
        total = apply(Kind::add, total, term.bounds);
    }
    return total;
}

Truth Sum::truth_of(const Interval& total) const {
    const bool can_be_zero = total.contains(0);
    const bool can_be_other = !can_be_zero || !total.exact();
    bool possible = total.high > 0;
    bool avoidable = total.low <= 0;
    if (kind_ != Comparison::Kind::positive) {
        possible = kind_ == Comparison::Kind::zero ? can_be_zero : can_be_other;
        avoidable = kind_ == Comparison::Kind::zero ? can_be_other : can_be_zero;
    }
    return truth_when(possible && total.undefined != Undefined::always,
                      avoidable || total.undefined != Undefined::never);
}

Truth Sum::truth(const Store& store) { return truth_of(total(store)); }

bool Sum::enforce(Store& store, bool wanted) {
    const Truth refuted = wanted ? Truth::no : Truth::yes;
    const Interval whole = total(store);
    if (const Truth now = truth_of(whole); now != Truth::open) {
        return now != refuted;
    }
    // Bounds taken before an earlier term narrowed are wider than the truth, and so still sound.
    for (const Term& term : terms_) {
        const Interval others{
            .low = whole.low - term.bounds.low, .high = whole.high - term.bounds.high, .undefined = whole.undefined};
        for (const VariableId variable : term.variables) {
            Domain keep;
            for (const int value : store[variable]) {
                const Interval tried = bounds_of(term, store, Trial{.variable = variable, .value = value});
                if (truth_of(apply(Kind::add, others, tried)) != refuted) {
                    keep |= Domain::only(value);
                }
            }
            if (!store.narrow(variable, keep)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace cluegrid::search

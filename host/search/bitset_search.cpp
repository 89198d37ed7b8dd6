#include "search/bitset_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cluegrid::search {

BitsetSearch::BitsetSearch(const model::Model& model, std::span<const model::Formula* const> formulas,
                           model::Budget& budget)
    : budget_(&budget), network_(build_network(model, formulas, budget)), store_(std::move(network_.domains)),
      stale_propagators_(network_.propagators.size()), stale_groups_(network_.groups.size()), weights_(store_.size()),
      solution_(model.domains.size()), contradictory_(network_.contradictory) {
    decisions_.reserve(store_.size());
    refutations_.reserve(store_.trail_capacity());
    for (std::size_t position = 0; position < store_.size(); ++position) {
        const VariableId variable = model::variable_at(position);
        weights_[position] =
            static_cast<float>(1 + network_.arcs[variable].size() + network_.groups_of[variable].size() +
                               network_.propagators_of[variable].size());
    }
    contradictory_ = contradictory_ || (!propagate() && budget.ending() == Ending::running);
    exhausted_ = contradictory_;
    root_mark_ = store_.mark();
}

void BitsetSearch::restart(std::span<const model::Within> demands) {
    store_.undo(root_mark_);
    store_.changed().clear();
    decisions_.clear();
    refutations_.clear();
    first_open_ = 0;
    at_solution_ = false;
    exhausted_ = contradictory_ || !std::ranges::all_of(demands, [&](const model::Within& demand) {
                     return store_.narrow(network_.alias[index(demand.variable)], demand.values);
                 });
}

bool BitsetSearch::next() {
    if (exhausted_ || budget_->ending() != Ending::running) {
        return false;
    }
    bool consistent = !std::exchange(at_solution_, false) && propagate();
    for (const std::uint64_t before = failures_; !out_of_budget() && failures_ - before <= patience_;) {
        if (consistent && !decide()) {
            at_solution_ = true;
            return true;
        }
        if (!consistent && !backtrack()) {
            exhausted_ = true;
            return false;
        }
        consistent = propagate();
    }
    return false;
}

model::Assignment BitsetSearch::solution() {
    for (std::size_t variable = 0; variable < solution_.size(); ++variable) {
        solution_[variable] = static_cast<std::uint8_t>(store_[network_.alias[variable]].min());
    }
    return solution_;
}

std::vector<std::vector<model::Within>> BitsetSearch::explored() const {
    const auto in_model = [&](VariableId variable, Domain value) {
        const auto position = std::ranges::find(network_.alias, variable) - network_.alias.begin();
        return model::Within{.variable = model::variable_at(static_cast<std::size_t>(position)), .values = value};
    };
    std::vector<std::vector<model::Within>> parts;
    for (const Refutation& refutation : refutations_) {
        auto& part = parts.emplace_back(1, in_model(refutation.variable, refutation.value));
        for (const Decision& decision : std::span(decisions_).first(refutation.depth)) {
            part.push_back(in_model(decision.variable, decision.value));
        }
    }
    return parts;
}

bool BitsetSearch::out_of_budget() {
    constexpr std::uint32_t work_between_checks = 512;
    if (++work_ < work_between_checks) {
        return budget_->ending() != Ending::running;
    }
    work_ = 0;
    return budget_->spent();
}

/// Runs the cheapest pending work first, until nothing changes. Gives up if the budget is spent.
bool BitsetSearch::propagate() {
    while (propagate_changes()) {
        if (!stale_propagators_.empty()) {
            Propagator& propagator = network_.propagators[stale_propagators_.pop()];
            if (out_of_budget() || !std::visit([&](auto& kind) { return kind.propagate(store_); }, propagator)) {
                return fail(std::array{store_.emptied()});
            }
        } else if (!stale_groups_.empty()) {
            const Distinct& group = network_.groups[stale_groups_.pop()];
            constexpr std::uint64_t thrashing = 2'000; // until then, a matching costs more than it saves
            if (!group.place_values(store_) || (failures_ > thrashing && !group.can_all_fit(store_))) {
                return fail(group.members);
            }
        } else {
            return true;
        }
    }
    return false;
}

bool BitsetSearch::propagate_changes() {
    while (!store_.changed().empty()) {
        const VariableId variable = model::variable_at(store_.changed().pop());
        const Domain values = store_[variable];
        const Spread spread(values);
        for (const Arc& arc : network_.arcs[variable]) {
            if (!store_.narrow(arc.to, arc.relation.image(spread))) {
                return fail(std::array{variable, arc.to});
            }
        }
        for (const std::uint32_t group : network_.groups_of[variable]) {
            if (values.fixed() && !network_.groups[group].exclude(store_, variable)) {
                return fail(std::array{variable, store_.emptied()});
            }
            stale_groups_.push(group);
        }
        for (const std::uint32_t propagator : network_.propagators_of[variable]) {
            stale_propagators_.push(propagator);
        }
    }
    return true;
}

bool BitsetSearch::fail(std::span<const VariableId> culprits) {
    ++failures_;
    const float share = 2.0F / static_cast<float>(culprits.size());
    for (const VariableId culprit : culprits) {
        weights_[index(culprit)] += share;
    }
    if (!decisions_.empty()) {
        weights_[index(decisions_.back().variable)] += 1;
    }
    store_.changed().clear();
    stale_propagators_.clear();
    stale_groups_.clear();
    return false;
}

/// Fixes the variable with the fewest values for its weight. Returns false if all are fixed.
bool BitsetSearch::decide() {
    while (first_open_ < store_.size() && store_[model::variable_at(first_open_)].fixed()) {
        ++first_open_;
    }
    if (first_open_ == store_.size()) {
        return false;
    }
    VariableId best = model::variable_at(first_open_);
    float best_score = 0;
    for (std::size_t position = first_open_; position < store_.size(); ++position) {
        const Domain values = store_[model::variable_at(position)];
        if (!values.fixed()) {
            if (const float score = weights_[position] / static_cast<float>(values.size()); score > best_score) {
                best = model::variable_at(position);
                best_score = score;
            }
        }
    }
    const Domain value = Domain::only(store_[best].min());
    decisions_.push_back({.variable = best, .value = value, .trail_mark = store_.mark(), .first_open = first_open_});
    return store_.narrow(best, value);
}

/// Undoes the latest decision and rules its value out. Returns false if there is none.
bool BitsetSearch::backtrack() {
    if (decisions_.empty()) {
        return false;
    }
    const Decision decision = decisions_.back();
    decisions_.pop_back();
    while (!refutations_.empty() && refutations_.back().depth > decisions_.size()) {
        refutations_.pop_back();
    }
    refutations_.push_back({.variable = decision.variable, .value = decision.value, .depth = decisions_.size()});
    store_.undo(decision.trail_mark);
    first_open_ = decision.first_open;
    return store_.narrow(decision.variable, ~decision.value); // it had another value when it was chosen
}

} // namespace cluegrid::search

#include "search/propagation.hpp"

#include <array>

namespace cluegrid::search {

Propagation::Propagation(const model::Model& model, std::span<const model::Formula* const> formulas,
                         model::Budget& budget)
    : budget_(&budget), network_(build_network(model, formulas, budget)), store_(std::move(network_.domains)),
      stale_propagators_(network_.propagators.size()), stale_groups_(network_.groups.size()), weights_(store_.size()),
      contradictory_(network_.contradictory) {
    for (std::size_t position = 0; position < store_.size(); ++position) {
        const VariableId variable = model::variable_at(position);
        weights_[position] =
            static_cast<float>(1 + network_.arcs[variable].size() + network_.groups_of[variable].size() +
                               network_.propagators_of[variable].size());
    }
    contradictory_ = contradictory_ || (!run() && budget.ending() == Ending::running);
}

bool Propagation::out_of_budget() {
    constexpr std::uint32_t work_between_checks = 512;
    if (++work_ < work_between_checks) {
        return budget_->ending() != Ending::running;
    }
    work_ = 0;
    return budget_->spent();
}

bool Propagation::run() {
    while (follow_changes()) {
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

bool Propagation::follow_changes() {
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

bool Propagation::fail(std::span<const VariableId> culprits) {
    ++failures_;
    const float share = 2.0F / static_cast<float>(culprits.size());
    for (const VariableId culprit : culprits) {
        weights_[index(culprit)] += share;
    }
    store_.changed().clear();
    stale_propagators_.clear();
    stale_groups_.clear();
    return false;
}

} // namespace cluegrid::search

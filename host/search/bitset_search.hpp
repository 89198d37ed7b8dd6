#pragma once

#include "model/budget.hpp"
#include "model/evaluate.hpp"
#include "search/network.hpp"

namespace cluegrid::search {

std::vector<const model::Formula*> all_clues(const model::Model& model);

/// Depth-first search with propagation. It finds each solution once, in a repeatable order, and
/// allocates nothing after it is built.
class BitsetSearch {
public:
    /// The model, the formulas and the budget must outlive the search.
    BitsetSearch(const model::Model& model, std::span<const model::Formula* const> formulas, model::Budget& budget);

    /// Moves to the next solution. False means there is none left, or that the budget is spent.
    bool next();
    /// Starts again, for only the solutions that also meet these demands.
    void restart(std::span<const model::Within> demands);
    /// Whether every solution has been found.
    [[nodiscard]] bool exhausted() const { return exhausted_; }
    /// The current solution, in the model's variables. It is valid until the next call.
    model::Assignment solution();
    [[nodiscard]] std::uint64_t failures() const { return failures_; }

private:
    struct Decision {
        VariableId variable;
        Domain value;
        std::size_t trail_mark;
        std::size_t first_open;
    };

    bool propagate();
    bool propagate_changes();
    bool fail(std::span<const VariableId> culprits);
    bool decide();
    bool backtrack();
    bool out_of_budget();

    model::Budget* budget_;
    Network network_;
    Store store_;
    WorkQueue stale_propagators_;
    WorkQueue stale_groups_;
    std::vector<Decision> decisions_;
    std::vector<float> weights_; // how often each variable took part in a failure
    std::vector<std::uint8_t> solution_;
    std::size_t first_open_ = 0; // all variables before it are fixed
    std::size_t root_mark_ = 0;  // the trail after the first propagation
    bool contradictory_;
    std::uint64_t failures_ = 0;
    std::uint32_t work_ = 0; // since the budget was last asked
    bool exhausted_ = false;
    bool at_solution_ = false;
};

} // namespace cluegrid::search

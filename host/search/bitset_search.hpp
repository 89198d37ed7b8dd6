#pragma once

#include "search/network.hpp"
#include "search/solver.hpp"

namespace cluegrid::search {

/// Depth-first search with propagation. It allocates nothing after it is built.
class BitsetSearch final : public Solver {
public:
    /// The model, the formulas and the budget must outlive the search.
    BitsetSearch(const model::Model& model, std::span<const model::Formula* const> formulas, model::Budget& budget);

    bool next() override;
    void restart(std::span<const model::Within> demands) override;
    [[nodiscard]] bool exhausted() const override { return exhausted_; }
    model::Assignment solution() override;
    [[nodiscard]] std::uint64_t failures() const { return failures_; }

    /// `next` gives up, without being exhausted, after this many failures in a row.
    void set_patience(std::uint64_t failures) { patience_ = failures; }
    /// After it gave up: partial assignments that cover just the solutions that it has found.
    [[nodiscard]] std::vector<std::vector<model::Within>> explored() const;

private:
    struct Decision {
        VariableId variable;
        Domain value;
        std::size_t trail_mark;
        std::size_t first_open;
    };

    /// Below the first `depth` decisions, this value has been tried in full.
    struct Refutation {
        VariableId variable;
        Domain value;
        std::size_t depth;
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
    std::vector<Refutation> refutations_;
    std::uint64_t patience_ = ~std::uint64_t{0};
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

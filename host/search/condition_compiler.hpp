#pragma once

#include "search/network.hpp"

#include <optional>

namespace cluegrid::search {

/// Turns formulas into conditions, by what they mean rather than how they are spelt: whatever has at
/// most two open variables is tried on every pair of values, and the resulting table is recognised.
class ConditionCompiler {
public:
    /// Reads the network's aliases and domains as they are at each call, and stores tables in it.
    ConditionCompiler(const model::Model& model, Network& network);

    Condition compile(const model::Formula& formula);
    /// The network variables that the formula mentions and that are not fixed, each once.
    const std::vector<VariableId>& open_variables(const model::Formula& formula);
    /// The relation that the offsets mean, and its mirror image.
    std::pair<Relation, Relation> both_ways(model::Offsets offsets);

private:
    /// For each value of one variable, the values of the other that go with it.
    using Table = std::vector<Domain>;

    Binary with_offsets(VariableId first, VariableId second, model::Offsets offsets);
    Binary with_table(VariableId first, VariableId second, const Table& table);
    Condition tabulate(const model::Formula& formula);
    void assign(VariableId variable, int value);
    Domain values_allowing(const model::Formula& formula, VariableId variable, Domain candidates);
    [[nodiscard]] std::optional<model::Offsets> as_offsets(const Table& table, Domain from, Domain to) const;

    const model::Model* model_;
    Network* network_;
    struct Tabulated {
        model::Offsets offsets;
        const Domain* partners = nullptr;
    };
    std::vector<Tabulated> tabulated_;
    int width_ = 1;                     // one more than the largest value of any variable
    std::vector<VariableId> mentioned_; // by the formula last given to `open_variables`
    std::vector<VariableId> open_;
    std::vector<std::uint8_t> trial_;
};

} // namespace cluegrid::search

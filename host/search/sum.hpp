#pragma once

#include "search/interval.hpp"
#include "search/store.hpp"
#include "search/truth.hpp"

#include <optional>
#include <span>

namespace cluegrid::search {

/// Propagates a comparison over many variables, as a sum of terms. A value goes when the bounds of
/// its term no longer fit what the other terms leave room for. No table is built.
class Sum {
public:
    /// `alias` maps the model's variables to the store's. All three must outlive the sum.
    Sum(const model::Model& model, const model::Comparison& comparison, std::span<const VariableId> alias);

    Truth truth(const Store& store);
    /// Narrows toward the comparison being `wanted`. Returns false on a contradiction.
    bool enforce(Store& store, bool wanted);

private:
    struct Term {
        const model::Expression* expression;
        model::Integer factor;
        std::vector<VariableId> variables;
        Interval bounds;
    };
    struct Trial {
        VariableId variable;
        int value;
    };

    void split(const model::Expression& expression, const model::Integer& factor);
    [[nodiscard]] Interval bounds_of(const model::Expression& expression, const Store& store,
                                     std::optional<Trial> trial) const;
    [[nodiscard]] Interval bounds_of(const Term& term, const Store& store, std::optional<Trial> trial) const;
    Interval total(const Store& store);
    [[nodiscard]] Truth truth_of(const Interval& total) const;

    const model::Model* model_;
    std::span<const VariableId> alias_;
    model::Comparison::Kind kind_;
    std::vector<Term> terms_;
};

} // namespace cluegrid::search

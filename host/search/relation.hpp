#pragma once

#include "model/offsets.hpp"

namespace cluegrid::search {

/// One direction of a relation between two variables: which values of the second go with the first's.
class Relation {
public:
    Relation() = default;
    /// Picks the cheapest form for what the offsets mean among values below `width`.
    Relation(model::Offsets offsets, int width);
    /// `partners[v]` goes with `v`. The table must outlive the relation.
    explicit Relation(const model::Domain* partners) : form_(Form::table), partners_(partners) {}

    /// Every value that goes with some value of the non-empty `from`, and perhaps some past the width.
    [[nodiscard]] model::Domain image(model::Domain from) const {
        using model::Domain;
        switch (form_) {
        case Form::forward: return from << step_;
        case Form::backward: return from >> step_;
        case Form::either_way: return (from << step_) | (from >> step_);
        case Form::at_least: return ~Domain::below(from.min() + step_);
        case Form::at_most: return Domain::below(from.max() + step_ + 1);
        case Form::unequal: return from.fixed() ? ~from : Domain::all();
        case Form::offsets:
        case Form::table: break;
        }
        Domain image;
        for (const int value : from) {
            image |= form_ == Form::table ? partners_[value] : offsets_.around(value);
        }
        return image;
    }

    /// Whether `image` takes a few instructions rather than a loop.
    [[nodiscard]] bool specialised() const { return form_ != Form::offsets && form_ != Form::table; }

private:
    enum class Form : std::uint8_t { forward, backward, either_way, at_least, at_most, unequal, offsets, table };

    Form form_ = Form::offsets;
    int step_ = 0;
    const model::Domain* partners_ = nullptr;
    model::Offsets offsets_;
};

} // namespace cluegrid::search

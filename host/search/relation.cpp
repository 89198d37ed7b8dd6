#include "search/relation.hpp"

#include <cstdlib>

namespace cluegrid::search {

using model::Offsets;

Relation::Relation(Offsets offsets, int width) {
    const int reach = width - 1;
    const Offsets possible = Offsets::between(-reach, reach);
    offsets_ = offsets & possible;
    if (offsets_.empty()) {
        return;
    }
    const int low = offsets_.min();
    const int high = offsets_.max();
    if (low == high) {
        form_ = low >= 0 ? Form::forward : Form::backward;
        step_ = std::abs(low);
    } else if (offsets_ == (Offsets::only(-high) | Offsets::only(high))) {
        form_ = Form::either_way;
        step_ = high;
    } else if (offsets_ == (possible & ~Offsets::only(0))) {
        form_ = Form::unequal;
    } else if (offsets_ == Offsets::between(low, reach)) {
        form_ = Form::at_least;
        step_ = low;
    } else if (offsets_ == Offsets::between(-reach, high)) {
        form_ = Form::at_most;
        step_ = high;
    }
}

} // namespace cluegrid::search

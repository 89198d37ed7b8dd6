#include "reason/board.hpp"

#include <utility>

namespace cluegrid::reason {

Board::Board(Shape shape)
    : shape_(shape), options_(std::size_t{shape.items()} * shape.categories, shape.all()), ticks_(options_.size()),
      times_(std::size_t{shape.items()} * shape.items()) {
    for (ItemId item = 0; item < shape.items(); ++item) {
        options_[slot(item, shape.category(item))] = Domain::only(shape.index(item));
    }
}

bool Board::has(Mark mark) const {
    const std::size_t at = slot(mark.a, shape_.category(mark.b));
    return (mark.same ? ticks_[at] : ~options_[at]).contains(shape_.index(mark.b));
}

void Board::flip(Mark mark) {
    std::vector<Domain>& side = mark.same ? ticks_ : options_;
    for (const auto& [item, other] : {std::pair(mark.a, mark.b), std::pair(mark.b, mark.a)}) {
        Domain& values = side[slot(item, shape_.category(other))];
        values = Domain(values.bits() ^ Domain::only(shape_.index(other)).bits());
    }
}

void Board::add(Mark mark) {
    flip(mark);
    times_[cell(mark)] = now();
    entries_.push_back(mark);
}

void Board::write(Mark mark) {
    if (has(mark)) {
        return;
    }
    add(mark);
    if (!mark.same) {
        return;
    }
    for (const auto& [item, partner] : {std::pair(mark.a, mark.b), std::pair(mark.b, mark.a)}) {
        const ItemId category = shape_.category(partner);
        for (const int rival : options(item, category) & ~Domain::only(shape_.index(partner))) {
            add({.a = item, .b = shape_.item(category, rival), .same = false});
        }
    }
}

void Board::erase_from(Time time) {
    for (; now() > time; entries_.pop_back()) {
        flip(entries_.back());
    }
}

Board::Time Board::why_apart(ItemId a, ItemId b, Time before) const {
    for (const auto& [item, other] : {std::pair(a, b), std::pair(b, a)}) {
        const ItemId category = shape_.category(other);
        for (const int partner : ticks(item, category) & ~Domain::only(shape_.index(other))) {
            if (const Time time = time_of({.a = item, .b = shape_.item(category, partner), .same = true});
                time < before) {
                return time;
            }
        }
    }
    return time_of({.a = a, .b = b, .same = false});
}

} // namespace cluegrid::reason

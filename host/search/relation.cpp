#include "search/relation.hpp"

namespace cluegrid::search {

using model::Domain;
using Part = Spread::Part;

std::optional<Relation> Relation::by_shifts(model::Offsets offsets, int width) {
    const int reach = width - 1;
    const Domain above_lowest = offsets.around(0) & Domain::below(width);
    const Domain below_highest = offsets.around(reach) & Domain::below(reach);
    Relation relation;
    if (!above_lowest.empty()) {
        const bool all_the_way = above_lowest == (Domain::below(width) & ~Domain::below(above_lowest.min()));
        if (!all_the_way && !above_lowest.fixed()) {
            return std::nullopt;
        }
        relation.up_ = {.part = all_the_way ? Part::from_lowest : Part::values,
                        .steps = static_cast<std::uint8_t>(above_lowest.min())};
    }
    if (!below_highest.empty()) {
        const bool all_the_way = below_highest == Domain::below(below_highest.max() + 1);
        if (!all_the_way && !below_highest.fixed()) {
            return std::nullopt;
        }
        relation.down_ = {.part = all_the_way ? Part::up_to_highest : Part::values,
                          .steps = static_cast<std::uint8_t>(reach - below_highest.max())};
    }
    return relation;
}

Relation Relation::mirrored() const {
    Relation mirror;
    mirror.up_ = {.part = down_.part == Part::up_to_highest ? Part::from_lowest : down_.part, .steps = down_.steps};
    mirror.down_ = {.part = up_.part == Part::from_lowest ? Part::up_to_highest : up_.part, .steps = up_.steps};
    return mirror;
}

} // namespace cluegrid::search

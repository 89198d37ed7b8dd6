#pragma once

#include "model/model.hpp"

#include <cluegrid/reasoning.hpp>

namespace cluegrid::reason {

using model::Domain;

/// Item `i` of category `c` is `c * rows + i`, as its variable is.
using ItemId = std::uint32_t;

/// A tick or a cross between items of different categories.
struct Mark {
    ItemId a = 0;
    ItemId b = 0;
    bool same = false;
};

inline model::Formula formula_of(Mark mark) {
    const model::Offsets equal = model::Offsets::only(0);
    return {model::Gap{
        .from = model::variable_at(mark.a), .to = model::variable_at(mark.b), .offsets = mark.same ? equal : ~equal}};
}

struct Shape {
    explicit Shape(const model::Model& grid)
        : rows(static_cast<ItemId>(grid.permutations.front().size())),
          categories(static_cast<ItemId>(grid.permutations.size())) {}

    ItemId rows;
    ItemId categories;

    [[nodiscard]] ItemId items() const { return rows * categories; }
    [[nodiscard]] ItemId category(ItemId item) const { return item / rows; }
    [[nodiscard]] int index(ItemId item) const { return static_cast<int>(item % rows); }
    [[nodiscard]] ItemId item(std::size_t category, std::size_t index) const {
        return static_cast<ItemId>((category * rows) + index);
    }
    [[nodiscard]] Domain all() const { return Domain::below(static_cast<int>(rows)); }

    [[nodiscard]] Item located(ItemId item) const { return {.category = item / rows, .index = item % rows}; }
    /// Its first item has the earlier category.
    [[nodiscard]] Fact fact(Mark mark) const {
        return {.a = located(std::min(mark.a, mark.b)), .b = located(std::max(mark.a, mark.b)), .same = mark.same};
    }
    [[nodiscard]] Placement placement(ItemId item, Domain its_rows) const {
        Placement placement{.item = located(item)};
        for (const int row : its_rows) {
            placement.rows.push_back(located(static_cast<ItemId>(row)));
        }
        return placement;
    }
};

/// The logic grid that a person fills in with a pencil, and the order in which it was filled in.
class Board {
public:
    /// A position in `entries()`.
    using Time = std::uint32_t;

    explicit Board(Shape shape);

    [[nodiscard]] const Shape& shape() const { return shape_; }
    /// The items of a category that may still share the item's row.
    [[nodiscard]] Domain options(ItemId item, ItemId category) const { return options_[slot(item, category)]; }
    [[nodiscard]] Domain ticks(ItemId item, ItemId category) const { return ticks_[slot(item, category)]; }
    [[nodiscard]] bool has(Mark mark) const;

    /// A tick also crosses out the rest of its row and column. A mark that is there already is ignored.
    void write(Mark mark);
    [[nodiscard]] const std::vector<Mark>& entries() const { return entries_; }
    [[nodiscard]] Time now() const { return static_cast<Time>(entries_.size()); }
    void erase_from(Time time);

    /// The mark must be on the board.
    [[nodiscard]] Time time_of(Mark mark) const { return times_[cell(mark)]; }
    [[nodiscard]] bool had(Mark mark, Time before) const { return has(mark) && time_of(mark) < before; }
    /// What a person would point at to show that the items were known to be apart: a tick in the row or
    /// column if there was one, and else the cross.
    [[nodiscard]] Time why_apart(ItemId a, ItemId b, Time before) const;

private:
    [[nodiscard]] std::size_t slot(ItemId item, ItemId category) const {
        return (std::size_t{item} * shape_.categories) + category;
    }
    /// Crosses are above the diagonal, and ticks below.
    [[nodiscard]] std::size_t cell(Mark mark) const {
        const bool swap = (mark.a < mark.b) == mark.same;
        return (std::size_t{swap ? mark.b : mark.a} * shape_.items()) + (swap ? mark.a : mark.b);
    }
    void add(Mark mark);
    void flip(Mark mark);

    Shape shape_;
    std::vector<Domain> options_;
    std::vector<Domain> ticks_;
    std::vector<Time> times_;
    std::vector<Mark> entries_;
};

} // namespace cluegrid::reason

#include "model/grid_puzzle.hpp"

#include <algorithm>

namespace cluegrid::model {

Grid GridPuzzle::grid_of(Assignment values) const {
    const std::size_t columns = model.permutations.size();
    const std::size_t rows = model.permutations.front().size();
    std::vector<std::uint8_t> cells(rows * columns);
    for (std::size_t column = 0; column < columns; ++column) {
        for (std::size_t item = 0; item < rows; ++item) {
            cells[(values[(column * rows) + item] * columns) + column] = static_cast<std::uint8_t>(item);
        }
    }
    return {categories, std::move(cells)};
}

int GridPuzzle::answer(const GridQuestion& question, Assignment values) const {
    const auto& items = model.permutations[question.category];
    const auto found = std::ranges::find_if(
        items, [&](VariableId item) { return values[index(item)] == values[index(question.item)]; });
    return static_cast<int>(found - items.begin());
}

Model blank_grid(std::size_t rows, std::size_t categories) {
    Model grid;
    grid.domains.assign(rows * categories, Domain::below(static_cast<int>(rows)));
    for (std::size_t row = 0; row < rows; ++row) {
        grid.domains[row] = Domain::only(static_cast<int>(row));
    }
    grid.permutations.resize(categories);
    for (std::size_t item = 0; item < rows * categories; ++item) {
        grid.permutations[item / rows].push_back(variable_at(item));
    }
    return grid;
}

VariableId rank_variable(Model& grid, std::size_t category, VariableId item) {
    if (category == 0) {
        return item;
    }
    const auto& items = grid.permutations[category];
    if (const auto found = std::ranges::find(items, item); found != items.end()) {
        return grid.permutations.front()[found - items.begin()]; // a known rank, and this variable is fixed to it
    }
    for (const Lookup& lookup : grid.lookups) {
        if (lookup.item == item && lookup.permutation == category) {
            return lookup.rank;
        }
    }
    const VariableId rank = variable_at(grid.domains.size());
    grid.domains.push_back(Domain::below(static_cast<int>(items.size())));
    grid.lookups.push_back({.rank = rank, .item = item, .permutation = category});
    return rank;
}

} // namespace cluegrid::model

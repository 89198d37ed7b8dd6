#pragma once

#include <cluegrid/result.hpp>
#include <span>

namespace cluegrid::render {

/// One block of a solution as people see it: a grid, or one binding.
struct Sheet {
    struct Cell {
        std::string text;
        bool differs = false; ///< From the same cell of another solution.
    };

    std::string name;                ///< The variable, if it is a binding.
    std::vector<std::string> header; ///< The categories, if it is a grid.
    std::vector<std::vector<Cell>> rows;
    bool single_value = false; ///< A binding that is no list of rows; it has one cell.
};

std::vector<Sheet> sheets_of(const Solution& solution);

/// Compares the solutions cell by cell, if they all have the same shape. Returns whether it marked any.
bool mark_differences(std::span<std::vector<Sheet>> solutions);

} // namespace cluegrid::render

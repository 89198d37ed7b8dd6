#pragma once

#include "model/grid_puzzle.hpp"

namespace cluegrid::encode {

std::string to_mathprog(const model::GridPuzzle& puzzle);
std::string to_lp(const model::GridPuzzle& puzzle);
std::string to_dimacs(const model::GridPuzzle& puzzle);
std::string to_prolog(const model::GridPuzzle& puzzle);

} // namespace cluegrid::encode

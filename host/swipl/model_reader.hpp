#pragma once

#include "model/grid_puzzle.hpp"
#include "swipl/ref.hpp"
#include "swipl/source.hpp"

namespace cluegrid::swipl {

/// Reads the term that prolog/facts_model.pl builds, and describes.
model::GridPuzzle read_grid_puzzle(Ref term, const Sources& sources);

} // namespace cluegrid::swipl

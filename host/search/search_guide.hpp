#pragma once

#include "model/guide.hpp"

namespace cluegrid::search {

std::unique_ptr<model::Guide> make_guide(model::Model model, Engine engine, std::function<bool()> stopped);

} // namespace cluegrid::search

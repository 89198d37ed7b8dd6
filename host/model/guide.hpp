#pragma once

#include "model/model.hpp"

#include <cluegrid/result.hpp>
#include <functional>
#include <memory>

namespace cluegrid::model {

/// Tells a search that runs elsewhere which of its choices can still lead to a solution.
class Guide {
public:
    Guide() = default;
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;
    virtual ~Guide() = default;

    /// Whether some solution has this value, together with the first `depth` that were admitted.
    /// Later ones are forgotten. Once the search has been stopped, the answer means nothing.
    virtual bool admits(std::size_t depth, VariableId variable, int value) = 0;
};

/// The guide asks `stopped` now and then.
using GuideMaker = std::unique_ptr<Guide> (*)(Model model, Engine engine, std::function<bool()> stopped);

} // namespace cluegrid::model

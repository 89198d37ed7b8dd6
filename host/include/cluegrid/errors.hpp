#pragma once

#include <cluegrid/result.hpp>
#include <memory>
#include <stdexcept>

namespace cluegrid {

/// Loading left nothing to run: the input is bad, or a limit or an interrupt stopped the load.
class CLUEGRID_API LoadError : public std::runtime_error {
public:
    explicit LoadError(Summary summary);

    /// Its `ending` and `diagnostics` say what happened.
    [[nodiscard]] const Summary& summary() const { return *summary_; }

private:
    std::shared_ptr<const Summary> summary_;
};

} // namespace cluegrid

#pragma once

#include "exit_code.hpp"

#include <cluegrid/cluegrid.hpp>

namespace cluegrid::cli {

struct ReplCommand {
    std::string file;
    LoadOptions load; ///< Its timeout is for each load, search and query.
};

ExitCode run(ReplCommand command);

} // namespace cluegrid::cli

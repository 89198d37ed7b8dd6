#pragma once

#include "exit_code.hpp"

#include <cluegrid/cluegrid.hpp>

namespace cluegrid::cli {

struct SolveCommand {
    std::vector<std::string> files;
    LoadOptions load;
    SolveOptions solve; ///< Its timeout is for each file, loading included.
    ReportOptions report;
    bool verbose = false;
};

ExitCode run(SolveCommand command);

} // namespace cluegrid::cli

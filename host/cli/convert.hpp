#pragma once

#include "exit_code.hpp"

#include <cluegrid/cluegrid.hpp>

namespace cluegrid::cli {

/// The options of `import` and `export`.
struct ConvertCommand {
    std::string file;
    LoadOptions load;
    Target target = Target::mathprog;
};

ExitCode run_import(const ConvertCommand& command);
ExitCode run_export(const ConvertCommand& command);

} // namespace cluegrid::cli

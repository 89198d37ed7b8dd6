#pragma once

#include "exit_code.hpp"

#include <cluegrid/cluegrid.hpp>

namespace cluegrid::cli {

/// `-` is standard input.
Puzzle load_puzzle(const std::string& file, const LoadOptions& options);
/// All of standard input, or enough to see that it is too large.
std::string read_input();

using Work = std::function<ExitCode(const Patience&, std::ostream&)>;
using PuzzleWork = std::function<ExitCode(const Puzzle&, const Patience&, std::ostream&)>;

/// Does a command's work, and deals with Ctrl-C, a `LoadError` and a failed write. With `json`, a failure
/// prints a result too.
ExitCode with_output(const Patience& patience, bool json, const Work& work);
/// The same, for a command on one puzzle. The work gets what is left of the timeout.
ExitCode with_puzzle(const std::string& file, const LoadOptions& options, bool json, const PuzzleWork& work);

} // namespace cluegrid::cli

#pragma once

#include <string>

namespace cluegrid::swipl {

/// Starts the process's one SWI-Prolog, unless it is running. Call it on a worker.
/// Throws `std::runtime_error` if the installation can't be used.
void start_runtime();

/// That of the libswipl in this process, such as `9.0.4`.
std::string runtime_version();

} // namespace cluegrid::swipl

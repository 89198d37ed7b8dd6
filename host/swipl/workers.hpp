#pragma once

#include <functional>

namespace cluegrid::swipl {

/// Starts a job on a pooled thread with a large, guarded stack. All Prolog runs there, so that the
/// caller's thread stays free to watch the clock, and can walk away from a goal that won't stop.
/// The job must not throw.
void post_to_worker(std::function<void()> job);

} // namespace cluegrid::swipl

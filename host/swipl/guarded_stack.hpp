#pragma once

#include "model/limits.hpp"

#include <csignal>
#include <cstddef>

namespace cluegrid::swipl {

/// A thread's C stack that turns an overflow into a stopped goal instead of a crash.
///
/// Low down lies a tripwire. Touching it asks the running goal to stop, and leaves it the reserve below
/// to unwind in. Code that never checks for signals goes on to hit the floor, where its thread sleeps
/// for good and the caller gives up on it.
class GuardedStack {
public:
    static constexpr std::size_t size = 96 * model::megabyte;

    GuardedStack();
    GuardedStack(const GuardedStack&) = delete;
    GuardedStack& operator=(const GuardedStack&) = delete;
    ~GuardedStack();

    [[nodiscard]] std::byte* base() const { return base_; }
    /// To be called by the thread that runs on this stack.
    void guard_this_thread();
    /// Restores the tripwire after a job that touched it.
    void rearm();

private:
    static void on_fault(int signal, siginfo_t* fault, void* context);

    std::byte* base_;
    volatile std::sig_atomic_t tripped_ = 0;
};

} // namespace cluegrid::swipl

#pragma once

#include <chrono>
#include <cluegrid/result.hpp>
#include <functional>
#include <optional>

namespace cluegrid::model {

/// Decides when work has to stop. Engines ask it now and then, on the thread that called them.
class Budget {
public:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    static constexpr std::chrono::milliseconds poll_interval{20};

    Budget() = default;
    Budget(std::optional<Seconds> timeout, std::function<bool()> interrupted);

    /// Once true, it stays true.
    bool spent();
    /// `running` until the budget is spent, then `timeout` or `interrupted`.
    [[nodiscard]] Ending ending() const { return ending_; }
    /// The latest moment to ask again.
    [[nodiscard]] Clock::time_point next_check() const;
    [[nodiscard]] Diagnostic explain(const std::string& file) const;

    /// Time between these two does not count.
    void pause();
    void resume();

    /// Adds something to call at each poll.
    void on_poll(std::function<void()> tick) { ticks_.push_back(std::move(tick)); }

private:
    std::optional<Seconds> timeout_;
    std::function<bool()> interrupted_;
    std::vector<std::function<void()>> ticks_;
    Seconds used_{};
    Clock::time_point resumed_ = Clock::now();
    Clock::time_point polled_ = resumed_;
    Ending ending_ = Ending::running;
};

} // namespace cluegrid::model

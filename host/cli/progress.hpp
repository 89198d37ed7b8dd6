#pragma once

#include <chrono>
#include <cluegrid/result.hpp>

namespace cluegrid::cli {

/// A `SolveOptions::progress` for a terminal. After a few seconds it shows how the run is going, and
/// says once why a plain program is slow.
class Progress {
public:
    void operator()(const Summary& so_far);

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::seconds shown_{};
};

/// Shows on a terminal how many of several things are done.
class ProgressBar {
public:
    explicit ProgressBar(std::size_t total) : total_(total) {}
    void show(std::size_t done);

private:
    std::size_t total_;
    std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
};

} // namespace cluegrid::cli

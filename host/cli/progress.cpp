#include "progress.hpp"

#include "terminal.hpp"

namespace cluegrid::cli {

void Progress::operator()(const Summary& so_far) {
    constexpr std::chrono::seconds quiet_time{3};
    const auto elapsed = std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - start_);
    if (elapsed < quiet_time || elapsed == shown_ || !shows_status()) {
        return;
    }
    if (shown_ < quiet_time) {
        print_diagnostics(so_far.engine_notes);
    }
    shown_ = elapsed;
    show_status(std::to_string(elapsed.count()) + " s on the " + std::string(to_string(so_far.engine)) + " engine, " +
                so_far.count.digits() + " found; Ctrl-C stops");
}

void ProgressBar::show(std::size_t done) {
    constexpr std::size_t width = 30;
    constexpr std::chrono::milliseconds pause{100};
    if (const auto now = std::chrono::steady_clock::now(); total_ > 1 && now - shown_ >= pause && shows_status()) {
        shown_ = now;
        const std::size_t filled = width * done / total_;
        show_status('[' + std::string(filled, '#') + std::string(width - filled, ' ') + "] " + std::to_string(done) +
                    " of " + std::to_string(total_));
    }
}

} // namespace cluegrid::cli

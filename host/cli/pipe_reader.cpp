#include "line_reader.hpp"

#include <iostream>
#include <utility>

namespace cluegrid::cli {
namespace {

class PipeReader final : public LineReader {
public:
    [[nodiscard]] bool interactive() const override { return false; }

    std::optional<std::string> line(const std::string& /*prompt*/) override {
        keys_.clear(); // there may have been more than there were answers
        return ahead_ ? std::exchange(ahead_, std::nullopt) : read();
    }

    std::optional<char> key(std::string_view keys) override {
        if (keys_.empty()) {
            ahead_ = ahead_ ? ahead_ : read();
            if (!ahead_ || ahead_->empty() || ahead_->find_first_not_of(keys) != std::string::npos) {
                return std::nullopt;
            }
            keys_ = *ahead_;
            ahead_.reset();
        }
        const char key = keys_.front();
        keys_.erase(0, 1);
        return key;
    }

    void remember(const std::string& /*entry*/) override {}

private:
    static std::optional<std::string> read() {
        std::string line;
        if (!std::getline(std::cin, line)) {
            return std::nullopt;
        }
        line.erase(line.find_last_not_of(" \t\r") + 1);
        return line;
    }

    std::optional<std::string> ahead_;
    std::string keys_;
};

} // namespace

std::unique_ptr<LineReader> pipe_reader() { return std::make_unique<PipeReader>(); }

} // namespace cluegrid::cli

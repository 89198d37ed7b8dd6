#pragma once

#include <cluegrid/result.hpp>

namespace cluegrid::cli {

enum class ExitCode : std::uint8_t { answer = 0, no_answer = 1, bad_input = 2, limit = 3 };

inline ExitCode exit_code_of(const Summary& summary) {
    if (summary.ending == Ending::timeout || summary.ending == Ending::memory_limit ||
        summary.ending == Ending::interrupted) {
        return ExitCode::limit;
    }
    if (summary.status == Status::error) {
        return ExitCode::bad_input;
    }
    return summary.count == 0 ? ExitCode::no_answer : ExitCode::answer;
}

} // namespace cluegrid::cli

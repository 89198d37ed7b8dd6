#include "solve.hpp"

#include "in_order.hpp"
#include "one_file.hpp"
#include "progress.hpp"
#include "terminal.hpp"

#include <array>
#include <iostream>
#include <sstream>
#include <system_error>
#include <utility>

namespace cluegrid::cli {
namespace {

void print_rewrites(const Puzzle& puzzle, std::ostream& out) {
    for (const Rewrite& rewrite : puzzle.rewrites()) {
        out << to_string(rewrite) << '\n';
    }
    if (puzzle.rewrites().empty()) {
        out << "% no clause of " << puzzle.name() << " was rewritten\n\n";
    }
}

using Tell = std::function<void(std::span<const Diagnostic>)>;

void note(const Tell& tell, const Summary& summary, std::string message) {
    tell(std::array{Diagnostic{.severity = Severity::note, .file = summary.file, .message = std::move(message)}});
}

void mention_diagnose(const Summary& summary, const Tell& tell) {
    constexpr std::uint64_t handful = 10;
    const std::uint64_t count = summary.count.to_integer().value_or(handful + 1);
    if (summary.complete() && summary.status != Status::error && count != 1 && count <= handful) {
        note(tell, summary,
             count == 0 ? "`cluegrid diagnose` finds the clues that conflict"
                        : "`cluegrid diagnose` finds what would leave just one");
    }
}

ExitCode solve_file(const SolveCommand& command, const std::string& file, std::ostream& out, const Tell& tell) {
    const auto start = std::chrono::steady_clock::now();
    Report report(out, command.report);
    try {
        const Puzzle puzzle = load_puzzle(file, command.load);
        tell(puzzle.diagnostics());
        if (command.load.record_rewrites) {
            print_rewrites(puzzle, command.report.format == Format::table ? out : std::cerr);
        }
        SolveOptions options = command.solve;
        if (options.timeout) {
            *options.timeout -= std::chrono::steady_clock::now() - start;
        }
        const Summary summary = report.write(puzzle.solutions(options));
        if (command.verbose) {
            note(tell, summary, "ran on the " + std::string(to_string(summary.engine)) + " engine");
            tell(summary.engine_notes);
        }
        tell(std::span(summary.diagnostics).subspan(puzzle.diagnostics().size()));
        if (command.report.format == Format::table && !command.report.count_only && !command.load.goal) {
            mention_diagnose(summary, tell);
        }
        return exit_code_of(summary);
    } catch (const LoadError& error) {
        tell(error.summary().diagnostics);
        report.write(error.summary());
        return exit_code_of(error.summary());
    }
}

/// Solves the files, and prints their results in order.
class Batch {
public:
    Batch(SolveCommand command, Results& results)
        : command_(std::move(command)), results_(&results), bar_(command_.files.size()) {
        command_.report.colour = results.wants_colour();
        command_.report.show_file = command_.files.size() > 1;
        command_.load.timeout = command_.solve.timeout;
    }

    ExitCode run() {
        command_.files.size() > 1 && command_.solve.jobs > 1 ? side_by_side() : one_by_one();
        clear_status();
        if (results_->error() != 0 && results_->error() != EPIPE) { // with a closed pipe, the reader has all it wants
            print_error("can't write the results: " + std::generic_category().message(results_->error()));
            return ExitCode::bad_input;
        }
        return interrupted() ? ExitCode::limit : worst_;
    }

private:
    struct Finished {
        std::string output;
        std::vector<Diagnostic> diagnostics;
        ExitCode code = ExitCode::answer;
    };

    void one_by_one() {
        command_.load.interrupted =
            command_.solve.interrupted = [&] { return interrupted() || results_->error() != 0; };
        for (bool wanted = true; wanted && done_ < command_.files.size();) {
            command_.solve.progress = Progress();
            wanted =
                finish(solve_file(command_, command_.files[done_], start_result(), [&](auto found) { tell(found); }));
        }
    }

    void side_by_side() {
        std::atomic<bool> given_up = false;
        command_.load.interrupted = command_.solve.interrupted = [&] { return interrupted() || given_up; };
        const std::size_t threads = std::exchange(command_.solve.jobs, 1);
        in_order<Finished>(
            command_.files.size(), threads,
            [&](std::size_t position) {
                Finished finished;
                std::ostringstream out;
                finished.code = solve_file(command_, command_.files[position], out, [&](auto found) {
                    finished.diagnostics.insert(finished.diagnostics.end(), found.begin(), found.end());
                });
                finished.output = std::move(out).str();
                return finished;
            },
            [&](const Finished& finished) {
                start_result() << finished.output << std::flush;
                tell(finished.diagnostics);
                given_up = !finish(finished.code);
                return !given_up;
            },
            [&] { bar_.show(done_); });
    }

    std::ostream& start_result() {
        return results_->stream() << (done_ > 0 && command_.report.format != Format::json ? "\n" : "");
    }

    void tell(std::span<const Diagnostic> diagnostics) const {
        if (results_->error() == 0) {
            print_diagnostics(diagnostics);
        }
    }

    /// Returns whether to go on.
    bool finish(ExitCode code) {
        worst_ = results_->error() == 0 ? std::max(worst_, code) : worst_;
        bar_.show(++done_);
        return results_->error() == 0 && !interrupted();
    }

    SolveCommand command_;
    Results* results_;
    ProgressBar bar_;
    std::size_t done_ = 0;
    ExitCode worst_ = ExitCode::answer;
};

} // namespace

ExitCode run(SolveCommand command) {
    catch_signals(Interrupt::once);
    Results results;
    return Batch(std::move(command), results).run();
}

} // namespace cluegrid::cli

#include "solve.hpp"

#include "one_file.hpp"
#include "progress.hpp"
#include "terminal.hpp"

#include <array>
#include <iostream>
#include <system_error>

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

void print_engine(const Summary& summary) {
    const std::string message = "ran on the " + std::string(to_string(summary.engine)) + " engine";
    print_diagnostics(std::array{Diagnostic{.severity = Severity::note, .file = summary.file, .message = message}});
    print_diagnostics(summary.engine_notes);
}

void mention_diagnose(const Summary& summary) {
    constexpr std::uint64_t handful = 10;
    const std::uint64_t count = summary.count.to_integer().value_or(handful + 1);
    if (summary.complete() && summary.status != Status::error && count != 1 && count <= handful) {
        const std::string message = count == 0 ? "`cluegrid diagnose` finds the clues that conflict"
                                               : "`cluegrid diagnose` finds what would leave just one";
        print_diagnostics(std::array{Diagnostic{.severity = Severity::note, .file = summary.file, .message = message}});
    }
}

class Solver {
public:
    Solver(const SolveCommand& command, Results& results)
        : command_(&command), results_(&results), report_(results.stream(), command.report) {}

    Summary solve(const std::string& file) {
        const auto start = std::chrono::steady_clock::now();
        try {
            const Puzzle puzzle = load_puzzle(file, command_->load);
            print_diagnostics(puzzle.diagnostics());
            if (command_->load.record_rewrites) {
                print_rewrites(puzzle, command_->report.format == Format::table ? results_->stream() : std::cerr);
            }
            SolveOptions options = command_->solve;
            if (options.timeout) {
                *options.timeout -= std::chrono::steady_clock::now() - start;
            }
            options.progress = Progress();
            Summary summary = report_.write(puzzle.solutions(options));
            clear_status();
            if (command_->verbose) {
                print_engine(summary);
            }
            if (results_->error() == 0) {
                print_diagnostics(std::span(summary.diagnostics).subspan(puzzle.diagnostics().size()));
            }
            if (command_->report.format == Format::table && !command_->report.count_only && !command_->load.goal) {
                mention_diagnose(summary);
            }
            return summary;
        } catch (const LoadError& error) {
            print_diagnostics(error.summary().diagnostics);
            report_.write(error.summary());
            return error.summary();
        }
    }

private:
    const SolveCommand* command_;
    Results* results_;
    Report report_;
};

} // namespace

ExitCode run(SolveCommand command) {
    catch_signals(Interrupt::once);
    Results results;
    command.report.colour = results.wants_colour();
    command.report.show_file = command.files.size() > 1;
    command.load.timeout = command.solve.timeout;
    command.load.interrupted = command.solve.interrupted = [&] { return interrupted() || results.error() != 0; };

    Solver solver(command, results);
    ExitCode worst = ExitCode::answer;
    for (const std::string& file : command.files) {
        if (&file != command.files.data() && command.report.format != Format::json) {
            results.stream() << '\n';
        }
        const Summary summary = solver.solve(file);
        if (results.error() == EPIPE) {
            return worst; // the reader has all it wants
        }
        if (results.error() != 0) {
            print_error("can't write the results: " + std::generic_category().message(results.error()));
            return ExitCode::bad_input;
        }
        worst = std::max(worst, exit_code_of(summary));
        if (interrupted()) {
            return ExitCode::limit;
        }
    }
    return worst;
}

} // namespace cluegrid::cli

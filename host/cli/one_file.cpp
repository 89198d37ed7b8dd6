#include "one_file.hpp"

#include "terminal.hpp"

#include <iostream>
#include <system_error>

namespace cluegrid::cli {

Puzzle load_puzzle(const std::string& file, const LoadOptions& options) {
    return file == "-" ? Puzzle::load(std::cin, "<stdin>", options) : Puzzle::load(file, options);
}

std::string read_input() {
    constexpr std::size_t enough = std::size_t{17} << 20U;
    std::string text;
    for (char character = 0; text.size() < enough && std::cin.get(character);) {
        text += character;
    }
    return text;
}

ExitCode with_output(const Patience& patience, bool json, const Work& work) {
    catch_signals(Interrupt::once);
    Results results;
    ExitCode code = ExitCode::answer;
    try {
        code = work({.timeout = patience.timeout, .interrupted = [&] { return interrupted() || results.error() != 0; }},
                    results.stream());
    } catch (const LoadError& error) {
        if (results.error() == 0) {
            print_diagnostics(error.summary().diagnostics);
            code = exit_code_of(error.summary());
        }
        if (json) {
            Report(results.stream(), {.format = Format::json}).write(error.summary());
        }
    }
    results.stream().flush();
    if (results.error() != 0 && results.error() != EPIPE) {
        print_error("can't write the results: " + std::generic_category().message(results.error()));
        return ExitCode::bad_input;
    }
    return code;
}

ExitCode with_puzzle(const std::string& file, const LoadOptions& options, bool json, const PuzzleWork& work) {
    return with_output(options, json, [&](Patience patience, std::ostream& out) {
        const auto start = std::chrono::steady_clock::now();
        LoadOptions load = options;
        load.interrupted = patience.interrupted;
        const Puzzle puzzle = load_puzzle(file, load);
        print_diagnostics(puzzle.diagnostics());
        if (patience.timeout) {
            *patience.timeout -= std::chrono::steady_clock::now() - start;
        }
        return work(puzzle, patience, out);
    });
}

} // namespace cluegrid::cli

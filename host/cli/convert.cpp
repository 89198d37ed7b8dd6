#include "convert.hpp"

#include "one_file.hpp"

#include <ostream>

namespace cluegrid::cli {

ExitCode run_import(const ConvertCommand& command) {
    LoadOptions options = command.load;
    options.english = true;
    return with_puzzle(command.file, options, false, [](const Puzzle& puzzle, const Patience&, std::ostream& out) {
        out << puzzle.source();
        return ExitCode::answer;
    });
}

ExitCode run_export(const ConvertCommand& command) {
    return with_puzzle(command.file, command.load, false,
                       [&](const Puzzle& puzzle, const Patience& patience, std::ostream& out) {
                           out << exported(puzzle, command.target, patience);
                           return ExitCode::answer;
                       });
}

} // namespace cluegrid::cli

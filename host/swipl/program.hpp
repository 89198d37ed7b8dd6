#pragma once

#include "model/budget.hpp"
#include "model/grid_puzzle.hpp"
#include "swipl/source.hpp"

#include <atomic>

namespace cluegrid::swipl {

class Record;

struct LoadSettings {
    std::optional<std::string> goal;
    bool strict_xor = false;
    bool record_rewrites = false;
    std::size_t stack_limit = 0;
    bool english = false;
    bool safe = false;
};

/// A loaded file. A plain program keeps its modules until the last owner lets go; an open query is one.
struct Program {
    /// Names the program's modules in Prolog, and frees them.
    struct Modules {
        std::string key;
        std::atomic<bool> exist = true;
    };

    std::shared_ptr<Sources> sources;
    std::shared_ptr<Modules> modules;
    LoadSettings settings;

    /// `complete` if there is something to run.
    Ending ending = Ending::error;
    std::vector<Diagnostic> diagnostics;
    std::vector<Rewrite> rewrites;
    std::string output;

    std::shared_ptr<const model::GridPuzzle> grid;
    std::shared_ptr<const Record> grid_rules; // what the prolog engine solves
    std::optional<std::string> goal;
    std::optional<std::string> translation; // of a puzzle in English, until that is loaded
};

/// Reads the source, and compiles it or loads it into modules of its own.
Program load_program(Source source, const LoadSettings& settings, model::Budget& budget);

} // namespace cluegrid::swipl

#include "api/grid_work.hpp"

#include "swipl/study.hpp"

#include <algorithm>

namespace cluegrid::detail {

void give_up(const std::string& file, Ending ending, std::vector<Diagnostic> diagnostics) {
    ending = ending == Ending::complete || ending == Ending::halted ? Ending::error : ending;
    throw LoadError({.file = file,
                     .engine = Engine::prolog,
                     .status = ending == Ending::error ? Status::error : Status::unknown,
                     .ending = ending,
                     .diagnostics = std::move(diagnostics)});
}

std::shared_ptr<const model::GridPuzzle> grid_of(const Loaded& loaded, model::Budget& budget) {
    if (loaded.grid) {
        return loaded.grid;
    }
    const std::string& file = loaded.sources->main().name();
    if (std::ranges::count(loaded.diagnostics, Severity::error, &Diagnostic::severity) > 0) {
        give_up(file, Ending::error, {{.file = file, .message = "the program has errors, which need fixing first"}});
    }
    swipl::Study study = swipl::study(loaded, "grid", nullptr, budget);
    if (study.grid) {
        return study.grid;
    }
    for (Diagnostic& diagnostic : study.diagnostics) {
        if (study.ending == Ending::complete) {
            diagnostic.message.insert(0, "every clue has to be lifted for this, but ");
        }
    }
    give_up(file, study.ending, std::move(study.diagnostics));
}

} // namespace cluegrid::detail

#include "api/grid_work.hpp"
#include "model/term_text.hpp"
#include "reason/reason.hpp"
#include "search/search_guide.hpp"
#include "swipl/study.hpp"

#include <algorithm>

namespace cluegrid {
namespace {

using model::plain_text;

const std::vector<Term>& items(const Term& list) { return std::get<List>(list.value).items; }
const std::vector<Term>& parts(const Term& compound) { return std::get<Compound>(compound.value).args; }
std::size_t number(const Term& term) { return static_cast<std::size_t>(std::get<std::int64_t>(term.value)); }

/// Reads the term that prolog/diagnose.pl describes.
Diagnosis diagnosis_from(const Compound& term, const std::string& file) {
    const std::vector<Term>& fields = term.args;
    Diagnosis diagnosis{{.file = file}};
    for (const Status status : {Status::none, Status::unique, Status::multiple, Status::error}) {
        diagnosis.status = plain_text(fields[0]) == to_string(status) ? status : diagnosis.status;
    }
    diagnosis.count = number(fields[1]);
    diagnosis.counted_all = plain_text(fields[2]) == "true";
    for (const Term& finding : items(fields[3])) {
        const std::vector<Term>& found = parts(finding);
        diagnosis.findings.push_back({.kind = plain_text(found[0]),
                                      .where = {.severity = Severity::warning,
                                                .file = number(found[2]) == 0 ? file : plain_text(found[1]),
                                                .line = number(found[2]),
                                                .column = number(found[3]),
                                                .message = plain_text(found[4])}});
    }
    for (const Term& clue : items(fields[4])) {
        diagnosis.clues.push_back({.id = parts(clue)[0], .text = plain_text(parts(clue)[1])});
    }
    diagnosis.conflict = items(fields[5]);
    diagnosis.redundant = items(fields[6]);
    for (const Term& repair : items(fields[7])) {
        diagnosis.repairs.push_back({.clue = parts(repair)[0], .change = plain_text(parts(repair)[1])});
    }
    return diagnosis;
}

Diagnosis diagnose_program(const detail::Loaded& loaded, const std::string& file, model::Budget& budget) {
    const auto run = [&](const std::string& task) {
        swipl::Study study = swipl::study(loaded, task, search::make_guide, budget);
        if (study.ending != Ending::complete) {
            detail::give_up(file, study.ending, std::move(study.diagnostics));
        }
        return study;
    };
    const swipl::Study lifted = run("grid");
    const swipl::Study tried = run(lifted.grid ? "diagnose" : "diagnose_by_reruns");
    Diagnosis diagnosis = diagnosis_from(tried.diagnosis.value_or(Compound()), file);
    if (lifted.grid && diagnosis.status != Status::error) {
        std::vector<Finding> findings = std::move(diagnosis.findings);
        diagnosis = reason::diagnose(*lifted.grid, file, budget);
        diagnosis.findings = std::move(findings);
    } else if (!lifted.grid) {
        diagnosis.weaker = lifted.diagnostics.back().message;
    }
    for (const auto* diagnostics : {&loaded.diagnostics, &tried.diagnostics}) {
        for (const Diagnostic& diagnostic : *diagnostics) {
            if (diagnostic.severity == Severity::error) {
                diagnosis.status = Status::error;
                diagnosis.findings.push_back({.kind = "error", .where = diagnostic});
            }
        }
    }
    return diagnosis;
}

} // namespace

Diagnosis diagnose(const Puzzle& puzzle, const Patience& patience) {
    const detail::Loaded& loaded = detail::Access::inside(puzzle);
    return detail::within(patience, puzzle.name(), [&](model::Budget& budget) {
        return loaded.grid ? reason::diagnose(*loaded.grid, puzzle.name(), budget)
                           : diagnose_program(loaded, puzzle.name(), budget);
    });
}

} // namespace cluegrid

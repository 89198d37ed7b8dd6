#include "swipl/program.hpp"

#include "model/limits.hpp"
#include "swipl/engine.hpp"
#include "swipl/model_reader.hpp"
#include "swipl/supervisor.hpp"
#include "swipl/workers.hpp"

#include <algorithm>

namespace cluegrid::swipl {
namespace {

/// For our own passes over a file of the largest size. A program's code runs under its own limit.
constexpr std::size_t compiler_stack_limit = 2048 * model::megabyte;

void release_modules(const std::string& key) noexcept {
    try {
        Worker().post([key] {
            try {
                PrologEngine engine(std::make_shared<Session>(std::make_shared<Sources>(Source("", ""))),
                                    compiler_stack_limit);
                const PrologEngine::Attachment attached(engine);
                engine.call(Ref::compound("release", {Ref::atom(key)}));
            } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the modules merely stay
            }
        });
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): likewise
    }
}

std::shared_ptr<Program::Modules> name_modules() {
    static std::atomic<std::uint64_t> programs = 0;
    return {new Program::Modules{.key = "cluegrid_program_" + std::to_string(++programs)},
            [](Program::Modules* modules) {
                if (modules->exist) {
                    release_modules(modules->key);
                }
                delete modules;
            }};
}

Ref load_goal(const Program& program, Ref outcome) {
    const LoadSettings& settings = program.settings;
    const auto flag = [](bool value) { return Ref::atom(value ? "true" : "false"); };
    const Ref goal = settings.goal ? Ref::string(*settings.goal) : Ref::atom("none");
    return Ref::compound(
        "load",
        {Ref::atom(program.modules->key), Ref::atom(program.sources->main().name()), flag(settings.safe),
         settings.english ? Ref::atom("english")
                          : Ref::compound("settings", {goal, flag(settings.strict_xor), flag(settings.record_rewrites),
                                                       Ref::integer(static_cast<std::int64_t>(settings.stack_limit))}),
         outcome});
}

void load_into(Program& program, PrologEngine& engine) {
    const Frame frame;
    const Ref outcome;
    if (!engine.call(load_goal(program, outcome))) {
        return;
    }
    program.ending = Ending::complete;
    if (outcome.name() == "facts") {
        program.grid = std::make_shared<const model::GridPuzzle>(read_grid_puzzle(outcome.arg(1), *program.sources));
        program.grid_rules = std::make_shared<const Record>(outcome.arg(2));
        program.modules->exist =
            outcome.arg(3).name() == "true" || program.settings.safe; // that it is safe is kept too
        constexpr std::size_t small_source = std::size_t{64} << 10U;
        if (!program.modules->exist && program.sources->main().text().size() < small_source) {
            engine.mark_as_new();
        }
    } else if (outcome.name() == "text") {
        program.translation = outcome.arg(1).text();
    } else if (outcome.name() == "goal") {
        program.goal = outcome.arg(1).text();
    } else if (outcome.name() != "no_goal") {
        program.ending = outcome.name() == "memory_limit" ? Ending::memory_limit : Ending::error;
    }
}

/// Passes report in their own order, and people read from the top.
void sort_by_position(std::vector<Diagnostic>& diagnostics) {
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& diagnostic) {
        return std::tuple(diagnostic.line == 0, std::string_view(diagnostic.file), diagnostic.line, diagnostic.column);
    });
}

} // namespace

Program load_program(Source source, const LoadSettings& settings, model::Budget& budget) {
    Program program{
        .sources = std::make_shared<Sources>(std::move(source)), .modules = name_modules(), .settings = settings};
    Supervisor supervisor(program.sources, std::max(compiler_stack_limit, settings.stack_limit), program.modules);
    const Ending stop = supervisor.run(
        [draft = program, &program](PrologEngine& engine, const Supervisor::WithCaller& with_caller) mutable {
            load_into(draft, engine);
            with_caller([&] { program = std::move(draft); });
        },
        budget);
    Session& session = supervisor.session();
    if (stop == Ending::halted) {
        session.report(
            {.file = program.sources->main().name(), .message = "the program called halt while it was read"});
    }
    if (stop != Ending::running) {
        program.ending = stop == Ending::halted ? Ending::error : stop;
    }
    program.diagnostics = session.take_diagnostics();
    if (const auto& facts = program.translation; facts && program.ending == Ending::complete) {
        LoadSettings for_facts = settings;
        for_facts.english = false;
        Program translated = load_program(Source(program.sources->main().name(), *facts), for_facts, budget);
        translated.diagnostics.insert(translated.diagnostics.begin(), program.diagnostics.begin(),
                                      program.diagnostics.end());
        return translated;
    }
    sort_by_position(program.diagnostics);
    program.rewrites = session.take_rewrites();
    program.output = session.take_output();
    return program;
}

} // namespace cluegrid::swipl

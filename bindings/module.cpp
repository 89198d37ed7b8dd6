#include "convert.hpp"
#include "without_gil.hpp"

#include <pybind11/stl.h>

namespace cluegrid::python {
namespace {

Patience patience(std::optional<double> timeout) {
    return {.timeout = timeout ? std::optional(std::chrono::duration<double>(*timeout)) : std::nullopt,
            .interrupted = python_interrupted};
}

SolveOptions solve_options(const std::string& engine, std::optional<std::uint64_t> limit, std::optional<double> timeout,
                           bool duplicates) {
    for (const Engine known : {Engine::automatic, Engine::prolog, Engine::native}) {
        if (engine == to_string(known)) {
            return {patience(timeout), known, limit, duplicates};
        }
    }
    throw py::value_error("engine is 'auto', 'prolog' or 'native', not '" + engine + "'");
}

/// Gives the puzzle, or else the result of the failed load.
py::object load(const std::string& source, const std::string& name, std::optional<std::string> goal, bool strict_xor,
                std::optional<double> timeout, std::optional<std::size_t> stack_limit) {
    LoadOptions options{patience(timeout), std::move(goal), strict_xor};
    options.stack_limit = stack_limit.value_or(options.stack_limit);
    try {
        return py::cast(without_gil([&] { return Puzzle::from_source(source, name, options); }));
    } catch (const LoadError& error) {
        return Converter().result(error.summary(), {});
    }
}

void define_search(py::module_& module) {
    py::class_<Search>(module, "Search")
        .def("next",
             [](Search& search) {
                 const auto solution = without_gil([&] { return search.next(); });
                 return solution ? Converter().solution(*solution) : py::none();
             })
        .def("collect",
             [](Search& search) {
                 const Result result = without_gil([&] { return search.collect(); });
                 return Converter().result(result, result.solutions);
             })
        .def("count",
             [](Search& search) { return Converter().result(without_gil([&] { return search.count(); }), {}); })
        .def("summary", [](const Search& search) { return Converter().result(search.summary(), {}); });
}

void define_puzzle(py::module_& module) {
    py::class_<Puzzle>(module, "Puzzle")
        .def_property_readonly("name", &Puzzle::name)
        .def_property_readonly("title", &Puzzle::title)
        .def_property_readonly("source", &Puzzle::source)
        .def_property_readonly("goal", &Puzzle::goal)
        .def_property_readonly("categories",
                               [](const Puzzle& puzzle) { return Converter().categories(puzzle.categories()); })
        .def_property_readonly("diagnostics",
                               [](const Puzzle& puzzle) { return Converter().diagnostics(puzzle.diagnostics()); })
        .def("search", [](const Puzzle& puzzle, const std::string& engine, std::optional<std::uint64_t> limit,
                          std::optional<double> timeout, bool duplicates) {
            return puzzle.solutions(solve_options(engine, limit, timeout, duplicates));
        });
}

} // namespace
} // namespace cluegrid::python

PYBIND11_MODULE(_core, module) { // NOLINT: the macro's own code
    using namespace cluegrid::python;
    define_search(module);
    define_puzzle(module);
    module.def("load", &load);
    module.def("version", &cluegrid::version);
    module.def("term_text", [](py::handle value) { return to_string(TermBuilder().build(value)); });
}

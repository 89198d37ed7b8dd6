#pragma once

#include <cluegrid/cluegrid.hpp>
#include <pybind11/pybind11.h>

namespace cluegrid::python {

namespace py = pybind11;

/// Makes the Python package's values from the library's. It needs the GIL.
class Converter {
public:
    py::object term(const Term& term);
    py::object solution(const Solution& solution);
    py::object result(const Summary& summary, const std::vector<Solution>& solutions);
    py::tuple diagnostics(const std::vector<Diagnostic>& diagnostics);
    py::dict categories(const std::vector<Category>& categories);

private:
    py::list terms(const std::vector<Term>& terms);
    py::object partial_list(const PartialList& list);
    py::list rows(const Grid& grid);

    py::module_ terms_ = py::module_::import("cluegrid._terms");
    py::module_ results_ = py::module_::import("cluegrid._results");
    // Each category's name and items, made once for all the grids that this converts.
    std::vector<std::pair<py::str, py::list>> columns_;
};

} // namespace cluegrid::python

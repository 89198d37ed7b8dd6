#pragma once

#include "to_python.hpp"
#include "without_gil.hpp"

#include <pybind11/stl.h>

namespace cluegrid::python {

inline Patience patience(std::optional<double> timeout) {
    return {.timeout = timeout ? std::optional(std::chrono::duration<double>(*timeout)) : std::nullopt,
            .interrupted = python_interrupted};
}

/// Gives what the work does, or else the result of the load that failed in it.
template <class Work> py::object or_failed_load(Work work) {
    try {
        return py::cast(without_gil(work));
    } catch (const LoadError& error) {
        return Converter().result(error.summary(), {});
    }
}

/// In generating.cpp.
void define_generating(py::module_& module);

} // namespace cluegrid::python

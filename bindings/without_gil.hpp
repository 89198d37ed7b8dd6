#pragma once

#include <exception>
#include <optional>
#include <pybind11/pybind11.h>
#include <unistd.h>

namespace cluegrid::python {

namespace detail {

/// What a thread needs in order to look for Ctrl-C while it does not hold the GIL.
struct Released {
    PyThreadState* state = nullptr;
    std::exception_ptr signal_error;
};

inline thread_local Released* released = nullptr;

/// As Python exits, it ends a daemon thread that asks for the GIL by unwinding its stack, which would
/// run our destructors without the GIL. The process is ending, so the thread can just wait.
inline void take_gil(PyThreadState* state) {
    try {
        PyEval_RestoreThread(state);
    } catch (...) {
        while (true) {
            pause();
        }
    }
}

} // namespace detail

/// For `Patience::interrupted`: runs Python's signal handlers, and stops if one raises.
inline bool python_interrupted() {
    detail::Released& released = *detail::released;
    detail::take_gil(released.state);
    if (PyErr_CheckSignals() != 0) {
        released.signal_error = std::make_exception_ptr(pybind11::error_already_set());
    }
    released.state = PyEval_SaveThread();
    return released.signal_error != nullptr;
}

/// Does the work with the GIL released. What a signal handler raised meanwhile is raised here.
template <class Work> auto without_gil(Work work) {
    detail::Released released{.state = PyEval_SaveThread()};
    detail::Released* const outer = std::exchange(detail::released, &released); // a handler may call us
    std::optional<decltype(work())> result;
    std::exception_ptr failure;
    try {
        result.emplace(work());
    } catch (...) {
        failure = std::current_exception();
    }
    detail::released = outer;
    detail::take_gil(released.state);
    if (released.signal_error || !result) {
        std::rethrow_exception(released.signal_error ? released.signal_error : failure);
    }
    return std::move(*result);
}

} // namespace cluegrid::python

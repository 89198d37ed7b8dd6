#pragma once

#include <cluegrid/result.hpp>
#include <cstdio>
#include <ostream>
#include <streambuf>

namespace cluegrid::cli {

/// The process's standard output, for results only. While it exists, whatever else is written to that
/// descriptor, as by a program's shell/1, goes to standard error, and so can't corrupt JSON or CSV.
class Results : private std::streambuf {
public:
    Results();
    Results(const Results&) = delete;
    Results& operator=(const Results&) = delete;
    ~Results() override;

    std::ostream& stream() { return stream_; }
    [[nodiscard]] bool wants_colour() const;
    /// The errno of the first write that failed, or 0.
    [[nodiscard]] int error() const { return error_; }

private:
    std::streamsize xsputn(const char* text, std::streamsize size) override;
    int_type overflow(int_type character) override;
    int sync() override;
    bool check(bool succeeded);

    std::FILE* file_;
    std::ostream stream_{this};
    int error_ = 0;
};

/// To standard error.
void print_diagnostic(const Diagnostic& diagnostic);
void print_error(const std::string& message);

/// From now on Ctrl-C sets a flag, and a closed pipe is a failed write, where both would end the process.
void catch_signals();
bool interrupted();

} // namespace cluegrid::cli

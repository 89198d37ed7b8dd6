#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cluegrid::cli {

/// Where the REPL's input comes from: a terminal with editing, or a pipe.
class LineReader {
public:
    /// Given the line up to the cursor, says where the word being typed starts and what it could be.
    struct Completions {
        std::size_t start = 0;
        std::vector<std::string> words;
    };
    using Completer = std::function<Completions(const std::string&)>;

    LineReader() = default;
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    virtual ~LineReader() = default;

    [[nodiscard]] virtual bool interactive() const = 0;
    /// Nothing at the end of input, or on Ctrl-C, which sets `interrupted()`.
    virtual std::optional<std::string> line(const std::string& prompt) = 0;
    /// One key press. From a pipe, the next character if the next line is made of `keys`, and else nothing.
    virtual std::optional<char> key(std::string_view keys) = 0;
    virtual void remember(const std::string& entry) = 0;
};

std::unique_ptr<LineReader> terminal_reader(std::FILE* out, LineReader::Completer completer);
std::unique_ptr<LineReader> pipe_reader();

} // namespace cluegrid::cli

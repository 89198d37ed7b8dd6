#pragma once

#include <cluegrid/report.hpp>
#include <memory>
#include <ostream>

namespace cluegrid::render {

/// Writes one run in one format, an answer at a time.
class Writer {
public:
    Writer(std::ostream& out, const ReportOptions& options) : out_(&out), options_(options) {}
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    virtual ~Writer() = default;

    virtual void begin(const Summary& before) = 0;
    virtual void add(const Solution& solution) = 0;
    virtual void end(const Summary& after) = 0;
    /// Called now and then during a long search, so that what has been found gets seen.
    virtual void keep_up() { out().flush(); }

protected:
    [[nodiscard]] std::ostream& out() const { return *out_; }
    [[nodiscard]] const ReportOptions& options() const { return options_; }

private:
    std::ostream* out_;
    ReportOptions options_;
};

std::unique_ptr<Writer> make_table_writer(std::ostream& out, const ReportOptions& options);
std::unique_ptr<Writer> make_json_writer(std::ostream& out, const ReportOptions& options);
std::unique_ptr<Writer> make_csv_writer(std::ostream& out, const ReportOptions& options);

inline std::unique_ptr<Writer> make_writer(std::ostream& out, const ReportOptions& options) {
    if (options.format == Format::table) {
        return make_table_writer(out, options);
    }
    return options.format == Format::json ? make_json_writer(out, options) : make_csv_writer(out, options);
}

} // namespace cluegrid::render

#include "api/run.hpp"
#include "render/writer.hpp"

#include <cluegrid/report.hpp>
#include <ostream>

namespace cluegrid {

Summary Report::write(Search search) {
    detail::Run& run = *search.run_;
    const auto writer = render::make_writer(*out_, options_);
    writer->begin(run.summary());
    run.budget().on_poll([&] { writer->keep_up(); });
    const auto write_answer = [&](const Solution& solution) {
        writer->add(solution);
        return out_->good();
    };
    if (options_.count_only) {
        run.advance(nullptr);
    } else if (options_.format == Format::json) {
        run.finish(write_answer);
    } else {
        run.advance(write_answer);
    }
    Summary summary = run.summary();
    writer->end(summary);
    out_->flush();
    return summary;
}

void Report::write(const Result& result) {
    const auto writer = render::make_writer(*out_, options_);
    Summary before = static_cast<const Summary&>(result);
    before.output.clear(); // it can't be split into before and after any more, so it all goes last
    writer->begin(before);
    for (const Solution& solution : result.solutions) {
        writer->add(solution);
    }
    writer->end(result);
    out_->flush();
}

void Report::write(const Summary& summary) {
    if (options_.format == Format::json || !summary.output.empty()) {
        const auto writer = render::make_writer(*out_, options_);
        writer->begin(summary);
        writer->end(summary);
        out_->flush();
    }
}

} // namespace cluegrid

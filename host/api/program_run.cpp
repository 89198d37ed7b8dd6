#include "api/answer_set.hpp"
#include "api/run.hpp"
#include "swipl/query.hpp"

namespace cluegrid::detail {
namespace {

/// Runs a plain program's goal, and counts the proofs of each answer.
class ProgramRun final : public Run {
public:
    ProgramRun(std::shared_ptr<const Loaded> loaded, const SolveOptions& options)
        : Run(std::move(loaded), options, Engine::prolog), query_(std::make_unique<swipl::Query>(this->loaded())),
          duplicates_(options.duplicates), wants_native_(options.engine == Engine::native) {}

    void finish(const OnAnswer& on_answer) override {
        if (duplicates_) {
            advance(on_answer);
            return;
        }
        std::size_t position = answers_.size();
        keep_output_ = true;
        advance(nullptr);
        while (position < answers_.size() && on_answer(answers_.at(position))) {
            ++position;
        }
    }

private:
    Ending search(const OnAnswer& on_answer) override {
        if (wants_native_) {
            report({{.file = loaded().sources->main().name(),
                     .message = "the native engine solves facts puzzles, and this is a plain program"}});
            return Ending::error;
        }
        const Ending ending = query_->run(
            [&](Solution&& proof) {
                count_proof();
                if (!duplicates_ && !answers_.add(proof, keep_output_)) {
                    return true;
                }
                const bool within_limit = count_answer();
                return (!on_answer || on_answer(std::move(proof))) && within_limit;
            },
            budget());
        report(query_->take_diagnostics());
        return ending;
    }

    void conclude(Summary& summary) override {
        summary.output += query_->take_output();
        query_.reset();
    }

    std::unique_ptr<swipl::Query> query_;
    AnswerSet answers_;
    bool duplicates_;
    bool wants_native_;
    bool keep_output_ = false;
};

} // namespace

std::unique_ptr<Run> start_program_run(std::shared_ptr<const Loaded> loaded, const SolveOptions& options) {
    return std::make_unique<ProgramRun>(std::move(loaded), options);
}

} // namespace cluegrid::detail

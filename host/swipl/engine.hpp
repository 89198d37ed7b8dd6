#pragma once

#include "swipl/ref.hpp"
#include "swipl/session.hpp"
#include "swipl/streams.hpp"

#include <optional>

namespace cluegrid::swipl {

/// A Prolog engine with its own stacks and streams, and at most one open query. It lives on workers,
/// and can move between them.
class PrologEngine {
public:
    /// Makes an engine the current one of this thread. Every other member needs that.
    class Attachment {
    public:
        explicit Attachment(const PrologEngine& engine) noexcept;
        Attachment(const Attachment&) = delete;
        Attachment& operator=(const Attachment&) = delete;
        ~Attachment();

    private:
        PL_engine_t earlier_ = nullptr;
    };

    enum class Step : std::uint8_t { more, last, done };

    PrologEngine(std::shared_ptr<Session> session, std::size_t stack_limit);
    PrologEngine(const PrologEngine&) = delete;
    PrologEngine& operator=(const PrologEngine&) = delete;
    ~PrologEngine();

    /// Calls a goal of prolog/cluegrid.pl once. False if it fails or the session is stopped.
    bool call(Ref goal);
    /// Opens such a goal for `next`.
    void open(Ref goal);
    /// `more` and `last` bring a solution, and after `last` there is no other.
    Step next();

private:
    Step step(qid_t query);

    std::shared_ptr<Session> session_;
    std::unique_ptr<std::remove_pointer_t<PL_engine_t>, int (*)(PL_engine_t)> engine_;
    std::optional<Streams> streams_;
    qid_t query_{};
};

} // namespace cluegrid::swipl

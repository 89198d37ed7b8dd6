#include "swipl/foreign.hpp"

#include "grid/terms.hpp"
#include "model/unicode.hpp"
#include "swipl/inquiry.hpp"
#include "swipl/model_reader.hpp"
#include "swipl/session.hpp"
#include "swipl/terms.hpp"
#include "swipl/text_tokens.hpp"
#include "swipl/translation.hpp"

namespace cluegrid::swipl {
namespace {

/// A predicate's arguments, counted from 0.
struct Arguments {
    term_t first;
    Ref operator[](std::size_t position) const { return Ref(first + position); }
};

const Source& source_named(const Session& session, Ref name) {
    const Source* source = session.sources().find(name.text());
    if (source == nullptr) {
        throw std::logic_error("Prolog named a source that was never read: " + name.text());
    }
    return *source;
}

Diagnostic diagnostic_at(const Session& session, Severity severity, Ref where, Ref message) {
    Diagnostic diagnostic{.severity = severity, .file = session.sources().main().name(), .message = message.text()};
    if (where.name() == "at") {
        const Source& source = source_named(session, where.arg(1));
        const auto [line, column] = source.position_of(where.arg(2).to_size());
        diagnostic.file = source.name();
        diagnostic.line = line;
        diagnostic.column = column;
    }
    return diagnostic;
}

bool emit_diagnostic(Session& session, Arguments arguments) {
    const std::string_view name = arguments[0].name();
    const Severity lesser = name == "warning" ? Severity::warning : Severity::note;
    session.report(diagnostic_at(session, name == "error" ? Severity::error : lesser, arguments[1], arguments[2]));
    return true;
}

bool emit_engine_note(Session& session, Arguments arguments) {
    session.note_engine(diagnostic_at(session, Severity::note, arguments[0], arguments[1]));
    return true;
}

bool adopt_model(Session& session, Arguments arguments) {
    session.adopt(read_model(arguments[0]));
    return true;
}

/// A stopped search says yes, so that the goal can't end as if it had found everything.
bool admits(Session& session, Arguments arguments) {
    return session.guide().admits(arguments[0].to_size(), model::variable_at(arguments[1].to_size()),
                                  static_cast<int>(arguments[2].to_integer())) ||
           session.stopped() != Stop::none;
}

bool errors_reported(Session& session, Arguments /*arguments*/) { return session.has_errors(); }

bool emit_rewrite(Session& session, Arguments arguments) {
    session.record({.file = arguments[0].text(),
                    .line = arguments[1].to_size(),
                    .before = arguments[2].text(),
                    .after = arguments[3].text()});
    return true;
}

bool read_source(Session& session, Arguments arguments) {
    const std::string name = arguments[1].text();
    try {
        if (session.sources().find(name) == nullptr) {
            const Source& source = session.sources().add(Source(name, read_bytes(arguments[0].text(), name)));
            for (const Diagnostic& note : source.notes()) {
                session.report(note);
            }
        }
        return true;
    } catch (const BadInput& bad) {
        session.report(bad.diagnostic());
        return false;
    }
}

bool source_text(Session& session, Arguments arguments) {
    return arguments[1].unify(Ref::string(source_named(session, arguments[0]).text()));
}

bool source_slice(Session& session, Arguments arguments) {
    const Source& source = source_named(session, arguments[0]);
    return arguments[3].unify(Ref::string(source.slice(arguments[1].to_size(), arguments[2].to_size())));
}

bool source_line(Session& session, Arguments arguments) {
    const std::size_t start = arguments[1].to_size();
    const std::string_view written = source_named(session, arguments[0]).slice(start, arguments[2].to_size() - start);
    return arguments[3].unify(Ref::string(model::single_spaced(written)));
}

bool line_offset(Session& session, Arguments arguments) {
    const std::size_t offset = source_named(session, arguments[0]).offset_of_line(arguments[1].to_size());
    return arguments[2].unify(Ref::integer(static_cast<std::int64_t>(offset)));
}

bool source_position(Session& session, Arguments arguments) {
    const auto [line, column] = source_named(session, arguments[0]).position_of(arguments[1].to_size());
    return arguments[2].unify(Ref::integer(static_cast<std::int64_t>(line))) &&
           arguments[3].unify(Ref::integer(static_cast<std::int64_t>(column)));
}

bool shallow_enough(Session& /*session*/, Arguments arguments) { return within_nesting_limit(arguments[0]); }

bool clue_forms(Session& /*session*/, Arguments arguments) {
    List forms;
    for (const grid::Signature& signature : grid::signatures) {
        const char* kind = signature.kinds[0] == grid::Argument::quantity ? "comparison" : "plain";
        forms.items.push_back(grid::call("form", grid::atom(signature.name),
                                         grid::integer(signature.arguments().size()),
                                         grid::atom(signature.ranked ? "ranked" : kind)));
    }
    return arguments[0].unify(write_whole({std::move(forms)}));
}

bool text_tokens(Session& /*session*/, Arguments arguments) {
    return arguments[1].unify(tokens_of(arguments[0].text()));
}

bool count_solutions(Session& session, Arguments arguments) {
    const auto count = count_to_two(grid::parts_of(read_whole(arguments[0])), session);
    return count && arguments[1].unify(Ref::integer(static_cast<std::int64_t>(*count)));
}

bool inquire_of_grid(Session& session, Arguments arguments) { return inquire(session, arguments[0]); }

bool offer_answer(Session& session, Arguments arguments) {
    if (session.take_offered_answer) {
        session.take_offered_answer(arguments[0]);
    }
    return true;
}

bool request_halt(Session& /*session*/, Arguments arguments) {
    Session::stop_current(arguments[0].text() == "0" ? Stop::halt : Stop::halt_with_error);
    return true;
}

bool call_until_halt(Session& session, Arguments arguments) {
    const bool succeeded =
        PL_call_predicate(nullptr, PL_Q_PASS_EXCEPTION, PL_predicate("call", 1, "system"), arguments[0].handle()) != 0;
    const Stop halt = session.forgive_halt();
    if (halt == Stop::none) {
        return succeeded && arguments[1].unify(Ref::atom("true"));
    }
    PL_clear_exception();
    return arguments[1].unify(Ref::atom(halt == Stop::halt ? "true" : "halted_with_error"));
}

/// No C++ exception may unwind through Prolog. In a thread that a program started there is no session,
/// and the predicate fails.
template <bool (*Predicate)(Session&, Arguments)> foreign_t entry(term_t first, int /*arity*/, void* /*context*/) {
    try {
        Session* session = Session::current();
        return session != nullptr && Predicate(*session, {first}) ? TRUE : FALSE;
    } catch (const std::bad_alloc&) {
        return PL_resource_error("memory");
    } catch (const OutOfSpace&) {
        return PL_resource_error("memory");
    } catch (const std::exception& broken) {
        const term_t ball = PL_new_term_ref();
        return PL_put_atom_chars(ball, broken.what()) != 0 ? PL_raise_exception(ball) : FALSE;
    }
}

template <bool (*Predicate)(Session&, Arguments)> void define(const char* name, int arity) {
    PL_register_foreign_in_module("cluegrid_host", name, arity, reinterpret_cast<pl_function_t>(&entry<Predicate>),
                                  PL_FA_VARARGS);
}

} // namespace

void register_foreign_predicates() {
    define<emit_diagnostic>("emit_diagnostic", 3);
    define<emit_engine_note>("emit_engine_note", 2);
    define<adopt_model>("adopt_model", 1);
    define<admits>("admits", 3);
    define<errors_reported>("errors_reported", 0);
    define<emit_rewrite>("emit_rewrite", 4);
    define<read_source>("read_source", 2);
    define<source_text>("source_text", 2);
    define<source_slice>("source_slice", 4);
    define<source_line>("source_line", 4);
    define<line_offset>("line_offset", 3);
    define<source_position>("source_position", 4);
    define<shallow_enough>("shallow_enough", 1);
    define<clue_forms>("clue_forms", 1);
    define<text_tokens>("text_tokens", 2);
    define<count_solutions>("count_solutions", 2);
    define<inquire_of_grid>("inquire", 1);
    define<offer_answer>("offer_answer", 1);
    define<request_halt>("request_halt", 1);
    define<call_until_halt>("call_until_halt", 2);
}

} // namespace cluegrid::swipl

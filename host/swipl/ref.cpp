#include "swipl/ref.hpp"

#include "model/unicode.hpp"

namespace cluegrid::swipl {
namespace {

Ref from_text(int type, std::string_view text) {
    const Ref term;
    const int encoding = model::is_ascii(text) ? REP_ISO_LATIN_1 : REP_UTF8; // which needs no decoding
    ensure(PL_put_chars(term.handle(), type | encoding, text.size(), text.empty() ? "" : text.data()));
    return term;
}

} // namespace

void ensure(int succeeded) {
    if (succeeded == 0) {
        PL_clear_exception();
        throw OutOfSpace("Prolog ran out of stack space");
    }
}

Frame::Frame() : frame_(PL_open_foreign_frame()) { ensure(frame_ != 0 ? 1 : 0); }

Ref::Ref() : handle_(PL_new_term_ref()) { ensure(handle_ != 0 ? 1 : 0); }

Ref Ref::atom(std::string_view text) { return from_text(PL_ATOM, text); }

Ref Ref::string(std::string_view text) { return from_text(PL_STRING, text); }

Ref Ref::integer(std::int64_t value) {
    const Ref term;
    ensure(PL_put_int64(term.handle_, value));
    return term;
}

Ref Ref::nil() {
    const Ref term;
    ensure(PL_put_nil(term.handle_));
    return term;
}

Ref Ref::compound(std::string_view name, const std::vector<Ref>& arguments) {
    const Ref term;
    atom_t functor_name = 0;
    ensure(PL_get_atom(atom(name).handle_, &functor_name));
    ensure(PL_unify_compound(term.handle_, PL_new_functor(functor_name, arguments.size())));
    std::size_t position = 0;
    for (const Ref argument : arguments) {
        ensure(PL_unify_arg(++position, term.handle_, argument.handle_));
    }
    return term;
}

Ref Ref::arg(std::size_t position) const {
    const Ref argument;
    if (PL_get_arg(position, handle_, argument.handle_) == 0) {
        throw std::logic_error("a term from Prolog lacks an argument: " + text());
    }
    return argument;
}

std::string_view Ref::name() const {
    atom_t name = 0;
    const char* text = PL_get_name_arity(handle_, &name, nullptr) != 0 ? PL_atom_chars(name) : nullptr;
    return text != nullptr ? text : "";
}

std::size_t Ref::arity() const {
    std::size_t arity = 0;
    return PL_get_compound_name_arity(handle_, nullptr, &arity) != 0 ? arity : 0;
}

std::string Ref::text() const {
    buf_mark_t mark = 0;
    PL_mark_string_buffers(&mark);
    std::size_t length = 0;
    char* bytes = nullptr;
    const int found = PL_get_nchars(handle_, &length, &bytes, CVT_ATOM | CVT_STRING | CVT_WRITE | REP_UTF8 | BUF_STACK);
    std::string text = found != 0 ? model::repair_utf8({bytes, length}) : std::string();
    PL_release_string_buffers_from_mark(mark);
    ensure(found);
    return text;
}

std::int64_t Ref::to_integer() const {
    std::int64_t value = 0;
    if (PL_get_int64(handle_, &value) == 0) {
        throw std::logic_error("a term from Prolog is not an integer: " + text());
    }
    return value;
}

} // namespace cluegrid::swipl

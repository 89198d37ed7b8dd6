// SWI-Prolog.h declares its stream functions only if this came first.
#include <SWI-Stream.h>

#include "swipl/streams.hpp"

namespace cluegrid::swipl {

struct Streams::Channel {
    std::shared_ptr<Session> session;
    bool is_error = false;
    std::atomic<IOSTREAM*> stream = nullptr; // null once closed, which a program can do itself
    std::shared_ptr<Channel> held_by_stream;

    static ssize_t read(void* /*handle*/, char* /*bytes*/, std::size_t /*size*/) { return 0; }

    static ssize_t write(void* handle, char* bytes, std::size_t size) {
        const auto& channel = *static_cast<Channel*>(handle);
        try {
            channel.session->write({bytes, size}, channel.is_error);
        } catch (const std::bad_alloc&) {
            channel.session->stop(Stop::output_limit);
        }
        return static_cast<ssize_t>(size); // past the limit the goal is being stopped anyway
    }

    static int close(void* handle) {
        auto& channel = *static_cast<Channel*>(handle);
        channel.stream = nullptr;
        const auto last_owner = std::move(channel.held_by_stream);
        return 0;
    }
};

Streams::Streams(const std::shared_ptr<Session>& session) {
    static IOFUNCTIONS functions{.read = Channel::read, .write = Channel::write, .close = Channel::close};
    for (std::size_t number = 0; number < channels_.size(); ++number) {
        const auto channel = channels_.at(number) = std::make_shared<Channel>();
        channel->session = session;
        channel->is_error = number == 2;
        const unsigned direction = number == 0 ? SIO_INPUT | SIO_FBUF | SIO_NOFEOF : SIO_OUTPUT | SIO_NBUF;
        IOSTREAM* stream = Snew(channel.get(), static_cast<int>(direction | SIO_TEXT | SIO_RECORDPOS), &functions);
        if (stream == nullptr) {
            throw std::bad_alloc();
        }
        stream->encoding = ENC_UTF8;
        channel->stream = stream;
        channel->held_by_stream = channel;
    }
}

Streams::~Streams() {
    // SWI-Prolog never frees a stream that is closed while it is a standard one.
    const std::array originals{Sinput, Soutput, Serror};
    const term_t handles = PL_new_term_refs(originals.size());
    bool named = handles != 0;
    for (std::size_t number = 0; named && number < originals.size(); ++number) {
        named = PL_unify_stream(handles + number, originals.at(number)) != 0;
    }
    if (named) {
        PL_call_predicate(nullptr, PL_Q_NODEBUG | PL_Q_CATCH_EXCEPTION, PL_predicate("use_streams", 3, "cluegrid"),
                          handles);
    }
    for (const auto& channel : channels_) {
        if (IOSTREAM* stream = channel->stream) {
            Sclose(stream);
        }
    }
}

void Streams::redirect(const std::shared_ptr<Session>& session) {
    for (const auto& channel : channels_) {
        channel->session = session;
    }
}

std::vector<Ref> Streams::handles() const {
    const auto handle = [&](std::size_t number) {
        const Ref term;
        ensure(PL_unify_stream(term.handle(), channels_.at(number)->stream));
        return term;
    };
    return {handle(0), handle(1), handle(2)};
}

} // namespace cluegrid::swipl

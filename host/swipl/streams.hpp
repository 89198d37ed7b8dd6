#pragma once

#include "swipl/ref.hpp"
#include "swipl/session.hpp"

#include <array>

namespace cluegrid::swipl {

/// An engine's standard streams. Input is empty, and output and error go to its session.
/// Make and destroy it with that engine current.
class Streams {
public:
    explicit Streams(const std::shared_ptr<Session>& session);
    Streams(const Streams&) = delete;
    Streams& operator=(const Streams&) = delete;
    ~Streams();

    void redirect(const std::shared_ptr<Session>& session);

    /// Input, output and error.
    [[nodiscard]] std::vector<Ref> handles() const;

private:
    struct Channel;
    std::array<std::shared_ptr<Channel>, 3> channels_;
};

} // namespace cluegrid::swipl

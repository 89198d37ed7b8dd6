#pragma once

#include <cluegrid/result.hpp>
#include <deque>
#include <unordered_map>

namespace cluegrid::detail {

/// The distinct answers of a run, packed into bytes, with how often each was proved.
class AnswerSet {
public:
    /// Counts a proof, and says whether its answer is new. Its output is kept only if `keep_output`.
    bool add(const Solution& proof, bool keep_output);

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    /// Answers are in the order found.
    [[nodiscard]] Solution at(std::size_t position) const;

private:
    struct Entry {
        std::string bytes; // the key, and then the output
        std::size_t key_size;
        std::uint64_t proofs;
    };

    std::vector<std::string> names_;
    std::deque<Entry> entries_;
    std::unordered_map<std::string_view, Entry*> by_key_;
    std::string key_;
};

} // namespace cluegrid::detail

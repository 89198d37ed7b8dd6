#pragma once

#include "model/model.hpp"

#include <numeric>
#include <span>
#include <vector>

namespace cluegrid::search {

/// A list of entries for each variable, packed into one array. Add them all, then `pack`, then read.
template <class Entry> class Adjacency {
public:
    void reserve(std::size_t entries) { added_.reserve(entries); }
    void add(model::VariableId variable, const Entry& entry) { added_.emplace_back(variable, entry); }

    void pack(std::size_t variables) {
        starts_.assign(variables + 1, 0);
        for (const auto& [variable, entry] : added_) {
            ++starts_[index(variable)];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        entries_.resize(added_.size());
        for (const auto& [variable, entry] : added_) {
            entries_[--starts_[index(variable)]] = entry;
        }
        added_.clear();
    }

    std::span<const Entry> operator[](model::VariableId variable) const {
        return {entries_.data() + starts_[index(variable)], entries_.data() + starts_[index(variable) + 1]};
    }

private:
    std::vector<std::pair<model::VariableId, Entry>> added_;
    std::vector<std::uint32_t> starts_;
    std::vector<Entry> entries_;
};

} // namespace cluegrid::search

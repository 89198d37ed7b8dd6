#pragma once

#include "model/model.hpp"

#include <vector>

namespace cluegrid::search {

using model::Domain;
using model::index;
using model::VariableId;

/// A first-in, first-out queue of small numbers, each held at most once.
class WorkQueue {
public:
    explicit WorkQueue(std::size_t size = 0) : next_(size, absent) {}

    [[nodiscard]] bool empty() const { return head_ == last; }

    void push(std::size_t number) {
        if (next_[number] == absent) {
            const auto link = static_cast<std::uint32_t>(number);
            next_[number] = last;
            (empty() ? head_ : next_[tail_]) = link;
            tail_ = link;
        }
    }

    std::size_t pop() {
        const std::size_t number = head_;
        head_ = next_[number];
        next_[number] = absent;
        return number;
    }

    void clear() {
        while (!empty()) {
            pop();
        }
    }

private:
    static constexpr std::uint32_t absent = ~std::uint32_t{0};
    static constexpr std::uint32_t last = absent - 1;
    std::vector<std::uint32_t> next_;
    std::uint32_t head_ = last;
    std::uint32_t tail_ = last;
};

/// The current domains, none of them empty, and a trail to undo changes with.
class Store {
public:
    /// Every variable that is not free to take any value needs a first look, so all start as changed.
    explicit Store(std::vector<Domain> domains) : domains_(std::move(domains)), changed_(domains_.size()) {
        std::size_t removable = 0;
        for (std::size_t variable = 0; variable < domains_.size(); ++variable) {
            removable += static_cast<std::size_t>(domains_[variable].size());
            changed_.push(variable);
        }
        trail_.resize(removable); // each entry removes a value, so the trail never grows past this
    }

    [[nodiscard]] std::size_t size() const { return domains_.size(); }
    Domain operator[](VariableId variable) const { return domains_[index(variable)]; }

    /// The one way to change a domain. Returns false, and changes nothing, if it would leave no value.
    [[nodiscard]] bool narrow(VariableId variable, Domain keep) {
        const Domain before = domains_[index(variable)];
        if (before.within(keep)) {
            return true;
        }
        if (!before.meets(keep)) {
            emptied_ = variable;
            return false;
        }
        trail_[trail_size_++] = {.variable = variable, .before = before};
        domains_[index(variable)] = before & keep;
        changed_.push(index(variable));
        return true;
    }

    /// The variable that the last failed `narrow` would have emptied.
    [[nodiscard]] VariableId emptied() const { return emptied_; }
    WorkQueue& changed() { return changed_; }

    [[nodiscard]] std::size_t trail_capacity() const { return trail_.size(); }
    [[nodiscard]] std::size_t mark() const { return trail_size_; }
    void undo(std::size_t mark) {
        while (trail_size_ > mark) {
            const Change& change = trail_[--trail_size_];
            domains_[index(change.variable)] = change.before;
        }
    }

private:
    struct Change {
        VariableId variable{};
        Domain before;
    };

    std::vector<Domain> domains_;
    WorkQueue changed_;
    std::vector<Change> trail_;
    std::size_t trail_size_ = 0;
    VariableId emptied_{};
};

} // namespace cluegrid::search

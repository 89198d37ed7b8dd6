#include "reason/clue_rule.hpp"

#include <algorithm>

namespace cluegrid::reason {
namespace {

using search::Truth;

constexpr std::size_t most_tries = 20'000;

constexpr std::uint64_t bit(std::size_t position) { return std::uint64_t{1} << position; }

Mark opposite(Mark mark) { return {.a = mark.a, .b = mark.b, .same = !mark.same}; }

} // namespace

ClueRule::ClueRule(std::size_t clue, LocalClue local, Shape shape)
    : clue_(clue), local_(std::move(local)), shape_(shape), blank_(ranks().size()), way_(ranks().size()) {
    for (std::size_t rank = 0; rank < blank_.size(); ++rank) {
        const auto [item, frame] = ranks()[rank];
        blank_[rank].values = shape.category(item) == frame ? Domain::only(shape.index(item)) : shape.all();
        for (std::size_t earlier = 0; earlier < rank; ++earlier) {
            if (ranks()[earlier].frame == frame && shape.category(ranks()[earlier].item) == shape.category(item)) {
                blank_[rank].differ |= bit(earlier);
            }
        }
    }
}

/// Whether the board has a cell for the two ranks being equal, other than among their values.
bool ClueRule::comparable(std::size_t later, std::size_t earlier) const {
    const auto [a, frame] = ranks()[later];
    const ItemId b = ranks()[earlier].item;
    return ranks()[earlier].frame == frame && shape_.category(a) != shape_.category(b) && shape_.category(a) != frame &&
           shape_.category(b) != frame;
}

void ClueRule::learn(Knowledge& knowledge, Mark mark) const {
    for (const auto& [near, far] : {std::pair(mark.a, mark.b), std::pair(mark.b, mark.a)}) {
        for (std::size_t rank = 0; rank < knowledge.size(); ++rank) {
            if (const ItemId item = ranks()[rank].item; item == near) {
                relate(knowledge, rank, far, mark.same);
            } else if (mark.same && shape_.category(item) == shape_.category(near)) {
                relate(knowledge, rank, far, false);
            }
        }
    }
}

/// The rank's item is with `partner`, or apart from it.
void ClueRule::relate(Knowledge& knowledge, std::size_t rank, ItemId partner, bool together) const {
    if (ranks()[rank].frame == shape_.category(partner)) {
        const Domain value = Domain::only(shape_.index(partner));
        knowledge[rank].values &= together ? value : ~value;
    }
    for (std::size_t other = 0; other < knowledge.size(); ++other) {
        const auto [earlier, later] = std::minmax(rank, other);
        if (ranks()[other].item == partner && comparable(later, earlier)) {
            (together ? knowledge[later].equal : knowledge[later].differ) |= bit(earlier);
        }
    }
}

void ClueRule::read_board(const Board& board) {
    known_ = blank_;
    for (std::size_t rank = 0; rank < known_.size(); ++rank) {
        const auto [item, frame] = ranks()[rank];
        known_[rank].values = board.options(item, frame);
        for (std::size_t earlier = 0; earlier < rank; ++earlier) {
            if (comparable(rank, earlier)) {
                const ItemId other = ranks()[earlier].item;
                known_[rank].equal |= board.has({.a = item, .b = other, .same = true}) ? bit(earlier) : 0;
                known_[rank].differ |= board.has({.a = item, .b = other, .same = false}) ? bit(earlier) : 0;
            }
        }
    }
}

ClueRule::Found ClueRule::find_way(const Knowledge& knowledge, bool with_clue) {
    tries_left_ = most_tries;
    return extend(knowledge, 0, with_clue);
}

ClueRule::Found ClueRule::extend(const Knowledge& knowledge, std::size_t known, bool clue_is_open) {
    const Truth truth = clue_is_open ? local_.truth(way_, known) : Truth::yes;
    if (truth == Truth::no) {
        return Found::none;
    }
    if (known == knowledge.size()) {
        return Found::way;
    }
    Domain values = knowledge[known].values;
    for (const int earlier : Domain(knowledge[known].equal)) {
        values &= Domain::only(way_[earlier]);
    }
    for (const int earlier : Domain(knowledge[known].differ)) {
        values &= ~Domain::only(way_[earlier]);
    }
    for (const int value : values) {
        if (tries_left_ == 0) {
            return Found::gave_up;
        }
        --tries_left_;
        way_[known] = static_cast<std::uint8_t>(value);
        if (const Found found = extend(knowledge, known + 1, truth != Truth::yes); found != Found::none) {
            return found;
        }
    }
    return Found::none;
}

ClueRule::Found ClueRule::find_way_with(Mark mark, bool with_clue) {
    trial_ = known_;
    learn(trial_, mark);
    return find_way(trial_, with_clue);
}

void ClueRule::note_way() {
    for (std::size_t rank = 0; rank < way_.size(); ++rank) {
        seen_[rank].values |= Domain::only(way_[rank]);
        for (std::size_t earlier = 0; earlier < rank; ++earlier) {
            (way_[rank] == way_[earlier] ? seen_[rank].equal : seen_[rank].differ) |= bit(earlier);
        }
    }
}

bool ClueRule::rules_out(Mark mark) {
    const Found found = find_way_with(mark, true);
    if (found == Found::way) {
        note_way();
    }
    return found == Found::none;
}

/// What the board rules out without the clue is left to the technique that it belongs to.
bool ClueRule::needs_clue(Mark ruled_out) { return find_way_with(ruled_out, false) != Found::none; }

void ClueRule::try_values(std::size_t rank, std::vector<Mark>& marks) {
    const auto [item, frame] = ranks()[rank];
    const std::size_t first = marks.size();
    Domain left = known_[rank].values;
    for (const int value : known_[rank].values) {
        const Mark tick{.a = item, .b = shape_.item(frame, value), .same = true};
        if (!seen_[rank].values.contains(value) && rules_out(tick)) {
            left &= ~Domain::only(value);
            if (needs_clue(tick)) {
                marks.push_back(opposite(tick));
            }
        }
    }
    if (marks.size() > first && left.size() == 1) {
        marks.resize(first);
        marks.push_back({.a = item, .b = shape_.item(frame, left.min()), .same = true});
    }
}

void ClueRule::try_pair(const Board& board, std::size_t later, std::size_t earlier, std::vector<Mark>& marks) {
    const Mark tick{.a = ranks()[earlier].item, .b = ranks()[later].item, .same = true};
    if (board.has(tick) || board.has(opposite(tick))) {
        return;
    }
    if ((seen_[later].equal & bit(earlier)) == 0 && rules_out(tick) && needs_clue(tick)) {
        marks.push_back(opposite(tick));
    } else if ((seen_[later].differ & bit(earlier)) == 0 && rules_out(opposite(tick)) && needs_clue(opposite(tick))) {
        marks.push_back(tick);
    }
}

bool ClueRule::apply(const Board& board, std::vector<Mark>& marks) {
    read_board(board);
    if (const Found found = find_way(known_, true); found != Found::way) {
        return found == Found::gave_up || find_way(known_, false) == Found::none;
    }
    seen_.assign(known_.size(), {});
    note_way();
    for (std::size_t rank = 0; rank < known_.size(); ++rank) {
        try_values(rank, marks);
        for (std::size_t earlier = 0; earlier < rank; ++earlier) {
            if (comparable(rank, earlier)) {
                try_pair(board, rank, earlier, marks);
            }
        }
    }
    return true;
}

bool ClueRule::follows(std::span<const Mark> premises, std::span<const Mark> marks) {
    known_ = blank_;
    for (const Mark premise : premises) {
        learn(known_, premise);
    }
    if (marks.empty()) {
        return find_way(known_, true) == Found::none;
    }
    return std::ranges::all_of(marks, [&](Mark mark) { return find_way_with(opposite(mark), true) == Found::none; });
}

std::vector<Board::Time> ClueRule::premises(const Board& board, Board::Time time, std::span<const Mark> marks) {
    std::vector<Board::Time> times;
    const auto consider = [&](ItemId a, ItemId b) {
        if (board.had({.a = a, .b = b, .same = false}, time)) {
            times.push_back(board.why_apart(a, b, time));
        }
    };
    for (std::size_t rank = 0; rank < ranks().size(); ++rank) {
        const auto [item, frame] = ranks()[rank];
        for (const int value : shape_.category(item) == frame ? Domain() : shape_.all()) {
            consider(item, shape_.item(frame, value));
        }
        for (std::size_t earlier = 0; earlier < rank; ++earlier) {
            if (const Mark tick{.a = item, .b = ranks()[earlier].item, .same = true}; comparable(rank, earlier)) {
                board.had(tick, time) ? times.push_back(board.time_of(tick)) : consider(tick.a, tick.b);
            }
        }
    }
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());

    // The latest go first, as they took the most work to find.
    std::vector<Mark> others;
    for (std::size_t position = times.size(); position-- > 0;) {
        others.clear();
        for (const Board::Time other : times) {
            if (other != times[position]) {
                others.push_back(board.entries()[other]);
            }
        }
        if (follows(others, marks)) {
            times.erase(times.begin() + static_cast<std::ptrdiff_t>(position));
        }
    }
    return times;
}

} // namespace cluegrid::reason

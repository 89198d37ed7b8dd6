#include "reason/deducer.hpp"

#include <algorithm>

namespace cluegrid::reason {

Deducer::Deducer(const model::Model& grid, const search::Formulas& clues, model::Budget& budget)
    : budget_(&budget), shape_(grid), board_(shape_), rules_about_(shape_.items()),
      single_lines_(std::size_t{shape_.items()} * shape_.categories), moved_items_(shape_.items()),
      stale_items_(shape_.items()), stale_lines_(std::size_t{shape_.items()} * shape_.categories),
      stale_blocks_(std::size_t{shape_.categories} * shape_.categories) {
    for (std::size_t clue = 0; clue < clues.size(); ++clue) {
        search::need_budget(budget);
        for (const model::Formula& part : conjuncts_of(*clues[clue])) {
            for (const ItemId frame : LocalClue::useful_frames(grid, part)) {
                if (LocalClue local(grid, part, frame); local.ranks().size() <= ClueRule::most_ranks) {
                    for (const LocalClue::Rank rank : local.ranks()) {
                        rules_about_[rank.item].push_back(rules_.size());
                    }
                    rules_.emplace_back(clue, std::move(local), shape_);
                }
            }
        }
    }
    stale_rules_ = search::WorkQueue(rules_.size());
    restart(std::vector(clues.size(), true));
}

void Deducer::restart(const std::vector<bool>& in_use) {
    in_use_ = in_use;
    take_back(0);
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        if (in_use_[rules_[rule].clue()]) {
            stale_rules_.push(rule);
        }
    }
    for (ItemId category = 1; shape_.rows == 1 && category < shape_.categories; ++category) {
        single_lines_.push(category);
    }
}

void Deducer::take_back(std::size_t moves) {
    if (moves < moves_.size()) {
        board_.erase_from(moves_[moves].start);
        moves_.resize(moves);
    }
    noticed_ = board_.now();
    contradicted_ = false;
    for (search::WorkQueue* queue :
         {&stale_rules_, &single_lines_, &moved_items_, &stale_items_, &stale_lines_, &stale_blocks_}) {
        queue->clear();
    }
}

bool Deducer::solved() const {
    for (ItemId item = shape_.rows; item < shape_.items(); ++item) {
        if (board_.ticks(item, 0).empty()) {
            return false;
        }
    }
    return !contradicted_;
}

void Deducer::give(Mark mark) {
    marks_.assign(1, mark);
    make({.given = true});
}

void Deducer::saturate(Technique hardest, bool only_until_solved) {
    constexpr std::size_t moves_between_checks = 64;
    // People fill in rows, so what bears on those is carried first. It makes the explanation much shorter.
    while (!contradicted_ &&
           (apply_clue() || take_last_option() || carry(moved_items_, 1) || carry(stale_items_, shape_.categories) ||
            (hardest >= Technique::exclusion && exclude()) || (hardest >= Technique::pigeonhole && pigeonhole()))) {
        if (moves_.size() % moves_between_checks == 0) {
            search::need_budget(*budget_);
            if (only_until_solved && solved()) {
                return;
            }
        }
    }
}

/// Writes `marks_`, if there are any.
bool Deducer::make(Move move) {
    if (marks_.empty()) {
        return false;
    }
    move.start = board_.now();
    moves_.push_back(move);
    for (const Mark mark : marks_) {
        board_.write(mark);
    }
    marks_.clear();
    notice_new_entries();
    return true;
}

void Deducer::notice_new_entries() {
    for (; noticed_ < board_.now() && !contradicted_; ++noticed_) {
        const Mark mark = board_.entries()[noticed_];
        notice(mark.a, mark.b);
        notice(mark.b, mark.a);
    }
}

void Deducer::notice(ItemId item, ItemId other) {
    const ItemId category = shape_.category(other);
    const Domain options = board_.options(item, category);
    if (options.empty() && !contradicted_) {
        contradicted_ = true;
        moves_.push_back({.technique = Technique::last_option, .start = board_.now(), .item = item, .other = category});
    }
    const std::size_t line = (std::size_t{item} * shape_.categories) + category;
    if (options.fixed()) {
        single_lines_.push(line);
    }
    stale_lines_.push(line);
    stale_items_.push(item);
    if (category == 0 || options.fixed()) {
        moved_items_.push(item);
    }
    stale_blocks_.push((std::size_t{shape_.category(item)} * shape_.categories) + category);
    for (const std::size_t position : rules_about_[item]) {
        const ClueRule& rule = rules_[position];
        if (in_use_[rule.clue()] && std::ranges::any_of(rule.ranks(), [&](LocalClue::Rank rank) {
                return rank.frame == category || rank.item == other;
            })) {
            stale_rules_.push(position);
        }
    }
}

bool Deducer::apply_clue() {
    while (!stale_rules_.empty()) {
        const Move move{.start = board_.now(), .rule = stale_rules_.pop()};
        if (rules_[move.rule].ranks().size() > 3) {
            search::need_budget(*budget_);
        }
        if (!rules_[move.rule].apply(board_, marks_)) {
            contradicted_ = true;
            moves_.push_back(move);
            return true;
        }
        if (make(move)) {
            return true;
        }
    }
    return false;
}

bool Deducer::take_last_option() {
    while (!single_lines_.empty()) {
        const auto line = static_cast<ItemId>(single_lines_.pop());
        const ItemId item = line / shape_.categories;
        const ItemId category = line % shape_.categories;
        if (board_.ticks(item, category).empty()) {
            marks_.push_back(
                {.a = item, .b = shape_.item(category, board_.options(item, category).min()), .same = true});
            return make({.technique = Technique::last_option, .item = item, .other = category});
        }
    }
    return false;
}

/// Carries only what is known about the first `categories`.
bool Deducer::carry(search::WorkQueue& items, ItemId categories) {
    while (!items.empty()) {
        const auto item = static_cast<ItemId>(items.pop());
        for (ItemId category = 0; category < shape_.categories; ++category) {
            const Domain partner = board_.ticks(item, category);
            if (!partner.empty() && carry_between(shape_.item(category, partner.min()), item, categories)) {
                items.push(item);
                return true;
            }
        }
    }
    return false;
}

bool Deducer::carry_between(ItemId to, ItemId from, ItemId categories) {
    for (ItemId category = 0; category < categories; ++category) {
        if (category == shape_.category(to) || category == shape_.category(from)) {
            continue;
        }
        const Domain ticks = board_.ticks(from, category);
        const Domain news = ticks.empty() ? board_.options(to, category) & ~board_.options(from, category)
                                          : ticks & ~board_.ticks(to, category);
        for (const int value : news) {
            marks_.push_back({.a = to, .b = shape_.item(category, value), .same = !ticks.empty()});
        }
    }
    return make({.technique = Technique::carry, .item = to, .other = from});
}

bool Deducer::exclude() {
    while (!stale_lines_.empty()) {
        const auto line = static_cast<ItemId>(stale_lines_.pop());
        const ItemId item = line / shape_.categories;
        const ItemId frame = line % shape_.categories;
        const Domain ours = board_.options(item, frame);
        for (ItemId category = 0; category < shape_.categories && !ours.fixed(); ++category) {
            if (category == frame || category == shape_.category(item)) {
                continue;
            }
            for (const int value : board_.options(item, category)) {
                if (const ItemId other = shape_.item(category, value); !board_.options(other, frame).meets(ours)) {
                    marks_.push_back({.a = item, .b = other, .same = false});
                }
            }
        }
        if (make({.technique = Technique::exclusion, .item = item, .other = frame})) {
            return true;
        }
    }
    return false;
}

bool Deducer::pigeonhole() {
    // A larger set has a smaller one as its mirror image, up to nine rows.
    const int largest = std::min(4, static_cast<int>(shape_.rows) / 2);
    while (!stale_blocks_.empty()) {
        const auto block = static_cast<ItemId>(stale_blocks_.pop());
        const Move empty{.technique = Technique::pigeonhole,
                         .item = shape_.item(block / shape_.categories, 0),
                         .other = block % shape_.categories};
        for (int size = 2; size <= largest; ++size) {
            if (grow_pigeonhole(empty, 0, size)) {
                return true;
            }
        }
    }
    return false;
}

bool Deducer::grow_pigeonhole(Move move, int next, int size) {
    if (move.members.size() == size) {
        for (const int outsider : shape_.all() & ~move.members) {
            for (const int place : board_.options(move.item + outsider, move.other) & move.places) {
                marks_.push_back({.a = move.item + outsider, .b = shape_.item(move.other, place), .same = false});
            }
        }
        return make(move);
    }
    for (const int member : shape_.all() & ~Domain::below(next)) {
        const Domain options = board_.options(move.item + member, move.other);
        Move larger = move;
        larger.members |= Domain::only(member);
        larger.places |= options;
        if (!options.fixed() && larger.places.size() <= size && grow_pigeonhole(larger, member + 1, size)) {
            return true;
        }
    }
    return false;
}

} // namespace cluegrid::reason

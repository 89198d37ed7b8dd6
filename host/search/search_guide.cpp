#include "search/search_guide.hpp"

#include "search/solver.hpp"

#include <algorithm>
#include <ranges>

namespace cluegrid::search {
namespace {

/// Most puzzles have few solutions, and then a list of them answers every question. Otherwise it
/// searches under the choices made so far, unless the solution that it found last will do.
class SearchGuide final : public model::Guide {
public:
    SearchGuide(model::Model model, Engine engine, std::function<bool()> stopped)
        : model_(std::move(model)), formulas_(all_clues(model_)), budget_(std::nullopt, std::move(stopped)),
          search_(make_solver(model_, formulas_, budget_, engine)) {
        constexpr std::size_t few = 32;
        while (known_.size() < few && search_->next()) {
            const model::Assignment solution = search_->solution();
            known_.emplace_back(solution.begin(), solution.end());
        }
        all_known_ = search_->exhausted();
        if (!all_known_ && !known_.empty()) {
            known_.resize(1);
        }
    }

    bool admits(std::size_t depth, model::VariableId variable, int value) override {
        choices_.resize(std::min(depth, choices_.size()));
        choices_.push_back({.variable = variable, .values = model::Domain::only(value)});
        if (std::ranges::any_of(known_, [&](const auto& solution) { return fits(solution); })) {
            return true;
        }
        if (all_known_ || known_.empty()) {
            return false;
        }
        search_->restart(choices_);
        if (!search_->next()) {
            return false;
        }
        std::ranges::copy(search_->solution(), known_.front().begin());
        return true;
    }

private:
    [[nodiscard]] bool fits(model::Assignment solution) const {
        return std::ranges::all_of(choices_ | std::views::reverse, [&](const model::Within& choice) {
            return choice.values.contains(solution[index(choice.variable)]);
        });
    }

    model::Model model_;
    std::vector<const model::Formula*> formulas_;
    model::Budget budget_;
    std::unique_ptr<Solver> search_;
    std::vector<std::vector<std::uint8_t>> known_;
    bool all_known_ = false;
    std::vector<model::Within> choices_;
};

} // namespace

std::unique_ptr<model::Guide> make_guide(model::Model model, Engine engine, std::function<bool()> stopped) {
    return std::make_unique<SearchGuide>(std::move(model), engine, std::move(stopped));
}

} // namespace cluegrid::search

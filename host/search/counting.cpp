#include "search/counting.hpp"

#include "search/native_search.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <future>
#include <limits>
#include <numeric>
#include <utility>

namespace cluegrid::search {
namespace {

using model::Integer;
using model::Model;
using model::Within;

/// Some categories that clues connect, with those clues. What is not theirs is fixed, and in no permutation.
struct Part {
    Model model;
    Formulas formulas;
};

struct Factors {
    std::deque<Part> parts;
    Integer free_orders = 1;
};

class Splitter {
public:
    explicit Splitter(const Model& grid)
        : grid_(&grid), rows_(grid.permutations.front().size()), leader_(grid.permutations.size()),
          mentioned_(grid.domains.size()) {
        std::iota(leader_.begin(), leader_.end(), 0);
        std::ranges::transform(grid.clues, std::back_inserter(homes_),
                               [&](const auto& clue) { return connect(clue.formula); });
    }

    Factors split() {
        Factors factors;
        for (std::size_t category = 0; category < leader_.size(); ++category) {
            if (leader_[category] == category) {
                factors.parts.push_back(part_of(category, factors.free_orders));
            }
        }
        return factors;
    }

private:
    /// Returns one of the clue's categories; the first only if it is about nothing else.
    std::size_t connect(const model::Formula& formula) {
        std::vector<VariableId> variables;
        collect_variables(formula, variables);
        std::size_t home = 0;
        for (std::size_t position = 0; position < variables.size(); ++position) {
            const VariableId variable = variables[position];
            const bool is_new = !mentioned_[index(variable)];
            mentioned_[index(variable)] = true;
            if (const auto lookup = std::ranges::find(grid_->lookups, variable, &model::Lookup::rank);
                lookup != grid_->lookups.end()) {
                const auto& members = grid_->permutations[lookup->permutation];
                variables.push_back(lookup->item);
                variables.insert(variables.end(), members.begin(), is_new ? members.end() : members.begin() + 1);
            } else if (const std::size_t category = index(variable) / rows_; category != 0) {
                home = home == 0 ? category : home;
                std::ranges::replace(leader_, std::size_t{leader_[category]}, std::size_t{leader_[home]});
            }
        }
        return home;
    }

    Part part_of(std::size_t leader, Integer& free_orders) const {
        Part part{.model = {.domains = grid_->domains, .permutations = grid_->permutations, .tables = grid_->tables}};
        for (std::size_t category = 1; category < leader_.size(); ++category) {
            auto& members = part.model.permutations[category];
            const bool own = leader_[category] == leader;
            const auto is_free = [&](VariableId item) { return !own || !mentioned_[index(item)]; };
            const auto free = std::ranges::count_if(members, is_free);
            if (own && free < 2) {
                continue;
            }
            for (std::int64_t factor = 2; own && factor <= free; ++factor) {
                free_orders = free_orders * factor;
            }
            for (const VariableId item : members) {
                part.model.domains[index(item)] &= is_free(item) ? Domain::only(0) : Domain::all();
            }
            std::erase_if(members, is_free);
        }
        for (const model::Lookup& lookup : grid_->lookups) {
            if (mentioned_[index(lookup.rank)] && leader_[lookup.permutation] == leader) {
                part.model.lookups.push_back(lookup);
            } else {
                part.model.domains[index(lookup.rank)] = Domain::only(0);
            }
        }
        for (std::size_t clue = 0; clue < homes_.size(); ++clue) {
            if (leader_[homes_[clue]] == leader) {
                part.formulas.push_back(&grid_->clues[clue].formula);
            }
        }
        return part;
    }

    const Model* grid_;
    std::size_t rows_;
    std::vector<std::size_t> leader_; // of each category's part
    std::vector<bool> mentioned_;
    std::vector<std::size_t> homes_; // a category of each clue
};

using Tell = std::function<void(std::int64_t)>;

/// Stops after `most`. `tell` gets the number found since it was last called.
void enumerate(Solver& search, std::int64_t most, const Tell& tell) {
    constexpr std::int64_t batch = 4096;
    for (std::int64_t found = batch; found == batch && most > 0; most -= batch) {
        for (found = 0; found < batch && search.next(); ++found) {
        }
        tell(found);
    }
}

/// Every way to give values to the part's first few open variables.
std::vector<std::vector<Within>> shares_of(const Model& model, std::size_t wanted) {
    std::vector<std::vector<Within>> shares(1);
    for (std::size_t variable = 0; variable < model.domains.size() && shares.size() < wanted; ++variable) {
        std::vector<std::vector<Within>> finer;
        for (const auto& share : shares) {
            for (const int value : model.domains[variable]) {
                finer.emplace_back(share).push_back(
                    {.variable = model::variable_at(variable), .values = Domain::only(value)});
            }
        }
        shares = std::move(finer);
    }
    return shares;
}

void enumerate_in_parallel(const Part& part, std::size_t jobs, model::Budget& budget, const Tell& tell) {
    constexpr std::size_t shares_per_job = 200; // most are empty, and the rest uneven
    const auto shares = shares_of(part.model, jobs * shares_per_job);
    std::atomic<std::size_t> next_share = 0;
    std::atomic<std::int64_t> untold = 0;
    std::atomic<bool> stop = false;
    const auto work = [&] {
        model::Budget own(std::nullopt, [&] { return stop.load(); });
        NativeSearch search(part.model, part.formulas, own);
        for (std::size_t share = next_share++; share < shares.size() && !stop; share = next_share++) {
            search.restart(shares[share]);
            enumerate(search, std::numeric_limits<std::int64_t>::max(), [&](std::int64_t found) { untold += found; });
        }
    };
    std::vector<std::future<void>> workers;
    workers.reserve(jobs);
    const std::unique_ptr<std::atomic<bool>, void (*)(std::atomic<bool>*)> stop_on_leaving(
        &stop, [](auto* flag) { *flag = true; });
    for (std::size_t job = 0; job < jobs; ++job) {
        workers.push_back(std::async(std::launch::async, work));
    }
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(model::Budget::poll_interval) != std::future_status::ready) {
            stop = budget.spent();
            tell(untold.exchange(0));
        }
        worker.get();
    }
    tell(untold);
}

} // namespace

Integer count_solutions(const Model& grid, std::size_t jobs, model::Budget& budget,
                        const std::function<void(const Integer&)>& so_far) {
    const Factors factors = Splitter(grid).split();
    std::vector<std::unique_ptr<Solver>> searches;
    for (const Part& part : factors.parts) { // one solution of each first, so that a partial product is a bound
        if (!searches.emplace_back(make_solver(part.model, part.formulas, budget, Engine::native, jobs))->next()) {
            return 0;
        }
    }
    Integer total = factors.free_orders;
    for (std::size_t position = 0; position < searches.size(); ++position) {
        std::int64_t count = 1;
        const Tell tell = [&](std::int64_t found) { so_far(total * (count += found)); };
        constexpr std::int64_t short_count = 1 << 16;
        enumerate(*searches[position], jobs > 1 ? short_count : std::numeric_limits<std::int64_t>::max(), tell);
        if (!searches[position]->exhausted() && budget.ending() == Ending::running) {
            const std::int64_t known = std::exchange(count, 0);
            enumerate_in_parallel(factors.parts[position], jobs, budget, tell);
            count = std::max(count, known);
        }
        total = total * count;
    }
    return total;
}

} // namespace cluegrid::search

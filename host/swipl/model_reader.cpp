#include "swipl/model_reader.hpp"

#include "swipl/terms.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace cluegrid::swipl {
namespace {

using model::Comparison;
using model::Expression;
using model::Formula;
using model::Offsets;

model::Integer read_integer(Ref term) {
    std::int64_t value = 0;
    return PL_get_int64(term.handle(), &value) != 0 ? value : model::Integer::from_digits(term.text());
}

int read_small(Ref term) { return static_cast<int>(term.to_integer()); }

model::Domain read_domain(Ref values) {
    model::Domain domain;
    values.for_each([&](Ref value) { domain |= model::Domain::only(read_small(value)); });
    return domain;
}

std::vector<model::Integer> read_table(Ref values) {
    std::vector<model::Integer> table;
    values.for_each([&](Ref value) { table.push_back(read_integer(value)); });
    return table;
}

Term read_ground(Ref term) { return TermReader(std::numeric_limits<std::size_t>::max()).read(term); }

template <class Value, std::size_t Size>
Value named(const std::array<std::pair<std::string_view, Value>, Size>& table, std::string_view name) {
    for (const auto& [key, value] : table) {
        if (key == name) {
            return value;
        }
    }
    throw std::logic_error("the model has an unknown part: " + std::string(name));
}

class FormulaReader {
public:
    explicit FormulaReader(model::Model& model) : model_(&model) {}

    Formula formula(Ref term) {
        const std::string_view name = term.name();
        if (name == "gap") {
            return {model::Gap{.from = place(term.arg(1)), .to = place(term.arg(2)), .offsets = offsets(term.arg(3))}};
        }
        if (name == "at") {
            return {
                model::Within{.variable = place(term.arg(1)), .values = model::Domain::only(read_small(term.arg(2)))}};
        }
        if (name == "within") {
            return {model::Within{.variable = place(term.arg(1)), .values = read_domain(term.arg(2))}};
        }
        if (name == "tally") {
            model::Tally tally{.at_least = read_small(term.arg(1)), .at_most = read_small(term.arg(2))};
            term.arg(3).for_each([&](Ref part) { tally.parts.push_back(formula(part)); });
            return {std::move(tally)};
        }
        using Kind = Comparison::Kind;
        constexpr auto kinds = std::to_array<std::pair<std::string_view, Kind>>(
            {{"zero", Kind::zero}, {"nonzero", Kind::nonzero}, {"positive", Kind::positive}});
        return {Comparison{.kind = named(kinds, name), .expression = expression(term.arg(1))}};
    }

private:
    model::VariableId place(Ref term) {
        return term.is_integer() ? model::variable_at(term.to_size())
                                 : rank_variable(*model_, term.arg(1).to_size(), place(term.arg(2)));
    }

    /// A table is given by its number, or in full.
    std::size_t table(Ref term) {
        if (term.is_integer()) {
            return term.to_size();
        }
        auto& tables = model_->tables;
        auto values = read_table(term);
        const auto position = static_cast<std::size_t>(std::ranges::find(tables, values) - tables.begin());
        if (position == tables.size()) {
            tables.push_back(std::move(values));
        }
        return position;
    }

    static Offsets offsets(Ref ranges) {
        Offsets offsets;
        ranges.for_each([&](Ref range) {
            offsets = offsets | Offsets::between(read_small(range.arg(1)), read_small(range.arg(2)));
        });
        return offsets;
    }

    Expression expression(Ref term) {
        using Kind = Expression::Kind;
        if (term.is_integer()) {
            return {.constant = read_integer(term)};
        }
        if (term.name() == "value") {
            return {.kind = Kind::value, .variable = place(term.arg(2)), .table = table(term.arg(1))};
        }
        static constexpr auto kinds = std::to_array<std::pair<std::string_view, Kind>>({{"negate", Kind::negate},
                                                                                        {"abs", Kind::absolute},
                                                                                        {"+", Kind::add},
                                                                                        {"-", Kind::subtract},
                                                                                        {"*", Kind::multiply},
                                                                                        {"//", Kind::quotient},
                                                                                        {"mod", Kind::modulo},
                                                                                        {"min", Kind::minimum},
                                                                                        {"max", Kind::maximum}});
        Expression result{.kind = named(kinds, term.name())};
        result.operands.reserve(term.arity());
        for (std::size_t position = 1; position <= term.arity(); ++position) {
            result.operands.push_back(expression(term.arg(position)));
        }
        return result;
    }

    model::Model* model_;
};

} // namespace

model::Model read_model(Ref term) {
    model::Model model;
    term.arg(1).for_each([&](Ref values) { model.domains.push_back(read_domain(values)); });
    term.arg(2).for_each([&](Ref members) {
        auto& permutation = model.permutations.emplace_back();
        members.for_each([&](Ref member) { permutation.push_back(model::variable_at(member.to_size())); });
    });
    FormulaReader reader(model);
    term.arg(3).for_each([&](Ref formula) {
        model::Clue clue{.formula = reader.formula(formula)};
        model.clues.push_back(std::move(clue));
    });
    return model;
}

model::GridPuzzle read_grid_puzzle(Ref term, const Sources& sources) {
    std::vector<Category> categories;
    std::vector<std::vector<model::Integer>> tables;
    term.arg(2).for_each([&](Ref category) {
        categories.push_back({.name = category.arg(1).text()});
        category.arg(2).for_each([&](Ref item) { categories.back().items.push_back(read_ground(item)); });
        tables.push_back(read_table(category.arg(3)));
    });

    model::GridPuzzle puzzle{.title = term.arg(1).text(),
                             .model = model::blank_grid(categories.front().items.size(), categories.size())};
    puzzle.categories = std::make_shared<const std::vector<Category>>(std::move(categories));
    puzzle.model.tables = std::move(tables);

    FormulaReader reader(puzzle.model);
    term.arg(3).for_each([&](Ref clue) {
        model::Clue read{.id = read_ground(clue.arg(1)),
                         .text = clue.arg(2).text(),
                         .written = read_ground(clue.arg(5)),
                         .file = sources.main().name(),
                         .formula = reader.formula(clue.arg(4))};
        if (const Ref where = clue.arg(3); where.name() == "place") {
            read.file = where.arg(1).text();
            const auto [line, column] = sources.find(read.file)->position_of(where.arg(2).to_size());
            read.line = line;
            read.column = column;
            read.start = where.arg(2).to_size();
            read.end = where.arg(3).to_size();
        }
        puzzle.model.clues.push_back(std::move(read));
    });
    term.arg(4).for_each([&](Ref question) {
        puzzle.questions.push_back({.text = question.arg(1).text(),
                                    .category = question.arg(2).to_size(),
                                    .item = model::variable_at(question.arg(3).to_size())});
    });
    return puzzle;
}

} // namespace cluegrid::swipl

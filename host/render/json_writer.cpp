#include "model/overloaded.hpp"
#include "render/term_text.hpp"
#include "render/writer.hpp"

#include <cmath>
#include <fmt/core.h>
#include <gmpxx.h>
#include <utility>

// Written by hand, since JSON libraries want the whole document in memory and have no big integers.

namespace cluegrid::render {
namespace {

void append_string(std::string& json, std::string_view text) {
    json += '"';
    for (const char character : text) {
        if (character == '"' || character == '\\') {
            json += {'\\', character};
        } else if (character == '\n') {
            json += "\\n";
        } else if (static_cast<unsigned char>(character) < ' ') {
            json += fmt::format("\\u{:04x}", static_cast<int>(character));
        } else {
            json += character;
        }
    }
    json += '"';
}

std::string quote(std::string_view text) {
    std::string json;
    append_string(json, text);
    return json;
}

template <class Items, class Append> void append_array(std::string& json, const Items& items, Append append) {
    json += '[';
    for (const char* separator = ""; const auto& item : items) {
        json += std::exchange(separator, ", ");
        append(json, item);
    }
    json += ']';
}

std::string real_json(double value) {
    return std::isfinite(value) ? float_text(value) : quote(std::isnan(value) ? "nan" : fmt::format("{}", value));
}

double nearest_double(const Rational& rational) {
    constexpr mp_bitcnt_t precision = 256;
    constexpr std::size_t digits = 40;
    const mpf_class value(mpq_class(rational.numerator + '/' + rational.denominator), precision);
    mp_exp_t exponent = 0;
    const std::string mantissa = value.get_str(exponent, 10, digits);
    const auto shift = exponent - std::ssize(mantissa) + (mantissa.starts_with('-') ? 1 : 0);
    return std::strtod(fmt::format("{}e{}", mantissa, shift).c_str(), nullptr); // get_d would truncate
}

void append_term(std::string& json, const Term& term);

void append_partial_list(std::string& json, const std::vector<Term>& items_and_tail) {
    for (const Term& part : items_and_tail) {
        const bool is_tail = &part == &items_and_tail.back();
        json += is_tail ? "" : R"({"functor": "[|]", "args": [)";
        append_term(json, part);
        json += is_tail ? "" : ", ";
    }
    for (std::size_t cell = 1; cell < items_and_tail.size(); ++cell) {
        json += "]}";
    }
}

void append_term(std::string& json, const Term& term) {
    model::match(
        term.value, [&](const Atom& atom) { append_string(json, atom.name); },
        [&](const String& string) { append_string(json, string.text); },
        [&](std::int64_t integer) { json += std::to_string(integer); },
        [&](const BigInteger& big) { json += big.digits; },
        [&](const Rational& rational) { json += real_json(nearest_double(rational)); },
        [&](double real) { json += real_json(real); },
        [&](Variable variable) { json += R"({"var": ")" + name_of(variable) + "\"}"; },
        [&](const List& list) { append_array(json, list.items, append_term); },
        [&](const PartialList& list) { append_partial_list(json, list.items_and_tail); },
        [&](const Compound& compound) {
            json += R"({"functor": )";
            append_string(json, compound.functor);
            json += R"(, "args": )";
            append_array(json, compound.args, append_term);
            json += '}';
        });
}

void append_question(std::string& json, const Question& question) {
    json += fmt::format(R"({{"text": {}, "values": )", quote(question.text));
    append_array(json, question.values, append_term);
    json += '}';
}

void append_diagnostic(std::string& json, const Diagnostic& diagnostic) {
    const auto position = [](std::size_t number) { return number == 0 ? "null" : std::to_string(number); };
    json += fmt::format(R"({{"severity": "{}", "file": {}, "line": {}, "column": {}, "message": {}}})",
                        to_string(diagnostic.severity), quote(diagnostic.file), position(diagnostic.line),
                        position(diagnostic.column), quote(diagnostic.message));
}

class JsonWriter final : public Writer {
public:
    using Writer::Writer;

    void begin(const Summary& before) override {
        out() << R"({"file": )" << quote(before.file) << R"(, "solutions": [)";
        for (const Category& category : before.categories) {
            auto& members = members_.emplace_back();
            for (const Term& item : category.items) {
                append_term(members.emplace_back(quote(category.name) + ": "), item);
            }
        }
    }

    void add(const Solution& solution) override {
        json_ = std::exchange(separator_, ", ");
        members_.empty() ? append_bindings(solution) : append_rows(solution.grid);
        out() << json_;
    }

    void end(const Summary& after) override {
        json_ = fmt::format(R"(], "status": "{}", "complete": {}, "ending": "{}", "count": {}, "engine": "{}")",
                            to_string(after.status), after.complete(), to_string(after.ending), after.count.digits(),
                            to_string(after.engine));
        if (!after.title.empty()) {
            json_ += R"(, "title": )" + quote(after.title);
        }
        if (after.goal) {
            json_ += R"(, "goal": )" + quote(*after.goal);
        }
        if (after.goal || !after.output.empty()) {
            json_ += R"(, "output": )" + quote(after.output);
        }
        json_ += R"(, "questions": )";
        append_array(json_, after.questions, append_question);
        json_ += R"(, "diagnostics": )";
        append_array(json_, after.diagnostics, append_diagnostic);
        out() << json_ << "}\n";
    }

private:
    void append_rows(const Grid& grid) {
        json_ += R"({"rows": [)";
        for (std::size_t row = 0; row < grid.rows(); ++row) {
            for (std::size_t column = 0; column < members_.size(); ++column) {
                json_ += column == 0 ? "{" : ", ";
                json_ += members_[column][grid.item_index(row, column)];
            }
            json_ += row + 1 < grid.rows() ? "}, " : "}";
        }
        json_ += "]}";
    }

    void append_bindings(const Solution& solution) {
        json_ += R"({"bindings": {)";
        for (const char* separator = ""; const Binding& binding : solution.bindings) {
            json_ += std::exchange(separator, ", ") + quote(binding.name) + ": ";
            append_term(json_, binding.value);
        }
        json_ += fmt::format(R"(}}, "proofs": {}, "output": )", solution.proofs);
        append_string(json_, solution.output);
        if (!solution.residuals.empty()) {
            json_ += R"(, "residuals": )";
            append_array(json_, solution.residuals, append_term);
        }
        json_ += '}';
    }

    std::vector<std::vector<std::string>> members_; // `"category": item` for every item
    std::string json_;
    const char* separator_ = "";
};

} // namespace

std::unique_ptr<Writer> make_json_writer(std::ostream& out, const ReportOptions& options) {
    return std::make_unique<JsonWriter>(out, options);
}

} // namespace cluegrid::render

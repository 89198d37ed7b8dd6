#include "api/answer_set.hpp"

#include "model/packed_term.hpp"

#include <cctype>
#include <map>

namespace cluegrid::detail {
namespace {

bool is_word_character(char character) {
    return character == '_' || std::isalnum(static_cast<unsigned char>(character)) != 0;
}

bool is_variable_name(std::string_view word) {
    const std::size_t digits = word.starts_with("_G") ? 2 : 1;
    return word.starts_with('_') && word.size() > digits &&
           word.find_first_not_of("0123456789", digits) == std::string_view::npos;
}

/// Prolog names a variable after its address, so one answer can print as `_123` and then as `_456`.
void append_with_variables_renumbered(std::string& key, std::string_view output) {
    std::map<std::string_view, std::size_t> numbers;
    while (!output.empty()) {
        std::size_t length = 1;
        while (is_word_character(output.front()) && length < output.size() && is_word_character(output[length])) {
            ++length;
        }
        const std::string_view word = output.substr(0, length);
        if (is_variable_name(word)) {
            key += '_' + std::to_string(numbers.try_emplace(word, numbers.size()).first->second);
        } else {
            key += word;
        }
        output.remove_prefix(length);
    }
}

} // namespace

bool AnswerSet::add(const Solution& proof, bool keep_output) {
    // Variables are numbered by first appearance, so variants pack to the same bytes.
    key_.clear();
    for (const Binding& binding : proof.bindings) {
        model::pack(binding.value, key_);
    }
    for (const Term& residual : proof.residuals) {
        model::pack(residual, key_);
    }
    if (proof.bindings.empty()) {
        append_with_variables_renumbered(key_, proof.output);
    }
    if (const auto found = by_key_.find(key_); found != by_key_.end()) {
        ++found->second->proofs;
        return false;
    }
    for (std::size_t position = names_.size(); position < proof.bindings.size(); ++position) {
        names_.push_back(proof.bindings[position].name);
    }
    Entry& entry =
        entries_.emplace_back(Entry{.bytes = keep_output && !proof.output.empty() ? key_ + proof.output : key_,
                                    .key_size = key_.size(),
                                    .proofs = 1});
    by_key_.emplace(std::string_view(entry.bytes).substr(0, entry.key_size), &entry);
    return true;
}

Solution AnswerSet::at(std::size_t position) const {
    const Entry& entry = entries_.at(position);
    Solution solution{.proofs = entry.proofs, .output = entry.bytes.substr(entry.key_size)};
    std::string_view key = std::string_view(entry.bytes).substr(0, names_.empty() ? 0 : entry.key_size);
    for (const std::string& name : names_) {
        solution.bindings.push_back({.name = name, .value = model::unpack(key)});
    }
    while (!key.empty()) {
        solution.residuals.push_back(model::unpack(key));
    }
    return solution;
}

} // namespace cluegrid::detail

#include <cluegrid/term.hpp>

namespace cluegrid {

bool List::operator==(const List& other) const = default;
bool PartialList::operator==(const PartialList& other) const = default;
bool Compound::operator==(const Compound& other) const = default;

std::string name_of(Variable variable) {
    constexpr std::size_t letters = 26;
    const std::string name{'_', static_cast<char>('A' + (variable.index % letters))};
    return variable.index < letters ? name : name + std::to_string(variable.index / letters);
}

} // namespace cluegrid

#pragma once

#include "export/cnf.hpp"
#include "model/grid_puzzle.hpp"

#include <set>

namespace cluegrid::encode {

/// Text that is safe in a comment that ends with its line.
std::string on_one_line(std::string_view text);
/// Such as `clue 3: The dog is Ann's.`, on one line.
std::string heading(const model::Clue& clue);

/// Hands out different names of ASCII letters, digits and underscores, each starting with a letter.
class Identifiers {
public:
    explicit Identifiers(std::set<std::string> reserved = {}) : taken_(std::move(reserved)) {}
    std::string make(std::string_view text, bool capital = false);

private:
    std::set<std::string> taken_;
};

/// What a grid's items are called, by the number of their variable.
struct Labels {
    explicit Labels(const model::GridPuzzle& puzzle);

    /// The item and row that one of the first binaries of a `Cnf` stands for. The later ones are helpers.
    [[nodiscard]] std::pair<std::size_t, std::size_t> cell_of(Literal binary) const {
        return {rows + ((binary - 1) / rows), (binary - 1) % rows};
    }

    std::size_t rows;
    Literal cells; ///< How many of those there are.
    std::vector<std::string> texts;
    std::vector<std::string> identifiers; ///< With the category, as in `pet_dog`.
};

} // namespace cluegrid::encode

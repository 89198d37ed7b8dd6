#pragma once

#include <cluegrid/reasoning.hpp>
#include <set>
#include <span>

namespace cluegrid {

struct GenerateOptions : Patience {
    /// Each from 2 to 15. `categories` does not count the one that labels the rows. With `own`, 0 means all.
    std::size_t rows = 0;
    std::size_t categories = 0;
    std::optional<Difficulty> difficulty; ///< If empty, whatever a puzzle with no spare clue turns out to be.
    std::uint64_t seed = 0;
    std::vector<std::string> kinds; ///< Names of the clues to use. If empty, all that it can make.
    std::string theme;              ///< `street`, `race` or `tower`. If empty, any.
    std::vector<Category> own;      ///< To use in place of a theme.
};

/// A puzzle with exactly one solution, and no clue that it could do without at its difficulty.
struct Generated {
    std::string title;
    std::string facts; ///< A file for `Puzzle::from_source`.
    std::string text;  ///< The same in English, which loads too.
    Grid solution;
    std::uint64_t seed = 0;
    std::uint64_t index = 0;
    std::string fingerprint; ///< Equal for puzzles that have the same clues.
};

/// The puzzle at one place in a seed's sequence. It is the same on any platform. Throws `std::invalid_argument`
/// if the options can't be met, and `LoadError` if the patience runs out.
CLUEGRID_API Generated generate(const GenerateOptions& options, std::uint64_t index = 0);

/// Keeps a set free of puzzles that have the same clues.
class CLUEGRID_API GeneratedSet {
public:
    /// Returns false for a repeat. Throws `std::invalid_argument` once it seems that only repeats are left.
    bool admit(const std::string& fingerprint);

private:
    std::set<std::string> seen_;
    std::size_t repeats_in_a_row_ = 0;
};

/// One line, with the puzzle's `explanation` for its difficulty and steps.
CLUEGRID_API std::string to_json(const Generated& puzzle, const Explanation& explanation);
/// A page to print: each puzzle with an empty grid, and then the answers on a sheet of their own.
CLUEGRID_API std::string to_html(std::span<const Generated> puzzles);

} // namespace cluegrid

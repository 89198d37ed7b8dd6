#pragma once

#include <cluegrid/term.hpp>
#include <string_view>

namespace cluegrid::model {

/// Appends a compact form of the term, for use within this process. Two terms pack alike only if identical.
void pack(const Term& term, std::string& bytes);
/// Removes one packed term from the front of the bytes.
Term unpack(std::string_view& bytes);

} // namespace cluegrid::model

#pragma once

#include <string>
#include <string_view>

namespace cluegrid::swipl {

/// A file's bytes as UTF-8 with `\n` line ends. They may be UTF-8, UTF-16 or Windows-1252.
std::string decode_text(std::string_view bytes);

} // namespace cluegrid::swipl

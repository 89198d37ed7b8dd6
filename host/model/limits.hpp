#pragma once

#include <cstddef>

namespace cluegrid::model {

constexpr std::size_t megabyte = std::size_t{1} << 20U;
constexpr std::size_t max_source_bytes = 16 * megabyte;
constexpr std::size_t max_output_bytes = 64 * megabyte;

} // namespace cluegrid::model

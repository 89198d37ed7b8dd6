#pragma once

#include "export/gates.hpp"
#include "model/model.hpp"

#include <functional>

namespace cluegrid::encode {

/// Builds a circuit for a comparison of any size, in two's complement. `at` gives the literal for a
/// variable having a value.
Literal compare_in_binary(Gates& gates, const model::Model& model, const model::Comparison& comparison,
                          const std::function<Literal(model::VariableId, int)>& at);

} // namespace cluegrid::encode

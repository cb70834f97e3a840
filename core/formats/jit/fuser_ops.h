#pragma once

#include <optional>
#include <vector>

#include "core/formats/jit/listing.h"
#include "core/formats/jit/overloads.h"

namespace pith::inline core::jit {

// The ATen call behind an op that a fuser put in its place, such as `prim::ConstantChunk`.
std::optional<Node> callOfFuserOp(const Instruction& instruction,
                                  const std::vector<Operand>& operands);

}  // namespace pith::inline core::jit

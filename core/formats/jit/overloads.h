#pragma once

// TorchScript names no overload, and passes every argument by position.

#include <string_view>
#include <vector>

#include "core/ir/graph.h"
#include "core/ops/schema/schema.h"

namespace pith::inline core::jit {

// From the op table, or else from a list of what fusers commonly meet. Null if in neither.
const Schema* signatureOf(std::string_view target);
// How many values an op gives in TorchScript, where pith has no shape rule to say; 0 if unknown.
int resultCountOf(std::string_view target);

// An argument, with its TorchScript type: "Tensor", "int", "int[]", "NoneType"; "" if unknown.
struct Operand {
  Arg value;
  std::string_view type;
};

// The call of `op`, such as "aten.add", as Python would make it: with its overload, its keywords
// and named constants for codes. If no known overload fits, the target stays `op`.
Node resolveCall(std::string_view op, const std::vector<Operand>& operands);

}  // namespace pith::inline core::jit

#pragma once

// What the ops that make fresh tensors share.

#include <string>
#include <string_view>

#include "core/ops/infer/infer.h"

namespace pith::inline core {

constexpr std::string_view kTensorOptions =
    "ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None";
constexpr std::string_view kMemoryFormat = "MemoryFormat? memory_format=None";

// `head` runs from the op's name to its last positional parameter: "ones.default(SymInt[] size".
std::string factorySignature(const std::string& head, std::string_view lastParameter = "");
// By the call's `size`, `self`, `fill_value`, `dtype` and `memory_format`, where it has them.
TensorType factoryType(Infer& in);

}  // namespace pith::inline core

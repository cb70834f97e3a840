#pragma once

#include <string_view>

#include "core/ir/case.h"

namespace pith::inline core {

// Past these an input is taken to be absurd. docs/formats.md lists them for users.
constexpr int64_t kMaxTensorBytes = int64_t{1} << 40;
constexpr int kMaxRank = 64;

// These two allocate nothing, so a reader calls them before it does. They throw InvalidCase.
void verifyLayout(const TensorType& type, std::string_view name);
void verifyInput(const Input& input, std::string_view name);

// Checks what holds for any graph, known ops or not: names are distinct identifiers, values are
// defined before use, and inputs fit their storages. Throws InvalidCase, naming the node.
void verify(const Case& subject);

}  // namespace pith::inline core

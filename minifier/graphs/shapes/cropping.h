#pragma once

#include "core/ir/case.h"

namespace pith::minifier {

enum class Corner : uint8_t { First, Last };

// The case on a graph whose inputs have smaller sizes. Each keeps one corner of its data and its
// kind of layout, and indices are brought back into range.
Case withCroppedData(const Case& before, const Graph& smaller, Corner corner);

}  // namespace pith::minifier

#pragma once

#include "core/ir/case.h"
#include "minifier/fuzz/draws.h"

namespace pith::minifier {

// A graph of one valid call and its inputs, from the samples of the op table. Most draws are of the
// ops that models are made of, since bugs need them to meet.
const Graph& drawPattern(Draws& draws);

// The same call at other sizes that its shape rule allows, perhaps some of `wanted`.
Graph resized(const Graph& pattern, const std::vector<int64_t>& wanted, Draws& draws);

// The first call of a pattern.
const Node& callOf(const Graph& pattern);

}  // namespace pith::minifier

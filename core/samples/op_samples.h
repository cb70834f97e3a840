#pragma once

#include <string>
#include <vector>

#include "core/ir/case.h"

namespace pith::inline core {

// One call of one op. The case returns each item of the call's result that is not None.
struct Sample {
  std::string name;  // "aten.mm.default(f32[2,3], f32[3,5])"
  Case content;
  bool isDetermined;  // It draws no random numbers, and leaves no memory unwritten.
};

// A case for each sample of each op in the table.
std::vector<Sample> opSamples();

}  // namespace pith::inline core

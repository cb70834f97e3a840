#pragma once

// A graph as boxes and arrows, and the two ways of writing that down.

#include <string>
#include <vector>

#include "core/ir/graph.h"

namespace pith::inline core::picture {

struct Box {
  enum class Kind : uint8_t { Source, Call, Result };

  Kind kind;
  std::vector<std::string> lines;
  std::vector<size_t> operands;  // Earlier boxes, each once.
};

// In program order. The boxes of a subgraph come before that of the call that owns it.
std::vector<Box> boxesOf(const Graph& graph);
// As `#rrggbb`.
const char* fillOf(Box::Kind kind);

std::string dotText(const std::vector<Box>& boxes);
std::string svgText(const std::vector<Box>& boxes);

}  // namespace pith::inline core::picture

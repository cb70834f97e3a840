#pragma once

#include "minifier/judge/first_failure.h"

namespace pith::minifier {

enum class Blame : uint8_t {
  Itself,     // It fails alone, on the reference's values of its operands.
  Together,   // It fails only when it is compiled with `others`.
  Amplifies,  // It is right for what it is given, and magnifies the small errors of `others`.
};

struct Located {
  NodeId node;
  Blame blame;
  std::vector<std::string> others;
  std::string what;  // What is wrong with its value, or else the error.
  // Returning every value hid the failure, so the graph was cut short instead.
  bool hidesFromProbes = false;
  bool passesAlone = false;
  std::vector<ValueError> errors;  // Of the values that were compared.
};

// The first node whose value is wrong; for a crash, the node that completes the shortest start of
// the graph that crashes. Throws Unsupported if the failure is in no node, as a gradient's is.
Located locate(const FirstFailure& failure, TestPool& pool);

}  // namespace pith::minifier

#pragma once

#include <compare>

#include "core/ir/case.h"

namespace pith::minifier {

// The one definition of "smaller". Earlier fields count first.
struct CaseSize {
  int64_t timesCalled = 0;
  int64_t calls = 0;     // Without `getitem`.
  int64_t items = 0;     // `getitem`.
  int64_t elements = 0;  // Of the inputs.
  int64_t inputs = 0;
  int64_t outputs = 0;
  int64_t operands = 0;
  int64_t unusualOps = 0;
  int64_t symbols = 0;   // With symbolic tracing.
  int64_t settings = 0;  // With environment variables and modes.
  int64_t oddDtypes = 0;
  int64_t oddLayouts = 0;
  int64_t axes = 0;
  int64_t integers = 0;  // Their sum, which shrinks where a graph makes its own tensors.
  int64_t literals = 0;
  int64_t data = 0;

  auto operator<=>(const CaseSize&) const = default;
};

CaseSize sizeOf(const Case& subject);

// The parts of that measure that passes aim at. 0 is plain.
bool isPlainOp(const Node& call);
DType plainDtype(DType dtype);
// By node id.
std::map<NodeId, int64_t> layoutOddities(const Graph& graph);
int64_t numberOddity(const Scalar& number);
int64_t dataOddity(const StorageSpec& storage);

}  // namespace pith::minifier

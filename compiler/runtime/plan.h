#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/ir/type.h"
#include "core/ops/constraints.h"

namespace pith {

using BufferId = int;

struct Buffer {
  enum class Role : uint8_t { Input, Output, Temporary };

  Role role;
  DType dtype;
  Expr count;
  // Input: which of the graph's sources holds the storage. Temporary: its slot in the arena, or -1
  // if fusion left it unused.
  int place = -1;
};

// A strided tensor in a buffer.
struct BufferView {
  BufferId buffer;
  TensorType type;
};

// One entry for each spatial axis.
struct ConvolutionGeometry {
  std::vector<int64_t> stride;
  std::vector<int64_t> padding;
  std::vector<int64_t> dilation;
  int64_t groups = 1;

  bool operator==(const ConvolutionGeometry&) const = default;
};

enum class LibraryOp : uint8_t {
  Matmul,                 // [batch, m, k], [batch, k, n]
  Convolution,            // input, weight
  ConvolutionInputGrad,   // output gradient, weight
  ConvolutionWeightGrad,  // output gradient, input
};

std::string_view nameOf(LibraryOp op);

struct LibraryCall {
  LibraryOp op;
  BufferView left;
  BufferView right;
  BufferView result;
  ConvolutionGeometry geometry;
};

// Runs tasks [begin, end) of a kernel. Returns non-zero if an index was out of range.
using KernelFunction = int32_t (*)(void* const* buffers, const int64_t* symbols, int64_t begin,
                                   int64_t end);

struct KernelCall {
  int kernel;
  std::vector<BufferId> buffers;
  Expr tasks;  // Independent of each other.
  Expr work;   // Roughly the instructions of all tasks together.
};

struct PlanOutput {
  Type type;  // Gives the value of a number that needs no computing, and the kind of the rest.
  std::optional<BufferView> view;
  std::vector<PlanOutput> items;
};

// A compiled graph, apart from the machine code of its kernels.
struct Plan {
  std::vector<std::string> inputNames;
  std::vector<Type> inputs;
  std::vector<Expr> symbols;
  std::vector<Constraint> guards;
  std::vector<Buffer> buffers;
  int slotCount = 0;
  std::vector<std::variant<KernelCall, LibraryCall>> steps;
  std::vector<PlanOutput> outputs;

  std::string text() const;
};

std::string describe(const LibraryCall& call);
std::string describe(const std::vector<Buffer>& buffers);

}  // namespace pith

#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "compiler/runtime/library/epilogue.h"
#include "core/ir/type.h"
#include "core/ops/schema/constraints.h"

namespace pith::compiler {

using BufferId = int;

struct Buffer {
  enum class Role : uint8_t { Input, Output, Temporary };

  Role role;
  DType dtype;
  Expr count;
  int source = -1;  // Of an input: which of the procedure's inputs holds the storage.
  // Of a temporary: the steps during which its memory is its own, or -1 if fusion left it unused.
  int firstStep = -1;
  int lastStep = -1;
  bool isPerThread = false;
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

  auto operator<=>(const ConvolutionGeometry&) const = default;
};

enum class LibraryOp : uint8_t {
  Matmul,                 // [batch, m, k], [batch, k, n]
  Convolution,            // input, weight
  ConvolutionInputGrad,   // output gradient, weight
  ConvolutionWeightGrad,  // output gradient, input
  SortingOrder,           // int64 keys, twice: along the last axis, whose turn each place is
};

std::string_view nameOf(LibraryOp op);
inline bool convolves(LibraryOp op) {
  return op != LibraryOp::Matmul && op != LibraryOp::SortingOrder;
}

struct LibraryCall {
  LibraryOp op;
  BufferView left;
  BufferView right;
  BufferView result;
  ConvolutionGeometry geometry;
  // A dense vector that is added to each row of a product, or to each pixel of a convolution.
  std::optional<BufferView> bias;
  std::vector<EpilogueStep> epilogue;
  std::vector<BufferView> epilogueOperands;  // Dense, and one for each step that reads a tensor.

  std::vector<BufferView> views() const;
};

enum class ControlOp : uint8_t {
  Call,    // Runs its one procedure.
  Branch,  // Runs the first procedure if operand 0, a bool, is true, and else the second.
  Loop,    // While the first procedure gives true, the second replaces the leading operands.
};

std::string_view nameOf(ControlOp op);

struct ControlCall {
  ControlOp op;
  std::vector<int> procedures;
  std::vector<BufferView> operands;
  std::vector<BufferView> results;  // Dense.
};

// What a kernel returns. After kOutOfBounds comes the same for its second buffer, and so on.
constexpr int32_t kBadIndex = 1;
constexpr int32_t kOutOfBounds = 2;

constexpr int kWarpSize = 32;
constexpr int kLargestBlock = 512;

// Runs tasks [begin, end) of a kernel. `numbers` has the value of each symbol, and then the length
// of each buffer.
using KernelSignature = int32_t(void* const* buffers, const int64_t* numbers, int64_t begin,
                                int64_t end);

struct KernelCall {
  int kernel;
  std::vector<BufferId> buffers;
  Expr tasks;        // Independent of each other. On a GPU they are blocks.
  Expr work;         // Roughly the instructions of all tasks together.
  std::string name;  // Of a node that it computes.
  // If not 0, a task is a row of the matrix products before and after this step, and the three run
  // together on blocks of so many rows.
  int64_t blockRows = 0;
  // Of each block on a GPU.
  int threads = 0;
  int sharedBytes = 0;
};

struct PlanOutput {
  Type type;  // Gives the value of a number that needs no computing, and the kind of the rest.
  std::optional<BufferView> view;
  std::vector<PlanOutput> items;
};

using PlanStep = std::variant<KernelCall, LibraryCall, ControlCall>;

// A graph or a subgraph. Its output buffers are numbered in the order of its outputs.
struct Procedure {
  std::vector<Buffer> buffers;
  std::vector<PlanStep> steps;
  std::vector<PlanOutput> outputs;

  std::string text() const;
};

// What only a plan for a GPU has.
struct GpuPlan {
  bool usesTf32 = false;
  std::vector<int> writtenInputs;  // By source. These are copied back to the host.
};

// A compiled graph, apart from the machine code of its kernels.
struct Plan {
  std::vector<std::string> inputNames;
  std::vector<Type> inputs;
  std::vector<Expr> symbols;
  std::vector<Constraint> guards;
  std::vector<Procedure> procedures;  // Each calls only earlier ones.
  int kernelCount = 0;
  bool sanitizes = false;
  std::optional<GpuPlan> gpu;

  const Procedure& main() const { return procedures.back(); }
  std::string text() const;
};

std::string describe(const LibraryCall& call);
std::string describe(const ControlCall& call);

// The text of each procedure, at any stage, under its number if there are several.
template <typename Part>
std::string proceduresText(const std::vector<Part>& parts) {
  std::string text;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (parts.size() > 1) text += "procedure " + std::to_string(i) + ":\n";
    text += parts[i].text();
  }
  return text;
}

inline std::string kernelName(int index) { return "kernel" + std::to_string(index); }

}  // namespace pith::compiler

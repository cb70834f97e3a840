#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "compiler/graph/ir/prim.h"

namespace pith::compiler {

// Straight-line code for one element. An instruction's value is named by its position.
struct Instr {
  enum class Op : uint8_t {
    Constant,  // `value`
    Index,     // `index`, as int64.
    Load,      // buffer[index]
    Compute,   // `fn` of the arguments.
    Bind,      // Makes its argument the variable `name`; outside [0, index) it is an error.
    Running,   // Its argument joined by `combine` over the inner loops so far.
    Store,     // buffer[index] = argument, joined with the old element by any `combine`.
    Reduce,  // Joins its argument over the inner loops by `combine`, then stores to buffer[index].
  };

  Op op;
  DType dtype;
  std::vector<int> args;
  Expr index;
  BufferId buffer = -1;
  int mask = -1;  // Where this bool is false, memory is left alone and no error is raised.
  Fn fn = Fn::Convert;
  std::optional<Fn> combine;
  Scalar value = 0;
  std::string name;
  // Of a write on a GPU: its value stays in a register, and memory as it was.
  bool isLocal = false;

  // Whether a Bind has a say in the index.
  bool isIndirect() const;
  bool writes() const { return op == Op::Store || op == Op::Reduce; }
  bool accumulates() const { return op == Op::Running || op == Op::Reduce; }
  // As in PyTorch, where a running product that overflows float32 can come back.
  bool runsInFloat64() const {
    return op == Op::Running && (combine == Fn::Add || combine == Fn::Mul);
  }
  bool accessesMemory() const { return op == Op::Load || writes(); }
  std::string text() const;
};

struct Stage {
  bool looped = false;  // Runs inside the inner loops, rather than once.
  std::vector<Instr> body;
};

// How a kernel's iterations are dealt out to the threads of a GPU.
struct ThreadMapping {
  int blockSize = 0;  // 0 on the CPU.
  int team = 1;       // The threads that share the inner loops of one outer point.
  // Neighbouring threads take neighbouring outer points, and not neighbouring inner ones.
  bool isByColumns = false;
  int width = 1;      // The consecutive iterations of the last loop that a thread takes in a turn.
  int turns = 1;      // That are written out together.
  int tileLoop = -1;  // A block takes a tile of this loop by the last one.
  bool isAtomic = false;
  bool hasNarrowIndices = false;

  int teamsInBlock() const { return blockSize / team; }
  // The inner iterations that a team's turns cover.
  int pass() const { return team * width * turns; }
  std::string text() const;
};

// For each point of the outer loops, which are independent, the stages run in turn.
struct Kernel {
  Sizes loops;  // Extents, outermost first.
  int outerCount = 0;
  std::vector<Stage> stages;
  // It overwrites what others wrote, or carries a total along, so it keeps its place and the order
  // of its inner loops.
  bool overwrites = false;
  int vectorLoop = -1;
  int parallelLoop = -1;
  // The last loop goes in tiles, which are transposed for the accesses that run along it.
  bool isTiled = false;
  bool prefetches = false;
  int64_t blockRows = 0;  // As in KernelCall.
  ThreadMapping threads;
  std::vector<Origin> origins;

  std::span<const Expr> outer() const { return std::span(loops).first(outerCount); }
  std::span<const Expr> inner() const { return std::span(loops).subspan(outerCount); }
  int lastLoop() const { return static_cast<int>(loops.size()) - 1; }
  int64_t instructionCount() const;
  // The loops that enclose a stage.
  std::span<const Expr> around(const Stage& stage) const { return stage.looped ? loops : outer(); }
  // Whether neighbouring values of the loop reach neighbouring elements.
  bool runsAlong(const Instr& access, int loop) const;
  void visit(const std::function<void(const Instr&)>& visitor) const;
  void change(const std::function<void(Instr&)>& visitor);
  // In order of first use.
  std::vector<BufferId> buffers() const;
  std::string text() const;
};

std::string loopName(int64_t loop);
Expr loopVariable(int64_t loop, const Expr& extent);
Sizes loopVariables(const Sizes& loops);

using LoopStep = std::variant<Kernel, LibraryCall, ControlCall>;

struct LoopProgram {
  std::vector<Buffer> buffers;
  std::vector<LoopStep> steps;
  std::vector<PlanOutput> outputs;

  std::string text() const;
};

// These may hold a buffer more than once.
std::vector<BufferId> buffersOf(const LoopStep& step);
std::vector<BufferId> buffersWrittenBy(const LoopStep& step);
// By buffer, the steps that use it, in order.
std::vector<std::vector<size_t>> stepsUsingEachBuffer(const LoopProgram& program);
void visitBuffers(LoopStep& step, const std::function<void(BufferId&)>& visitor);
void dropEmptyKernels(LoopProgram& program);

// Throws InternalError, naming the pass that came before.
void verify(const LoopProgram& program, std::string_view afterPass);

}  // namespace pith::compiler

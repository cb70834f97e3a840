#include "compiler/loop/passes/epilogues.h"

#include <algorithm>
#include <cmath>

namespace pith::compiler {
namespace {

using Op = Instr::Op;

bool takesEpilogue(const LibraryCall& call) {
  const TensorType& result = call.result.type;
  const bool isLinear = call.op == LibraryOp::Matmul && result.dim(0) == 1;
  const bool isConvolution = call.op == LibraryOp::Convolution && result.strides[1] == 1;
  // The library is not called for an empty sum.
  return (isLinear || isConvolution) && result.dtype == DType::F32 && result.offset == 0 &&
         std::ranges::all_of(call.right.type.sizes, isNeverZero) &&
         std::ranges::all_of(call.left.type.sizes, isNeverZero);
}

// Reads a kernel's body as steps that lead from a library's result to the one store.
class EpilogueReader {
 public:
  EpilogueReader(const std::vector<Instr>& body, LibraryCall call)
      : body_(body), store_(body.back()), call_(std::move(call)) {}

  std::optional<LibraryCall> read() && {
    if (!follow(store_.args[0]) || call_.epilogue.empty() ||
        call_.epilogue.size() > kLongestEpilogue)
      return std::nullopt;
    call_.result.buffer = store_.buffer;
    return std::move(call_);
  }

 private:
  bool computes(int at, Fn fn) const { return body_[at].op == Op::Compute && body_[at].fn == fn; }

  std::optional<double> numberAt(int at) const {
    if (body_[at].op != Op::Constant) return std::nullopt;
    const auto number = static_cast<float>(body_[at].value.real());
    return std::isfinite(number) ? std::optional<double>(number) : std::nullopt;
  }

  bool isOperand(int at) const {
    return numberAt(at) || (body_[at].op == Op::Load && body_[at].buffer != call_.result.buffer);
  }

  bool follow(int at) {
    const Instr& instr = body_[at];
    if (instr.dtype != DType::F32 || instr.mask >= 0) return false;
    if (instr.op == Op::Load)
      return instr.buffer == call_.result.buffer && instr.index == store_.index;
    if (computes(at, Fn::Select)) return followLeakyRelu(instr.args);
    if (computes(at, Fn::Sub))
      return follow(instr.args[0]) && add(EpilogueStep::Op::Subtract, instr.args[1]);
    if (!computes(at, Fn::Add) && !computes(at, Fn::Mul)) return false;
    const size_t operand = isOperand(instr.args[1]) ? 1 : 0;
    return follow(instr.args[1 - operand]) &&
           add(instr.fn == Fn::Add ? EpilogueStep::Op::Add : EpilogueStep::Op::Multiply,
               instr.args[operand]);
  }

  // 0 < x ? x : x * slope. With a slope of 0, oneDNN would turn a NaN into 0.
  bool followLeakyRelu(const std::vector<int>& args) {
    const int x = args[1];
    if (!computes(args[0], Fn::Less) || !computes(args[2], Fn::Mul)) return false;
    const std::vector<int>& test = body_[args[0]].args;
    const std::vector<int>& scaled = body_[args[2]].args;
    return numberAt(test[0]) == 0.0 && test[1] == x && scaled[0] == x &&
           numberAt(scaled[1]).value_or(0) != 0 && follow(x) &&
           add(EpilogueStep::Op::LeakyRelu, scaled[1]);
  }

  bool add(EpilogueStep::Op op, int operand) {
    using Operand = EpilogueStep::Operand;
    if (const std::optional<double> number = numberAt(operand)) {
      call_.epilogue.push_back({op, Operand::Number, *number});
      return true;
    }
    const Instr& load = body_[operand];
    if (!isOperand(operand) || load.mask >= 0) return false;
    const TensorType& result = call_.result.type;
    if (load.index == store_.index) {
      call_.epilogue.push_back({op, Operand::PerElement});
      call_.epilogueOperands.push_back({load.buffer, result});
      return true;
    }
    const Expr channels = result.dim(call_.op == LibraryOp::Matmul ? 2 : 1);
    if (load.index != mod(store_.index, channels)) return false;
    call_.epilogue.push_back({op, Operand::PerChannel});
    call_.epilogueOperands.push_back({load.buffer, {DType::F32, {channels}}});
    return true;
  }

  const std::vector<Instr>& body_;
  const Instr& store_;
  LibraryCall call_;
};

// It fills one whole buffer, element by element, and does nothing else.
bool isPointwise(const Kernel& kernel, const std::vector<Buffer>& buffers) {
  if (kernel.stages.size() != 1 || !kernel.inner().empty() || kernel.overwrites) return false;
  const std::vector<Instr>& body = kernel.stages[0].body;
  const Instr& store = body.back();
  return std::ranges::count_if(body, &Instr::writes) == 1 && store.op == Op::Store &&
         std::ranges::count(body, Op::Bind, &Instr::op) == 0 && store.mask < 0 && !store.combine &&
         buffers[store.buffer].count == product(kernel.loops);
}

}  // namespace

void fuseEpilogues(LoopProgram& program, Gate& gate) {
  std::vector<LoopStep>& steps = program.steps;
  const std::vector<std::vector<size_t>> users = stepsUsingEachBuffer(program);
  const auto endsBlocks = [&](size_t at) {
    const auto* before = at > 0 ? std::get_if<Kernel>(&steps[at - 1]) : nullptr;
    return before && before->blockRows > 0;
  };

  // The call is put off until the kernel's place, where all the operands are ready.
  const auto fuseInto = [&](size_t at, const Kernel& kernel) {
    for (const BufferId id : kernel.buffers()) {
      const size_t maker = users[id].front();
      const auto* call = std::get_if<LibraryCall>(&steps[maker]);
      if (!call || call->result.buffer != id || users[id].size() != 2 || !call->epilogue.empty() ||
          program.buffers[id].role != Buffer::Role::Temporary || !takesEpilogue(*call) ||
          call->result.type.count() != product(kernel.loops) || endsBlocks(maker))
        continue;
      std::optional<LibraryCall> fused = EpilogueReader(kernel.stages[0].body, *call).read();
      if (!fused || !gate.allow("fuse-epilogue", kernel.origins[0])) continue;
      steps[maker] = Kernel();
      steps[at] = std::move(*fused);
      return;
    }
  };
  for (size_t at = 0; at < steps.size(); ++at) {
    const auto* kernel = std::get_if<Kernel>(&steps[at]);
    if (kernel && isPointwise(*kernel, program.buffers)) fuseInto(at, *kernel);
  }
  dropEmptyKernels(program);
}

}  // namespace pith::compiler

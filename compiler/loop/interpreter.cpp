#include "compiler/loop/interpreter.h"

#include <algorithm>
#include <cstring>
#include <map>

#include "compiler/graph/ir/evaluate.h"
#include "core/ops/infer/promotion.h"

namespace pith::compiler {
namespace {

using Op = Instr::Op;

// Ends a run with the kernel's result.
struct Stop {
  int32_t result;
};

class Interpreter {
 public:
  Interpreter(const Kernel& kernel, const Sizes& symbols, void* const* buffers,
              const int64_t* numbers)
      : kernel_(kernel) {
    for (const Expr& symbol : symbols) values_[symbol.asAtom()->text] = *numbers++;
    int32_t argument = 0;
    for (const BufferId id : kernel.buffers())
      buffers_[id] = {static_cast<std::byte*>(*buffers++), *numbers++, argument++};
  }

  void run(int64_t begin, int64_t end) {
    tasks_ = {begin, end};
    runLoops(0, kernel_.outerCount, [&] {
      for (const Stage& stage : kernel_.stages) runStage(stage);
    });
  }

 private:
  struct Memory {
    std::byte* data;
    int64_t count;
    int32_t argument;
  };

  int64_t valueOf(const Expr& expr) const {
    return expr.evaluate([&](const Atom& leaf) { return values_.at(leaf.text); });
  }

  void runLoops(int loop, int endLoop, const std::function<void()>& body) {
    if (loop == endLoop) return body();
    const auto [begin, end] =
        loop == kernel_.parallelLoop ? tasks_ : std::pair(int64_t{0}, valueOf(kernel_.loops[loop]));
    int64_t& variable = values_[loopName(loop)];
    for (variable = begin; variable < end; ++variable) runLoops(loop + 1, endLoop, body);
  }

  std::byte* addressOf(const Instr& access) const {
    const Memory& memory = buffers_.at(access.buffer);
    const int64_t offset = valueOf(access.index);
    if (offset < 0 || offset >= memory.count) throw Stop{kOutOfBounds + memory.argument};
    return memory.data + offset * byteWidth(access.dtype);
  }

  Scalar load(const Instr& access) const {
    uint64_t bits = 0;
    std::memcpy(&bits, addressOf(access), byteWidth(access.dtype));
    return elementFromBits(bits, access.dtype);
  }

  void store(const Instr& access, const Scalar& element) const {
    const uint64_t bits = bitsOfElement(element, access.dtype);
    std::memcpy(addressOf(access), &bits, byteWidth(access.dtype));
  }

  static Scalar joined(const Instr& write, DType dtype, const Scalar& a, const Scalar& b) {
    return evaluate(*write.combine, dtype, dtype, std::array{a, b});
  }

  static DType totalDtype(const Instr& reduction) {
    return isFloat(reduction.dtype) && (reduction.combine == Fn::Add || reduction.runsInFloat64())
               ? DType::F64
               : arithmeticDtype(reduction.dtype);
  }

  void runStage(const Stage& stage) {
    for (const Instr& instr : stage.body)
      if (instr.accumulates())
        totals_.insert_or_assign(
            &instr, asElement(identityOf(*instr.combine, totalDtype(instr)), totalDtype(instr)));
    std::vector<Scalar> values(stage.body.size(), 0);
    runLoops(kernel_.outerCount, static_cast<int>(kernel_.around(stage).size()), [&] {
      for (size_t at = 0; at < values.size(); ++at) values[at] = runInstr(stage, at, values);
    });
    for (const Instr& instr : stage.body)
      if (instr.op == Op::Reduce) store(instr, totalOf(instr));
  }

  Scalar totalOf(const Instr& instr) const {
    return evaluate(Fn::Convert, totalDtype(instr), instr.dtype, {&totals_.at(&instr), 1});
  }

  Scalar runInstr(const Stage& stage, size_t at, const std::vector<Scalar>& values) {
    const Instr& instr = stage.body[at];
    const bool isLive = instr.mask < 0 || values[instr.mask].truth();
    std::array<Scalar, 3> args = {0, 0, 0};
    std::ranges::transform(instr.args, args.begin(), [&](int arg) { return values[arg]; });
    switch (instr.op) {
      case Op::Constant: return asElement(instr.value, instr.dtype);
      case Op::Index: return valueOf(instr.index);
      case Op::Load: return isLive ? load(instr) : asElement(0, instr.dtype);
      case Op::Compute:
        return evaluate(instr.fn, stage.body[instr.args.back()].dtype, instr.dtype,
                        std::span(args).first(instr.args.size()));
      case Op::Running:
      case Op::Reduce:
        totals_.at(&instr) = joined(instr, totalDtype(instr), totals_.at(&instr), args[0]);
        return totalOf(instr);
      case Op::Bind: {
        const bool isInside = args[0].integer() >= 0 && args[0].integer() < valueOf(instr.index);
        if (isLive && !isInside) throw Stop{kBadIndex};
        values_[instr.name] = isInside ? args[0].integer() : 0;
        break;
      }
      case Op::Store:
        if (isLive)
          store(instr, instr.combine ? joined(instr, instr.dtype, load(instr), args[0]) : args[0]);
        break;
    }
    return 0;
  }

  const Kernel& kernel_;
  std::map<std::string, int64_t> values_;
  std::map<BufferId, Memory> buffers_;
  std::map<const Instr*, Scalar> totals_;
  std::pair<int64_t, int64_t> tasks_;
};

}  // namespace

std::function<KernelSignature> interpreted(Kernel kernel, const Sizes& symbols) {
  return [kernel = std::move(kernel), symbols](void* const* buffers, const int64_t* numbers,
                                               int64_t begin, int64_t end) {
    try {
      Interpreter(kernel, symbols, buffers, numbers).run(begin, end);
      return 0;
    } catch (const Stop& stop) {
      return stop.result;
    }
  };
}

}  // namespace pith::compiler

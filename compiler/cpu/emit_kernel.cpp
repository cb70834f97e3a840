#include "compiler/cpu/emit_kernel.h"

#include <llvm/IR/Module.h>

#include <algorithm>
#include <set>

#include "compiler/cpu/accesses.h"
#include "compiler/cpu/tiles.h"
#include "compiler/emit/flow.h"
#include "compiler/loop/passes/schedule.h"
#include "core/ops/infer/promotion.h"

namespace pith::compiler::cpu {
namespace {

using llvm::Value;
using Op = Instr::Op;

// Past this length, float32 sums are accumulated in float64 so that their error does not grow.
constexpr int64_t kLongSum = 2048;

class KernelEmitter {
 public:
  KernelEmitter(llvm::Module& module, const Kernel& kernel, int lanes, const Gate& gate)
      : module_(module), kernel_(kernel), lanes_(lanes), gate_(gate), ir_(module.getContext()) {}

  void emit(const std::string& name, const Plan& plan) {
    const Sizes& symbols = plan.symbols;
    auto* type = llvm::FunctionType::get(
        ir_.getInt32Ty(), {ir_.getPtrTy(), ir_.getPtrTy(), ir_.getInt64Ty(), ir_.getInt64Ty()},
        false);
    function_ = llvm::Function::Create(type, llvm::Function::ExternalLinkage, name, module_);
    function_->setDoesNotThrow();
    ir_.SetInsertPoint(llvm::BasicBlock::Create(ir_.getContext(), "", function_));

    const auto argument = [&](unsigned table, llvm::Type* item, size_t i) {
      return ir_.CreateLoad(item, ir_.CreateConstGEP1_64(item, function_->getArg(table), i));
    };
    const std::vector<BufferId> buffers = kernel_.buffers();
    for (size_t i = 0; i < buffers.size(); ++i) bases_[buffers[i]] = argument(0, ir_.getPtrTy(), i);
    for (size_t i = 0; i < symbols.size(); ++i)
      accesses_.bind(symbols[i].asAtom()->text, argument(1, ir_.getInt64Ty(), i));
    for (size_t i = 0; plan.sanitizes && i < buffers.size(); ++i)
      bounds_[buffers[i]] = {argument(1, ir_.getInt64Ty(), symbols.size() + i),
                             kOutOfBounds + static_cast<int32_t>(i)};
    kernel_.visit([&](const Instr& instr) {
      if (instr.writes()) written_.insert(instr.buffer);
      overruns_ |=
          instr.op == Op::Compute && instr.fn == Fn::Cos && gate_.planted(Fault::TailOverruns);
    });
    failed_ = flow_.newVariable(ir_.getFalse());

    emitLoops(0, kernel_.outerCount, kernel_.stages[0], [&] {
      for (const Stage& stage : kernel_.stages) emitStage(stage);
    });
    ir_.CreateRet(ir_.CreateZExt(flow_.read(failed_), ir_.getInt32Ty()));
  }

 private:
  using Body = Flow::Body;

  void emitFor(int loop, Value* begin, Value* end, int step, const Body& body) {
    flow_.emitFor(begin, end, step, [&](Value* counter) {
      accesses_.bind(loopName(loop), counter);
      body();
    });
  }

  // `stage` is the one within a tiled loop, if that is among them.
  void emitLoops(int loop, int endLoop, const Stage& stage, const Body& body) {
    if (loop == endLoop) return body();
    const Body rest = [&] { emitLoops(loop + 1, endLoop, stage, body); };
    const int step = stepOf(kernel_, loop, lanes_);
    Value* begin = ir_.getInt64(0);
    Value* end = accesses_.index(kernel_.loops[loop]);
    if (loop == kernel_.parallelLoop) {
      begin = ir_.CreateMul(function_->getArg(2), ir_.getInt64(step));
      end = elements_.apply(Fn::Min, DType::I64,
                            {end, ir_.CreateMul(function_->getArg(3), ir_.getInt64(step))});
    }
    if (step == 1) return emitFor(loop, begin, end, 1, rest);
    if (loop != kernel_.vectorLoop)
      return emitFor(loop, begin, end, step, [&] { emitTile(loop, end, stage, rest); });

    const Expr variable = loopVariable(loop, kernel_.loops[loop]);
    const auto withLanes = [&](Value* tail) {
      accesses_.setLanes(variable, tail);
      rest();
      accesses_.setLanes(0, nullptr);
    };
    Value* wholeEnd = ir_.CreateAnd(end, ir_.getInt64(-lanes_));
    emitFor(loop, begin, wholeEnd, lanes_, [&] { withLanes(nullptr); });
    if (mod(kernel_.loops[loop], lanes_) == 0) return;
    flow_.emitIf(ir_.CreateICmpSLT(wholeEnd, end), [&] {
      accesses_.bind(loopName(loop), wholeEnd);
      const Expr left = mod(kernel_.loops[loop], lanes_);
      inTail_ = true;
      Value* live =
          ir_.CreateICmpSLT(accesses_.laneNumbers(), elements_.toVector(accesses_.index(left)));
      withLanes(overruns_ && kernel_.inner().empty() ? nullptr : live);
      inTail_ = false;
    });
  }

  // Transposes what is loaded along the loop, runs up to `lanes_` iterations on whole vectors, and
  // transposes what they stored.
  void emitTile(int loop, Value* end, const Stage& stage, const Body& body) {
    const Expr variable = loopVariable(loop, kernel_.loops[loop]);
    tileStart_ = accesses_.index(variable);
    Value* side = ir_.getInt64(lanes_);
    Value* columns =
        mod(kernel_.loops[loop], lanes_) == 0
            ? side
            : elements_.apply(Fn::Min, DType::I64, {side, ir_.CreateSub(end, tileStart_)});
    Value* rows = inTail_ ? accesses_.index(mod(kernel_.loops[kernel_.vectorLoop], lanes_)) : side;
    std::vector<Body> afterwards;
    for (const Instr& access : stage.body) {
      const std::optional<Expr> stride = tileStrideOf(kernel_, stage, access, lanes_);
      if (!stride) continue;
      llvm::Type* element = elements_.memoryType(access.dtype);
      const Rows tile{flow_.onStack(llvm::ArrayType::get(elements_.vectorOf(element), lanes_)),
                      side};
      tiles_[&access] = tile.first;
      Value* first = accesses_.inFirstLane(access.index);
      const Rows memory{ir_.CreateGEP(element, bases_[access.buffer], first),
                        accesses_.index(*stride)};
      if (!bounds_.empty()) {
        Value* lastRow = ir_.CreateAdd(
            first, ir_.CreateMul(memory.stride, ir_.CreateSub(rows, ir_.getInt64(1))));
        for (Value* row : {first, lastRow})
          for (Value* corner : {row, ir_.CreateAdd(row, ir_.CreateSub(columns, ir_.getInt64(1)))})
            checkBounds(access.buffer, corner, nullptr);
      }
      const int width = static_cast<int>(byteWidth(access.dtype));
      if (access.op == Op::Load) {
        emitTranspose(ir_, width, lanes_, memory, tile, rows, columns);
      } else {
        afterwards.emplace_back(
            [=, this] { emitTranspose(ir_, width, lanes_, tile, memory, columns, rows); });
      }
    }
    emitFor(loop, tileStart_, ir_.CreateAdd(tileStart_, columns), 1, body);
    for (const Body& finish : afterwards) finish();
    tiles_.clear();
  }

  Value* accessTile(const Instr& access, const std::vector<Value*>& args) {
    const int loop = kernel_.lastLoop();
    llvm::Type* vector = elements_.vectorOf(elements_.memoryType(access.dtype));
    Value* column =
        ir_.CreateSub(accesses_.index(loopVariable(loop, kernel_.loops[loop])), tileStart_);
    Value* address = ir_.CreateGEP(vector, tiles_.at(&access), column);
    if (access.op == Op::Load)
      return elements_.fromMemory(ir_.CreateLoad(vector, address), access.dtype);
    return ir_.CreateStore(elements_.toVector(elements_.toMemory(args[0], access.dtype)), address);
  }

  // Returns from the kernel if a live lane is outside the buffer.
  void checkBounds(BufferId buffer, Value* offset, Value* live) {
    const auto [length, result] = bounds_.at(buffer);
    Value* isOutside = elements_.apply(Fn::LessEqual, DType::U64, {length, offset});
    if (live) isOutside = elements_.apply(Fn::And, DType::Bool, {isOutside, live});
    if (Elements::isVector(isOutside)) isOutside = ir_.CreateOrReduce(isOutside);
    llvm::BasicBlock* outside = flow_.newBlock();
    llvm::BasicBlock* inside = flow_.newBlock();
    ir_.CreateCondBr(isOutside, outside, inside);
    llvm::IRBuilder<>(outside).CreateRet(ir_.getInt32(result));
    ir_.SetInsertPoint(inside);
  }

  void checkBounds(const Instr& access, Value* mask) {
    if (!bounds_.empty())
      checkBounds(access.buffer, accesses_.index(access.index), accesses_.liveLanes(mask));
  }

  bool reducesAcrossLanes(const Stage& stage) const {
    return stage.looped && kernel_.vectorLoop >= kernel_.outerCount;
  }

  DType accumulatorDtype(const Instr& reduction) const {
    const Expr length = product(kernel_.inner());
    const bool isLongSum =
        reduction.combine == Fn::Add && (!length.isConstant() || length.hint() > kLongSum);
    if (reduction.dtype == DType::F32 && (isLongSum || reduction.runsInFloat64()))
      return DType::F64;
    return arithmeticDtype(reduction.dtype);
  }

  void emitStage(const Stage& stage) {
    for (const Instr& instr : stage.body) {
      if (!instr.accumulates()) continue;
      const DType dtype = accumulatorDtype(instr);
      Value* identity = elements_.constant(dtype, identityOf(*instr.combine, dtype));
      const bool isVector = accesses_.isVectorised() || reducesAcrossLanes(stage);
      accumulators_[&instr] = flow_.newVariable(isVector ? elements_.toVector(identity) : identity);
    }
    emitLoops(kernel_.outerCount, static_cast<int>(kernel_.around(stage).size()), stage, [&] {
      std::vector<Value*> values;
      for (const Instr& instr : stage.body) values.push_back(emitInstr(stage, instr, values));
    });
    for (const Instr& instr : stage.body) {
      if (instr.op != Op::Reduce) continue;
      const DType dtype = accumulatorDtype(instr);
      Value* total = flow_.read(accumulators_[&instr]);
      if (reducesAcrossLanes(stage)) total = elements_.reduceLanes(*instr.combine, dtype, total);
      checkBounds(instr, nullptr);
      accesses_.store(bases_[instr.buffer], instr.dtype, instr.index, nullptr,
                      elements_.convert(total, dtype, instr.dtype));
    }
  }

  Value* emitInstr(const Stage& stage, const Instr& instr, const std::vector<Value*>& values) {
    std::vector<Value*> args;
    for (const int arg : instr.args) args.push_back(values[arg]);
    Value* mask = instr.mask < 0 ? nullptr : values[instr.mask];
    if (tiles_.contains(&instr)) return accessTile(instr, args);
    if (instr.op == Op::Load || instr.op == Op::Store) checkBounds(instr, mask);
    switch (instr.op) {
      case Op::Constant: return elements_.constant(instr.dtype, instr.value);
      case Op::Index: return accesses_.index(instr.index);
      case Op::Load:
        if (kernel_.prefetches) accesses_.prefetch(bases_[instr.buffer], instr.dtype, instr.index);
        return accesses_.load(bases_[instr.buffer], instr.dtype, instr.index, mask,
                              !written_.contains(instr.buffer));
      case Op::Compute:
        return elements_.compute(instr.fn, stage.body[instr.args.back()].dtype, instr.dtype, args);
      case Op::Running:
        accumulate(stage, instr, args[0]);
        return elements_.convert(flow_.read(accumulators_[&instr]), accumulatorDtype(instr),
                                 instr.dtype);
      case Op::Bind: emitBind(instr, args[0], mask); break;
      case Op::Store: emitStore(instr, args[0], mask); break;
      case Op::Reduce: accumulate(stage, instr, args[0]); break;
    }
    return nullptr;
  }

  void emitBind(const Instr& instr, Value* value, Value* mask) {
    Value* isInside = elements_.apply(Fn::Less, DType::U64, {value, accesses_.index(instr.index)});
    Value* isError = ir_.CreateNot(isInside);
    if (Value* live = accesses_.liveLanes(mask))
      isError = elements_.apply(Fn::And, DType::Bool, {isError, live});
    if (Elements::isVector(isError)) isError = ir_.CreateOrReduce(isError);
    ir_.CreateStore(ir_.CreateOr(flow_.read(failed_), isError), failed_);

    value = elements_.apply(Fn::Select, DType::I64, {isInside, value, ir_.getInt64(0)});
    if (gate_.planted(Fault::GatherSegfault))
      value = elements_.apply(Fn::Or, DType::I64, {value, ir_.getInt64(int64_t{1} << 46)});
    accesses_.bind(instr.name, value);
  }

  void emitStore(const Instr& instr, Value* value, Value* mask) {
    Value* base = bases_[instr.buffer];
    if (instr.combine) {
      Value* old = accesses_.load(base, instr.dtype, instr.index, mask, false);
      value = elements_.apply(*instr.combine, instr.dtype, {old, value});
    }
    accesses_.store(base, instr.dtype, instr.index, mask, value);
  }

  void accumulate(const Stage& stage, const Instr& instr, Value* value) {
    const bool isTail = inTail_ && reducesAcrossLanes(stage);
    if (isTail && instr.combine == Fn::Add && gate_.planted(Fault::SumDropsTail)) return;
    const DType dtype = accumulatorDtype(instr);
    Value* old = flow_.read(accumulators_[&instr]);
    Value* total =
        elements_.apply(*instr.combine, dtype, {old, elements_.convert(value, instr.dtype, dtype)});
    if (isTail) total = ir_.CreateSelect(accesses_.liveLanes(nullptr), total, old);
    ir_.CreateStore(total, accumulators_[&instr]);
  }

  llvm::Module& module_;
  const Kernel& kernel_;
  int lanes_;
  const Gate& gate_;
  llvm::IRBuilder<> ir_;
  Flow flow_{ir_};
  Elements elements_{ir_, lanes_, Maths::Sleef};
  Accesses accesses_{ir_, elements_, lanes_};
  llvm::Function* function_ = nullptr;
  llvm::AllocaInst* failed_ = nullptr;
  std::map<BufferId, Value*> bases_;
  std::set<BufferId> written_;
  std::map<const Instr*, llvm::AllocaInst*> accumulators_;
  // Each buffer's length, and what to return for leaving it. Empty unless accesses are checked.
  std::map<BufferId, std::pair<Value*, int32_t>> bounds_;
  std::map<const Instr*, Value*> tiles_;
  Value* tileStart_ = nullptr;
  bool inTail_ = false;
  bool overruns_ = false;
};

}  // namespace

void emitKernel(llvm::Module& module, const std::string& name, const Kernel& kernel, int lanes,
                const Plan& plan, const Gate& gate) {
  KernelEmitter(module, kernel, lanes, gate).emit(name, plan);
}

}  // namespace pith::compiler::cpu

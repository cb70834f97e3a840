#include "compiler/cpu/emit_kernel.h"

#include <llvm/IR/Module.h>

#include <algorithm>
#include <set>

#include "compiler/cpu/accesses.h"
#include "core/ops/promotion.h"

namespace pith::cpu {
namespace {

using llvm::Value;
using Op = Instr::Op;

// Past this length, float32 sums are accumulated in float64 so that their error does not grow.
constexpr int64_t kLongSum = 2048;

class KernelEmitter {
 public:
  KernelEmitter(llvm::Module& module, const Kernel& kernel, int lanes, const Gate& gate)
      : module_(module), kernel_(kernel), lanes_(lanes), gate_(gate), ir_(module.getContext()) {}

  void emit(const std::string& name, const std::vector<Expr>& symbols) {
    auto* type = llvm::FunctionType::get(
        ir_.getInt32Ty(), {ir_.getPtrTy(), ir_.getPtrTy(), ir_.getInt64Ty(), ir_.getInt64Ty()},
        false);
    function_ = llvm::Function::Create(type, llvm::Function::ExternalLinkage, name, module_);
    function_->setDoesNotThrow();
    ir_.SetInsertPoint(newBlock());

    const auto argument = [&](unsigned table, llvm::Type* item, size_t i) {
      return ir_.CreateLoad(item, ir_.CreateConstGEP1_64(item, function_->getArg(table), i));
    };
    const std::vector<BufferId> buffers = kernel_.buffers();
    for (size_t i = 0; i < buffers.size(); ++i) bases_[buffers[i]] = argument(0, ir_.getPtrTy(), i);
    for (size_t i = 0; i < symbols.size(); ++i)
      accesses_.bind(symbols[i].asAtom()->text, argument(1, ir_.getInt64Ty(), i));
    kernel_.visit([&](const Instr& instr) {
      if (instr.writes()) written_.insert(instr.buffer);
    });
    failed_ = newVariable(ir_.getFalse());

    emitLoops(0, kernel_.outerCount, [&] {
      for (const Stage& stage : kernel_.stages) emitStage(stage);
    });
    ir_.CreateRet(ir_.CreateZExt(read(failed_), ir_.getInt32Ty()));
  }

 private:
  using Body = std::function<void()>;

  llvm::BasicBlock* newBlock() { return llvm::BasicBlock::Create(ir_.getContext(), "", function_); }

  llvm::AllocaInst* newVariable(Value* initial) {
    llvm::BasicBlock& entry = function_->getEntryBlock();
    llvm::AllocaInst* variable =
        llvm::IRBuilder<>(&entry, entry.begin()).CreateAlloca(initial->getType());
    ir_.CreateStore(initial, variable);
    return variable;
  }

  Value* read(llvm::AllocaInst* variable) {
    return ir_.CreateLoad(variable->getAllocatedType(), variable);
  }

  void emitIf(Value* condition, const Body& body) {
    if (const auto* known = llvm::dyn_cast<llvm::ConstantInt>(condition)) {
      if (known->isOne()) body();
      return;
    }
    llvm::BasicBlock* taken = newBlock();
    llvm::BasicBlock* after = newBlock();
    ir_.CreateCondBr(condition, taken, after);
    ir_.SetInsertPoint(taken);
    body();
    ir_.CreateBr(after);
    ir_.SetInsertPoint(after);
  }

  void emitFor(int loop, Value* begin, Value* end, int step, const Body& body) {
    emitIf(ir_.CreateICmpSLT(begin, end), [&] {
      llvm::BasicBlock* before = ir_.GetInsertBlock();
      llvm::BasicBlock* top = newBlock();
      ir_.CreateBr(top);
      ir_.SetInsertPoint(top);
      llvm::PHINode* counter = ir_.CreatePHI(ir_.getInt64Ty(), 2);
      accesses_.bind(loopName(loop), counter);
      body();
      Value* next = ir_.CreateNSWAdd(counter, ir_.getInt64(step));
      counter->addIncoming(begin, before);
      counter->addIncoming(next, ir_.GetInsertBlock());
      llvm::BasicBlock* after = newBlock();
      ir_.CreateCondBr(ir_.CreateICmpSLT(next, end), top, after);
      ir_.SetInsertPoint(after);
    });
  }

  void emitLoops(int loop, int endLoop, const Body& body) {
    if (loop == endLoop) return body();
    const Body rest = [&] { emitLoops(loop + 1, endLoop, body); };
    const int step = loop == kernel_.vectorLoop ? lanes_ : 1;
    Value* begin = ir_.getInt64(0);
    Value* end = accesses_.index(kernel_.loops[loop]);
    if (loop == kernel_.parallelLoop) {
      begin = ir_.CreateMul(function_->getArg(2), ir_.getInt64(step));
      end = elements_.apply(Fn::Min, DType::I64,
                            {end, ir_.CreateMul(function_->getArg(3), ir_.getInt64(step))});
    }
    if (step == 1) return emitFor(loop, begin, end, 1, rest);

    const Expr variable = loopVariable(loop, kernel_.loops[loop]);
    const auto withLanes = [&](Value* tail) {
      accesses_.setLanes(variable, tail);
      rest();
      accesses_.setLanes(0, nullptr);
    };
    Value* wholeEnd = ir_.CreateAnd(end, ir_.getInt64(-lanes_));
    emitFor(loop, begin, wholeEnd, lanes_, [&] { withLanes(nullptr); });
    if (mod(kernel_.loops[loop], lanes_) == 0) return;
    emitIf(ir_.CreateICmpSLT(wholeEnd, end), [&] {
      accesses_.bind(loopName(loop), wholeEnd);
      const Expr left = mod(kernel_.loops[loop], lanes_);
      inTail_ = true;
      withLanes(
          ir_.CreateICmpSLT(accesses_.laneNumbers(), elements_.toVector(accesses_.index(left))));
      inTail_ = false;
    });
  }

  bool reducesAcrossLanes(const Stage& stage) const {
    return stage.looped && kernel_.vectorLoop >= kernel_.outerCount;
  }

  DType accumulatorDtype(const Instr& reduction) const {
    const Expr length = product(kernel_.inner());
    const bool isLong = !length.isConstant() || length.hint() > kLongSum;
    if (reduction.dtype == DType::F32 && reduction.combine == Fn::Add && isLong) return DType::F64;
    return arithmeticDtype(reduction.dtype);
  }

  void emitStage(const Stage& stage) {
    for (const Instr& instr : stage.body) {
      if (instr.op != Op::Reduce) continue;
      const DType dtype = accumulatorDtype(instr);
      Value* identity = elements_.constant(dtype, identityOf(*instr.combine, dtype));
      const bool isVector = accesses_.isVectorised() || reducesAcrossLanes(stage);
      accumulators_[&instr] = newVariable(isVector ? elements_.toVector(identity) : identity);
    }
    const int depth = stage.looped ? static_cast<int>(kernel_.loops.size()) : kernel_.outerCount;
    emitLoops(kernel_.outerCount, depth, [&] {
      std::vector<Value*> values;
      for (const Instr& instr : stage.body) values.push_back(emitInstr(stage, instr, values));
    });
    for (const Instr& instr : stage.body) {
      if (instr.op != Op::Reduce) continue;
      const DType dtype = accumulatorDtype(instr);
      Value* total = read(accumulators_[&instr]);
      if (reducesAcrossLanes(stage)) total = elements_.reduceLanes(*instr.combine, dtype, total);
      accesses_.store(bases_[instr.buffer], instr.dtype, instr.index, nullptr,
                      elements_.convert(total, dtype, instr.dtype));
    }
  }

  Value* emitInstr(const Stage& stage, const Instr& instr, const std::vector<Value*>& values) {
    std::vector<Value*> args;
    for (const int arg : instr.args) args.push_back(values[arg]);
    Value* mask = instr.mask < 0 ? nullptr : values[instr.mask];
    switch (instr.op) {
      case Op::Constant: return elements_.constant(instr.dtype, instr.value);
      case Op::Index: return accesses_.index(instr.index);
      case Op::Load:
        return accesses_.load(bases_[instr.buffer], instr.dtype, instr.index, mask,
                              !written_.contains(instr.buffer));
      case Op::Compute: {
        const DType from = stage.body[instr.args.back()].dtype;
        if (instr.fn == Fn::Bitcast) return elements_.bitcast(args[0], from, instr.dtype);
        return instr.fn == Fn::Convert ? elements_.convert(args[0], from, instr.dtype)
                                       : elements_.apply(instr.fn, from, args);
      }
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
    ir_.CreateStore(ir_.CreateOr(read(failed_), isError), failed_);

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
    Value* old = read(accumulators_[&instr]);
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
  Elements elements_{ir_, lanes_};
  Accesses accesses_{ir_, elements_, lanes_};
  llvm::Function* function_ = nullptr;
  llvm::AllocaInst* failed_ = nullptr;
  std::map<BufferId, Value*> bases_;
  std::set<BufferId> written_;
  std::map<const Instr*, llvm::AllocaInst*> accumulators_;
  bool inTail_ = false;
};

}  // namespace

void emitKernel(llvm::Module& module, const std::string& name, const Kernel& kernel, int lanes,
                const std::vector<Expr>& symbols, const Gate& gate) {
  KernelEmitter(module, kernel, lanes, gate).emit(name, symbols);
}

}  // namespace pith::cpu

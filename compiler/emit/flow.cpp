#include "compiler/emit/flow.h"

namespace pith::compiler {

using llvm::BasicBlock;
using llvm::Value;

BasicBlock* Flow::newBlock() {
  return BasicBlock::Create(ir_.getContext(), "", ir_.GetInsertBlock()->getParent());
}

llvm::AllocaInst* Flow::onStack(llvm::Type* type) {
  BasicBlock& entry = ir_.GetInsertBlock()->getParent()->getEntryBlock();
  return llvm::IRBuilder<>(&entry, entry.begin()).CreateAlloca(type);
}

llvm::AllocaInst* Flow::newVariable(Value* initial) {
  llvm::AllocaInst* variable = onStack(initial->getType());
  ir_.CreateStore(initial, variable);
  return variable;
}

Value* Flow::read(llvm::AllocaInst* variable) {
  return ir_.CreateLoad(variable->getAllocatedType(), variable);
}

void Flow::emitIf(Value* condition, const Body& body) {
  if (!condition) return body();
  if (const auto* known = llvm::dyn_cast<llvm::ConstantInt>(condition)) {
    if (known->isOne()) body();
    return;
  }
  BasicBlock* taken = newBlock();
  BasicBlock* after = newBlock();
  ir_.CreateCondBr(condition, taken, after);
  ir_.SetInsertPoint(taken);
  body();
  ir_.CreateBr(after);
  ir_.SetInsertPoint(after);
}

Value* Flow::valueIf(Value* condition, const std::function<Value*()>& value) {
  if (!condition) return value();
  BasicBlock* before = ir_.GetInsertBlock();
  BasicBlock* taken = newBlock();
  BasicBlock* after = newBlock();
  ir_.CreateCondBr(condition, taken, after);
  ir_.SetInsertPoint(taken);
  Value* made = value();
  taken = ir_.GetInsertBlock();
  ir_.CreateBr(after);
  ir_.SetInsertPoint(after);
  llvm::PHINode* joined = ir_.CreatePHI(made->getType(), 2);
  joined->addIncoming(made, taken);
  joined->addIncoming(llvm::Constant::getNullValue(made->getType()), before);
  return joined;
}

void Flow::emitFor(Value* begin, Value* end, int64_t step,
                   const std::function<void(Value*)>& body) {
  emitIf(ir_.CreateICmpSLT(begin, end), [&] {
    BasicBlock* before = ir_.GetInsertBlock();
    emitRepeat([&] {
      llvm::PHINode* counter = ir_.CreatePHI(begin->getType(), 2);
      body(counter);
      Value* next = ir_.CreateNSWAdd(counter, llvm::ConstantInt::get(begin->getType(), step));
      counter->addIncoming(begin, before);
      counter->addIncoming(next, ir_.GetInsertBlock());
      return ir_.CreateICmpSLT(next, end);
    });
  });
}

void Flow::emitRepeat(const std::function<Value*()>& body) {
  BasicBlock* top = newBlock();
  ir_.CreateBr(top);
  ir_.SetInsertPoint(top);
  Value* goesOn = body();
  BasicBlock* after = newBlock();
  ir_.CreateCondBr(goesOn, top, after);
  ir_.SetInsertPoint(after);
}

}  // namespace pith::compiler

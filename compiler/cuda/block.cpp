#include "compiler/cuda/block.h"

#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>

#include "compiler/runtime/plan.h"

namespace pith::compiler::cuda {

using llvm::Value;
namespace intrinsic = llvm::Intrinsic;

llvm::Function* beginKernel(llvm::Module& module, llvm::IRBuilder<>& ir, const std::string& name,
                            size_t pointers, size_t numbers, int mostThreads) {
  std::vector<llvm::Type*> parameters(pointers, ir.getPtrTy(kGlobalSpace));
  parameters.resize(pointers + numbers, ir.getInt64Ty());
  auto* kernel = llvm::Function::Create(llvm::FunctionType::get(ir.getVoidTy(), parameters, false),
                                        llvm::Function::ExternalLinkage, name, module);
  kernel->setDoesNotThrow();
  kernel->setConvergent();
  // The second tells ptxas how many registers a thread may have.
  for (const auto& [key, value] : {std::pair("kernel", 1), std::pair("maxntidx", mostThreads)}) {
    module.getOrInsertNamedMetadata("nvvm.annotations")
        ->addOperand(llvm::MDNode::get(
            ir.getContext(),
            {llvm::ValueAsMetadata::get(kernel), llvm::MDString::get(ir.getContext(), key),
             llvm::ValueAsMetadata::get(ir.getInt32(value))}));
  }
  ir.SetInsertPoint(llvm::BasicBlock::Create(ir.getContext(), "", kernel));
  return kernel;
}

Value* Block::thread() { return ir_.CreateIntrinsic(intrinsic::nvvm_read_ptx_sreg_tid_x, {}, {}); }

Value* Block::number() {
  return ir_.CreateIntrinsic(intrinsic::nvvm_read_ptx_sreg_ctaid_x, {}, {});
}

Value* Block::size() { return ir_.CreateIntrinsic(intrinsic::nvvm_read_ptx_sreg_ntid_x, {}, {}); }

void Block::barrier() { ir_.CreateIntrinsic(intrinsic::nvvm_barrier0, {}, {}); }

Value* Block::shuffle(Value* value, Value* sourceLane) {
  const auto word = [&](Value* bits) {
    return ir_.CreateIntrinsic(
        intrinsic::nvvm_shfl_sync_idx_i32, {},
        {ir_.getInt32(UINT32_MAX), ir_.CreateZExtOrTrunc(bits, ir_.getInt32Ty()), sourceLane,
         ir_.getInt32(kWarpSize - 1)});
  };
  const unsigned width = value->getType()->getScalarSizeInBits();
  llvm::Type* integer = ir_.getIntNTy(width);
  Value* bits = ir_.CreateBitCast(value, integer);
  Value* result = ir_.CreateZExtOrTrunc(word(bits), integer);
  if (width == 64) {
    Value* high = ir_.CreateZExt(word(ir_.CreateLShr(bits, 32)), integer);
    result = ir_.CreateOr(result, ir_.CreateShl(high, 32));
  }
  return ir_.CreateBitCast(result, value->getType());
}

Value* Block::shared(int start, Value* at, int itemBytes) {
  llvm::Module& module = *ir_.GetInsertBlock()->getModule();
  llvm::GlobalVariable* memory = module.getGlobalVariable(kSharedSymbol);
  if (!memory) {
    memory = new llvm::GlobalVariable(module, llvm::ArrayType::get(ir_.getInt8Ty(), 0), false,
                                      llvm::GlobalValue::ExternalLinkage, nullptr, kSharedSymbol,
                                      nullptr, llvm::GlobalValue::NotThreadLocal, kSharedSpace);
    memory->setAlignment(llvm::Align(16));
  }
  Value* offset = ir_.CreateMul(ir_.CreateTrunc(at, ir_.getInt32Ty()), ir_.getInt32(itemBytes));
  return ir_.CreateGEP(ir_.getInt8Ty(), memory, ir_.CreateAdd(offset, ir_.getInt32(start)));
}

}  // namespace pith::compiler::cuda

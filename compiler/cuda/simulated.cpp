#include "compiler/cuda/simulated.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>

#include "compiler/cuda/block.h"
#include "compiler/cuda/emit_kernel.h"
#include "compiler/device/simulation.h"
#include "compiler/emit/elements.h"
#include "core/support/error.h"

namespace pith::compiler {
namespace {

using llvm::Value;
namespace intrinsic = llvm::Intrinsic;

class Retargeter {
 public:
  explicit Retargeter(llvm::Module& module) : module_(module), ir_(module.getContext()) {
    auto* type = llvm::ArrayType::get(ir_.getInt8Ty(), sizeof(SimulationState));
    state_ = new llvm::GlobalVariable(module, type, false, llvm::GlobalValue::ExternalLinkage,
                                      llvm::Constant::getNullValue(type), kSimulationSymbol);
    state_->setAlignment(llvm::Align(16));
  }

  void run() && {
    if (llvm::NamedMDNode* annotations = module_.getNamedMetadata("nvvm.annotations"))
      annotations->eraseFromParent();
    std::vector<llvm::Function*> kernels;
    for (llvm::Function& function : module_) {
      if (!function.isDeclaration()) kernels.push_back(&function);
      if (llvm::StringRef name = function.getName(); name.consume_front(kLibdevicePrefix))
        function.setName(name.str());
    }
    for (llvm::Function* kernel : kernels) {
      for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(kernel)))
        retarget(instruction);
      addEntry(*kernel);
    }
    if (llvm::GlobalVariable* shared = module_.getGlobalVariable(cuda::kSharedSymbol)) {
      static_assert(offsetof(SimulationState, shared) == 0);
      shared->replaceAllUsesWith(llvm::ConstantExpr::getAddrSpaceCast(state_, shared->getType()));
      shared->eraseFromParent();
    }
  }

 private:
  Value* field(llvm::Type* type, size_t offset) {
    return ir_.CreateLoad(type, ir_.CreateConstGEP1_64(ir_.getInt8Ty(), state_, offset));
  }

  Value* callSimulator(size_t offset, llvm::Type* result, llvm::ArrayRef<Value*> args) {
    std::vector<llvm::Type*> parameters;
    for (Value* arg : args) parameters.push_back(arg->getType());
    return ir_.CreateCall(llvm::FunctionType::get(result, parameters, false),
                          field(ir_.getPtrTy(), offset), args);
  }

  // Null for a call that this processor can make as it is.
  Value* standInFor(llvm::CallInst& call) {
    llvm::Type* type = call.getType();
    switch (call.getIntrinsicID()) {
      case intrinsic::nvvm_read_ptx_sreg_tid_x:
        return field(type, offsetof(SimulationState, thread));
      case intrinsic::nvvm_read_ptx_sreg_ctaid_x:
        return field(type, offsetof(SimulationState, block));
      case intrinsic::nvvm_read_ptx_sreg_ntid_x:
        return field(type, offsetof(SimulationState, blockSize));
      case intrinsic::nvvm_barrier0:
        return callSimulator(offsetof(SimulationState, barrier), type, {ir_.getInt32(sites_++)});
      case intrinsic::nvvm_shfl_sync_idx_i32:
        return callSimulator(
            offsetof(SimulationState, shuffle), type,
            {ir_.getInt32(sites_++), call.getArgOperand(1), call.getArgOperand(2)});
      default: return nullptr;
    }
  }

  void announce(Value* address, llvm::Type* type, llvm::Align alignment, bool writes) {
    const unsigned space = address->getType()->getPointerAddressSpace();
    if (space != cuda::kGlobalSpace && space != cuda::kSharedSpace) return;
    const auto* parameter = llvm::dyn_cast<llvm::Argument>(
        llvm::isa<llvm::GEPOperator>(address) ? llvm::cast<llvm::User>(address)->getOperand(0)
                                              : address);
    CHECK(parameter || space == cuda::kSharedSpace, "an access has no buffer");
    callSimulator(offsetof(SimulationState, touch), ir_.getVoidTy(),
                  {ir_.getInt32(parameter ? parameter->getArgNo() : kSharedMemory), address,
                   ir_.getInt32(module_.getDataLayout().getTypeStoreSize(type)),
                   ir_.getInt32(alignment.value()), ir_.getInt32(writes ? 1 : 0)});
  }

  void retarget(llvm::Instruction& instruction) {
    ir_.SetInsertPoint(&instruction);
    if (auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction)) {
      if (Value* standIn = standInFor(*call)) {
        call->replaceAllUsesWith(standIn);
        call->eraseFromParent();
      }
    } else if (auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction)) {
      // Or it might be moved ahead of its check.
      load->setMetadata(llvm::LLVMContext::MD_invariant_load, nullptr);
      announce(load->getPointerOperand(), load->getType(), load->getAlign(), false);
    } else if (auto* store = llvm::dyn_cast<llvm::StoreInst>(&instruction)) {
      announce(store->getPointerOperand(), store->getValueOperand()->getType(), store->getAlign(),
               true);
    } else if (auto* update = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction)) {
      announce(update->getPointerOperand(), update->getType(), update->getAlign(), true);
    } else if (auto* swap = llvm::dyn_cast<llvm::AtomicCmpXchgInst>(&instruction)) {
      announce(swap->getPointerOperand(), swap->getNewValOperand()->getType(), swap->getAlign(),
               true);
    }
  }

  // A SimulatedKernel takes over the name.
  void addEntry(llvm::Function& kernel) {
    auto* entry =
        llvm::Function::Create(llvm::FunctionType::get(ir_.getVoidTy(), {ir_.getPtrTy()}, false),
                               llvm::Function::ExternalLinkage, "", module_);
    entry->takeName(&kernel);
    entry->setDoesNotThrow();
    kernel.setName(entry->getName() + "_thread");
    kernel.setLinkage(llvm::GlobalValue::InternalLinkage);
    ir_.SetInsertPoint(llvm::BasicBlock::Create(ir_.getContext(), "", entry));
    std::vector<Value*> args;
    for (const llvm::Argument& parameter : kernel.args()) {
      Value* item = ir_.CreateConstGEP1_64(ir_.getPtrTy(), entry->getArg(0), parameter.getArgNo());
      args.push_back(ir_.CreateLoad(parameter.getType(), ir_.CreateLoad(ir_.getPtrTy(), item)));
    }
    ir_.CreateCall(&kernel, args);
    ir_.CreateRetVoid();
  }

  llvm::Module& module_;
  llvm::IRBuilder<> ir_;
  llvm::GlobalVariable* state_;
  int sites_ = 0;
};

}  // namespace

CodeModule simulatedModule(const std::vector<const Kernel*>& kernels, const Plan& plan,
                           Processors processors, Gate& gate) {
  const std::vector<std::string_view> passes = allowedHostPasses(gate);
  CodeModule code = hostModule(processors);
  cuda::emitKernels(code.module(), kernels, plan, gate);
  Retargeter(code.module()).run();
  code.optimise(passes);
  return code;
}

}  // namespace pith::compiler

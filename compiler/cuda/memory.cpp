#include "compiler/cuda/memory.h"

#include <algorithm>

namespace pith::compiler::cuda {
namespace {

using llvm::Value;

llvm::Align alignmentOf(const Instr& access, size_t count) {
  constexpr size_t kWidestAccess = 16;
  return llvm::Align(std::min(count * byteWidth(access.dtype), kWidestAccess));
}

}  // namespace

Memory::Memory(llvm::IRBuilder<>& ir, Elements& elements, const Kernel& kernel,
               llvm::Function& function)
    : ir_(ir), elements_(elements), flow_(ir), isAtomic_(kernel.threads.isAtomic) {
  unsigned argument = 0;
  for (const BufferId id : kernel.buffers()) bases_[id] = function.getArg(argument++);
  kernel.visit([&](const Instr& instr) {
    if (instr.writes() && !instr.isLocal) written_.insert(instr.buffer);
  });
}

Value* Memory::addressOf(const Instr& access, const Lane& lane) {
  return ir_.CreateGEP(elements_.memoryType(access.dtype), bases_.at(access.buffer),
                       ir_.CreateZExt(lane.indices(access.index), ir_.getInt64Ty()));
}

llvm::Type* Memory::typeOf(const Instr& access, size_t count) const {
  llvm::Type* element = elements_.memoryType(access.dtype);
  return count == 1 ? element : llvm::FixedVectorType::get(element, count);
}

std::vector<Value*> Memory::load(const Instr& load, std::span<const Lane> lanes, Value* when) {
  loaded_.insert(load.buffer);
  Value* address = addressOf(load, lanes[0]);
  Value* stored = flow_.valueIf(when, [&] {
    llvm::LoadInst* loaded =
        ir_.CreateAlignedLoad(typeOf(load, lanes.size()), address, alignmentOf(load, lanes.size()));
    if (!written_.contains(load.buffer))
      loaded->setMetadata(llvm::LLVMContext::MD_invariant_load,
                          llvm::MDNode::get(ir_.getContext(), {}));
    return loaded;
  });
  std::vector<Value*> values;
  for (size_t i = 0; i < lanes.size(); ++i) {
    values.push_back(elements_.fromMemory(
        lanes.size() == 1 ? stored : ir_.CreateExtractElement(stored, i), load.dtype));
  }
  return values;
}

void Memory::store(const Instr& write, std::span<const Lane> lanes, Value* when,
                   std::span<Value* const> values) {
  if (write.isLocal) return;
  Value* stored = llvm::PoisonValue::get(typeOf(write, lanes.size()));
  for (size_t i = 0; i < lanes.size(); ++i) {
    Value* element = elements_.toMemory(values[i], write.dtype);
    stored = lanes.size() == 1 ? element : ir_.CreateInsertElement(stored, element, i);
  }
  Value* address = addressOf(write, lanes[0]);
  flow_.emitIf(when,
               [&] { ir_.CreateAlignedStore(stored, address, alignmentOf(write, lanes.size())); });
}

void Memory::update(const Instr& store, const Lane& lane, Value* when, Value* value) {
  flow_.emitIf(when, [&] {
    if (isAtomic_) return updateAtomically(store, addressOf(store, lane), value);
    Value* old = load(store, {&lane, 1}, nullptr)[0];
    Value* joined = elements_.apply(*store.combine, store.dtype, {old, value});
    this->store(store, {&lane, 1}, nullptr, {&joined, 1});
  });
}

void Memory::updateAtomically(const Instr& store, Value* address, Value* value) {
  constexpr auto kRelaxed = llvm::AtomicOrdering::Monotonic;
  const llvm::Align alignment = alignmentOf(store, 1);
  if (store.combine == Fn::Add) {
    ir_.CreateAtomicRMW(isFloat(store.dtype) ? llvm::AtomicRMWInst::FAdd : llvm::AtomicRMWInst::Add,
                        address, value, alignment, kRelaxed);
    return;
  }
  // The hardware's minimum and maximum would let a NaN lose.
  llvm::Type* bits = ir_.getIntNTy(8 * byteWidth(store.dtype));
  llvm::AllocaInst* seen = flow_.newVariable(ir_.CreateAlignedLoad(bits, address, alignment));
  flow_.emitRepeat([&] {
    Value* old = flow_.read(seen);
    Value* joined = elements_.apply(*store.combine, store.dtype,
                                    {ir_.CreateBitCast(old, value->getType()), value});
    Value* outcome = ir_.CreateAtomicCmpXchg(address, old, ir_.CreateBitCast(joined, bits),
                                             alignment, kRelaxed, kRelaxed);
    ir_.CreateStore(ir_.CreateExtractValue(outcome, 0), seen);
    return ir_.CreateNot(ir_.CreateExtractValue(outcome, 1));
  });
}

Value* Memory::recall(const Instr& load, const Lane& lane) const {
  for (const int slot : {lane.slot, Lane::kWholePoint})
    if (const auto found = registers_.find({slot, load.buffer, load.index.text()});
        found != registers_.end())
      return found->second;
  return nullptr;
}

void Memory::remember(const Instr& access, const Lane& lane, Value* value) {
  registers_[{lane.slot, access.buffer, access.index.text()}] = value;
}

void Memory::forgetLanes() {
  std::erase_if(registers_,
                [](const auto& entry) { return std::get<0>(entry.first) != Lane::kWholePoint; });
}

}  // namespace pith::compiler::cuda

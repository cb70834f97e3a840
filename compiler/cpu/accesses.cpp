#include "compiler/cpu/accesses.h"

#include <numeric>
#include <utility>

namespace pith::compiler::cpu {

using llvm::Value;

Value* Accesses::laneNumbers() const {
  std::vector<uint64_t> numbers(lanes_);
  std::iota(numbers.begin(), numbers.end(), 0);
  return llvm::ConstantDataVector::get(ir_.getContext(), numbers);
}

void Accesses::setLanes(const Expr& variable, Value* tail) {
  laneVariable_ = variable;
  tail_ = tail;
  if (!isVectorised()) return;
  Value*& value = values_.at(variable.asAtom()->text);
  firstLane_ = value;
  value = ir_.CreateAdd(elements_.toVector(value), laneNumbers());
}

bool Accesses::varies(const Expr& expr) const {
  bool found = false;
  expr.forEachLeaf([&](const Atom& leaf) { found |= Elements::isVector(values_.at(leaf.text)); });
  return found;
}

Value* Accesses::index(const Expr& expr) {
  // Scalar terms are summed apart, so that they are broadcast only once.
  std::array<Value*, 2> sums = {expr.constantPart() ? ir_.getInt64(expr.constantPart()) : nullptr};
  const auto join = [&](Fn fn, Value* a, Value* b) {
    return a && b ? elements_.apply(fn, DType::I64, {a, b}) : a ? a : b;
  };
  for (const Term& term : expr.terms()) {
    Value* value = term.coefficient == 1 ? nullptr : ir_.getInt64(term.coefficient);
    for (const auto& factor : term.factors) value = join(Fn::Mul, value, atom(*factor));
    Value*& sum = sums[Elements::isVector(value) ? 1 : 0];
    sum = join(Fn::Add, sum, value);
  }
  Value* total = join(Fn::Add, sums[0], sums[1]);
  return total ? total : ir_.getInt64(0);
}

Value* Accesses::atom(const Atom& atom) {
  if (atom.isLeaf()) return values_.at(atom.text);
  if (atom.kind == Atom::Kind::FloorDiv || atom.kind == Atom::Kind::Mod) return divide(atom);
  return elements_.apply(atom.kind == Atom::Kind::Min ? Fn::Min : Fn::Max, DType::I64,
                         {index(atom.left), index(atom.right)});
}

Value* Accesses::divide(const Atom& division) {
  const auto apply = [&](Fn fn, std::vector<Value*> args) {
    return elements_.apply(fn, DType::I64, std::move(args));
  };
  const bool wantsRemainder = division.kind == Atom::Kind::Mod;
  Value* a = index(division.left);
  Value* b = index(division.right);
  if (provablyNonNegative(division.left) && provablyNonNegative(division.right)) {
    if (!division.right.isConstant()) b = apply(Fn::Max, {b, ir_.getInt64(1)});
    if (Elements::isVector(a) || Elements::isVector(b)) {
      a = elements_.toVector(a);
      b = elements_.toVector(b);
    }
    // No vector instruction gives the high half of a 64-bit product, which a division becomes.
    if (Elements::isVector(a) && provablyNonNegative(INT32_MAX - division.left) &&
        provablyNonNegative(INT32_MAX - division.right)) {
      llvm::Type* narrow = elements_.vectorOf(ir_.getInt32Ty());
      return ir_.CreateZExt(
          ir_.CreateBinOp(wantsRemainder ? llvm::Instruction::URem : llvm::Instruction::UDiv,
                          ir_.CreateTrunc(a, narrow), ir_.CreateTrunc(b, narrow)),
          a->getType());
    }
    return wantsRemainder ? ir_.CreateURem(a, b) : ir_.CreateUDiv(a, b);
  }
  Value* zero = ir_.getInt64(0);
  Value* remainder = apply(Fn::Rem, {a, b});
  Value* roundedUp = elements_.apply(Fn::And, DType::Bool,
                                     {apply(Fn::NotEqual, {remainder, zero}),
                                      apply(Fn::Less, {apply(Fn::Xor, {remainder, b}), zero})});
  Value* step = elements_.convert(roundedUp, DType::Bool, DType::I64);
  if (wantsRemainder) return apply(Fn::Add, {remainder, apply(Fn::Mul, {step, b})});
  return apply(Fn::Sub, {apply(Fn::Div, {a, b}), step});
}

Value* Accesses::inFirstLane(const Expr& expr) {
  Value*& variable = values_.at(laneVariable_.asAtom()->text);
  Value* lanes = std::exchange(variable, firstLane_);
  Value* first = index(expr);
  variable = lanes;
  return first;
}

Value* Accesses::liveLanes(Value* mask) {
  if (mask && tail_) return elements_.apply(Fn::And, DType::Bool, {mask, tail_});
  return mask ? mask : tail_;
}

Value* Accesses::load(Value* base, DType dtype, const Expr& at, Value* mask, bool isReadOnly) {
  llvm::Type* element = elements_.memoryType(dtype);
  const llvm::Align alignment(byteWidth(dtype));
  const auto plainLoad = [&](llvm::Type* type, Value* offset) {
    llvm::LoadInst* load =
        ir_.CreateAlignedLoad(type, ir_.CreateGEP(element, base, offset), alignment);
    if (isReadOnly)
      load->setMetadata(llvm::LLVMContext::MD_invariant_load,
                        llvm::MDNode::get(ir_.getContext(), {}));
    return load;
  };
  Value* stored = nullptr;
  if (isContiguous(at)) {
    llvm::Type* type = elements_.vectorOf(element);
    Value* live = liveLanes(mask);
    stored =
        !live ? static_cast<Value*>(plainLoad(type, inFirstLane(at)))
              : ir_.CreateMaskedLoad(type, ir_.CreateGEP(element, base, inFirstLane(at)), alignment,
                                     elements_.toVector(live), llvm::Constant::getNullValue(type));
    return elements_.fromMemory(stored, dtype);
  }
  // Dead lanes read element 0, which every buffer has, so no branch is needed.
  Value* offset = index(at);
  Value* live = mask || Elements::isVector(offset) ? liveLanes(mask) : nullptr;
  if (live && Elements::isVector(live) && !Elements::isVector(offset))
    live = ir_.CreateOrReduce(live);
  if (live) offset = elements_.apply(Fn::Select, DType::I64, {live, offset, ir_.getInt64(0)});
  if (!Elements::isVector(offset)) return elements_.fromMemory(plainLoad(element, offset), dtype);

  if (byteWidth(dtype) >= 4) {
    stored = ir_.CreateMaskedGather(elements_.vectorOf(element),
                                    ir_.CreateGEP(element, base, offset), alignment);
    return elements_.fromMemory(stored, dtype);
  }
  stored = llvm::PoisonValue::get(elements_.vectorOf(element));
  for (uint64_t lane = 0; lane < static_cast<uint64_t>(lanes_); ++lane)
    stored = ir_.CreateInsertElement(
        stored, plainLoad(element, ir_.CreateExtractElement(offset, lane)), lane);
  return elements_.fromMemory(stored, dtype);
}

void Accesses::prefetch(Value* base, DType dtype, const Expr& at) {
  constexpr int64_t kBytesAhead = 256;
  constexpr int kForReading = 0;
  constexpr int kIntoSecondLevel = 2;
  constexpr int kData = 1;
  if (!isContiguous(at)) return;
  Value* address = ir_.CreateGEP(elements_.memoryType(dtype), base,
                                 inFirstLane(at + kBytesAhead / byteWidth(dtype)));
  ir_.CreateIntrinsic(
      llvm::Intrinsic::prefetch, {ir_.getPtrTy()},
      {address, ir_.getInt32(kForReading), ir_.getInt32(kIntoSecondLevel), ir_.getInt32(kData)});
}

void Accesses::store(Value* base, DType dtype, const Expr& at, Value* mask, Value* value) {
  llvm::Type* element = elements_.memoryType(dtype);
  const llvm::Align alignment(byteWidth(dtype));
  Value* stored = elements_.toMemory(value, dtype);
  Value* live = liveLanes(mask);
  if (isVectorised()) {
    stored = elements_.toVector(stored);
    if (live) live = elements_.toVector(live);
    if (!isContiguous(at)) {
      ir_.CreateMaskedScatter(stored, ir_.CreateGEP(element, base, elements_.toVector(index(at))),
                              alignment, live);
      return;
    }
  } else if (live) {
    // A one-lane masked store spares us a branch.
    stored = ir_.CreateVectorSplat(1, stored);
    live = ir_.CreateVectorSplat(1, live);
  }
  Value* address = ir_.CreateGEP(element, base, isVectorised() ? inFirstLane(at) : index(at));
  if (live) {
    ir_.CreateMaskedStore(stored, address, alignment, live);
  } else {
    ir_.CreateAlignedStore(stored, address, alignment);
  }
}

}  // namespace pith::compiler::cpu

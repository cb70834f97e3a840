#include "compiler/cuda/indices.h"

#include "compiler/loop/ir.h"

namespace pith::compiler::cuda {

using llvm::Value;

Value* Indices::operator()(const Expr& expr) const {
  Value* sum = nullptr;
  for (const Term& term : expr.terms()) {
    Value* value = term.coefficient == 1 ? nullptr : number(term.coefficient);
    for (const auto& factor : term.factors)
      value = value ? ir_->CreateMul(atom(*factor), value) : atom(*factor);
    sum = sum ? ir_->CreateAdd(sum, value) : value;
  }
  Value* constant = number(expr.constantPart());
  return !sum ? constant : expr.constantPart() == 0 ? sum : ir_->CreateAdd(sum, constant);
}

// A size of 0 leaves no element to compute, but must not trap.
Value* Indices::divisor(const Expr& expr) const {
  Value* value = (*this)(expr);
  return ir_->CreateSelect(ir_->CreateIsNull(value), number(1), value);
}

Value* Indices::atom(const Atom& atom) const {
  if (atom.isLeaf()) return values_.at(atom.text);
  Value* a = (*this)(atom.left);
  if (atom.kind == Atom::Kind::Min || atom.kind == Atom::Kind::Max) {
    return ir_->CreateBinaryIntrinsic(
        atom.kind == Atom::Kind::Min ? llvm::Intrinsic::smin : llvm::Intrinsic::smax, a,
        (*this)(atom.right));
  }
  const bool wantsRemainder = atom.kind == Atom::Kind::Mod;
  Value* b = divisor(atom.right);
  if (provablyNonNegative(atom.left) && provablyNonNegative(atom.right))
    return wantsRemainder ? ir_->CreateURem(a, b) : ir_->CreateUDiv(a, b);
  Value* remainder = ir_->CreateSRem(a, b);
  Value* roundedUp = ir_->CreateAnd(ir_->CreateIsNotNull(remainder),
                                    ir_->CreateIsNeg(ir_->CreateXor(remainder, b)));
  if (wantsRemainder) return ir_->CreateAdd(remainder, ir_->CreateSelect(roundedUp, b, number(0)));
  return ir_->CreateSub(ir_->CreateSDiv(a, b), fitted(roundedUp));
}

Value* Indices::loop(int number) const { return values_.at(loopName(number)); }

void Indices::bindLoop(int number, Value* value) { bind(loopName(number), value); }

void Indices::bindLoops(int first, std::span<const Expr> extents, Value* position) {
  for (int loop = static_cast<int>(extents.size()) - 1; loop > 0; --loop) {
    Value* extent = divisor(extents[loop]);
    Value* rest = ir_->CreateUDiv(position, extent);
    bindLoop(first + loop, ir_->CreateSub(position, ir_->CreateMul(rest, extent)));
    position = rest;
  }
  if (!extents.empty()) bindLoop(first, position);
}

bool Indices::agreesOn(const Expr& expr, const Indices& other) const {
  bool agrees = true;
  expr.forEachLeaf(
      [&](const Atom& leaf) { agrees &= values_.at(leaf.text) == other.values_.at(leaf.text); });
  return agrees;
}

}  // namespace pith::compiler::cuda

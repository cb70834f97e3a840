#pragma once

#include <llvm/IR/IRBuilder.h>

#include <map>
#include <span>
#include <string>

#include "core/ir/expr.h"

namespace pith::compiler::cuda {

// The values of the symbols and variables for one element, and the index arithmetic on them. That
// wraps around, so a thread past the end of a loop may compute any index as long as it uses none.
class Indices {
 public:
  Indices(llvm::IRBuilder<>& ir, llvm::IntegerType* type) : ir_(&ir), type_(type) {}

  llvm::Value* number(int64_t value) const { return llvm::ConstantInt::getSigned(type_, value); }
  // Of an integer of another width, which is not negative.
  llvm::Value* fitted(llvm::Value* value) const { return ir_->CreateZExtOrTrunc(value, type_); }
  llvm::Value* operator()(const Expr& expr) const;

  void bind(const std::string& name, llvm::Value* value) { values_[name] = fitted(value); }
  llvm::Value* loop(int number) const;
  void bindLoop(int number, llvm::Value* value);
  // Binds loop `first` and those after it to the digits of a row-major position among `extents`.
  void bindLoops(int first, std::span<const Expr> extents, llvm::Value* position);
  // Whether the expression is the same for both elements.
  bool agreesOn(const Expr& expr, const Indices& other) const;

 private:
  llvm::Value* atom(const Atom& atom) const;
  llvm::Value* divisor(const Expr& expr) const;

  llvm::IRBuilder<>* ir_;
  llvm::IntegerType* type_;
  std::map<std::string, llvm::Value*> values_;
};

}  // namespace pith::compiler::cuda

#pragma once

#include <map>
#include <string>

#include "compiler/emit/elements.h"
#include "compiler/loop/ir.h"

namespace pith::compiler::cpu {

// Emits index arithmetic, and loads and stores that are contiguous wherever the index allows.
class Accesses {
 public:
  Accesses(llvm::IRBuilder<>& ir, Elements& elements, int lanes)
      : ir_(ir), elements_(elements), lanes_(lanes) {}

  // Gives a symbol or a variable its value, which may be a vector.
  void bind(const std::string& name, llvm::Value* value) { values_[name] = value; }
  // From here on the lanes hold consecutive values of `variable`, of which `tail` marks the live
  // ones if not all are. A constant `variable` ends that.
  void setLanes(const Expr& variable, llvm::Value* tail);
  bool isVectorised() const { return !laneVariable_.isConstant(); }
  // 0, 1, 2, ...
  llvm::Value* laneNumbers() const;

  llvm::Value* index(const Expr& expr);
  llvm::Value* inFirstLane(const Expr& expr);
  // `mask` and the tail together, or null if there is neither.
  llvm::Value* liveLanes(llvm::Value* mask);

  llvm::Value* load(llvm::Value* base, DType dtype, const Expr& at, llvm::Value* mask,
                    bool isReadOnly);
  // Asks for what a contiguous load will need some iterations from now.
  void prefetch(llvm::Value* base, DType dtype, const Expr& at);
  void store(llvm::Value* base, DType dtype, const Expr& at, llvm::Value* mask, llvm::Value* value);

 private:
  llvm::Value* atom(const Atom& atom);
  llvm::Value* divide(const Atom& division);
  bool varies(const Expr& expr) const;
  bool isContiguous(const Expr& at) const { return isVectorised() && !varies(at - laneVariable_); }

  llvm::IRBuilder<>& ir_;
  Elements& elements_;
  int lanes_;
  std::map<std::string, llvm::Value*> values_;
  Expr laneVariable_;
  llvm::Value* firstLane_ = nullptr;
  llvm::Value* tail_ = nullptr;
};

}  // namespace pith::compiler::cpu

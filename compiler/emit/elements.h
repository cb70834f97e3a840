#pragma once

#include <llvm/IR/IRBuilder.h>

#include <vector>

#include "compiler/graph/ir/element_fn.h"
#include "core/tensor/scalar.h"

namespace pith::compiler {

// Whose functions compute exp, sin and the like.
enum class Maths : uint8_t { Sleef, Libdevice };
// After it comes the C library's name for the same function.
constexpr const char* kLibdevicePrefix = "__nv_";

// Emits arithmetic. A value is a scalar where it is the same in every lane, and a vector otherwise.
// In registers a bool is one bit, and a narrow float is a float32 that holds its exact value.
class Elements {
 public:
  Elements(llvm::IRBuilder<>& ir, int lanes, Maths maths) : ir_(ir), lanes_(lanes), maths_(maths) {}

  llvm::Type* registerType(DType dtype) const;
  llvm::Type* memoryType(DType dtype) const;
  llvm::Value* fromMemory(llvm::Value* stored, DType dtype);
  llvm::Value* toMemory(llvm::Value* value, DType dtype);

  llvm::Value* constant(DType dtype, const Scalar& value);
  llvm::Value* convert(llvm::Value* value, DType from, DType to);
  // Any function, whose last argument has the dtype `from`.
  llvm::Value* compute(Fn fn, DType from, DType to, const std::vector<llvm::Value*>& args);
  // `dtype` is that of the last argument.
  llvm::Value* apply(Fn fn, DType dtype, std::vector<llvm::Value*> args);
  // Joins the lanes of a vector.
  llvm::Value* reduceLanes(Fn combine, DType dtype, llvm::Value* vector);

  llvm::Value* toVector(llvm::Value* value);
  llvm::Type* vectorOf(llvm::Type* element) const;
  static bool isVector(const llvm::Value* value) { return value->getType()->isVectorTy(); }

 private:
  llvm::Value* applyToFloats(Fn fn, const std::vector<llvm::Value*>& args);
  llvm::Value* applyToIntegers(Fn fn, DType dtype, const std::vector<llvm::Value*>& args);
  llvm::Value* divideIntegers(Fn fn, DType dtype, llvm::Value* a, llvm::Value* b);
  llvm::Value* callMaths(Fn fn, const std::vector<llvm::Value*>& args);
  llvm::Value* callPure(const std::string& name, const std::vector<llvm::Value*>& args);
  // `element`, as a vector if `like` is one.
  static llvm::Type* shapedLike(llvm::Type* element, const llvm::Value* like);

  llvm::IRBuilder<>& ir_;
  int lanes_;
  Maths maths_;
};

}  // namespace pith::compiler

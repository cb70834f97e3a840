#pragma once

#include <unordered_map>

#include "core/formats/jit/listing.h"
#include "core/formats/jit/types.h"
#include "core/tensor/tensor.h"

namespace pith::inline core::jit {

// Where a listing's values come from and go, and what that tells of those that it leaves open.
class Uses {
 public:
  explicit Uses(const Listing& listing);

  // The IR gives no value for a list of integers, but the types around its use usually do.
  std::optional<Shape> guessList(std::string_view name);
  // 1 suits a factor, a step and most axes. An item of a shape has to match the result.
  int64_t guessInteger(std::string_view name);
  // A traced module types its layers' inputs and results, but not their weights.
  std::optional<TensorDescription> guessWeight(std::string_view name);

  std::unordered_map<std::string_view, std::string_view> types;
  std::unordered_map<std::string_view, const Instruction*> firstUser;
  std::vector<std::string_view> undeclared;

 private:
  // The sizes of the tensor that an instruction gives, or takes first.
  Shape sizesNear(const Instruction& user, bool ofResult);
  // The value of an operand that is a constant integer or a list of them; else empty.
  Shape integersAt(const Instruction& user, size_t position) const;
  std::optional<Shape> kernelSizes(const Instruction& user, const Shape& before,
                                   const Shape& after) const;
  std::optional<Shape> weightSizes(const Instruction& user, size_t position);

  std::unordered_map<std::string_view, const Instruction*> makers_;
};

}  // namespace pith::inline core::jit

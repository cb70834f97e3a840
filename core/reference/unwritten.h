#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/ops/op_def.h"

namespace pith::inline core {

// Follows memory that `empty` and its kin have allocated and nothing has written. A storage that
// holds any has a shadow of the same size, whose elements are non-zero where its own are unwritten.
class UnwrittenMemory {
 public:
  // Runs an op's kernel. Throws InvalidCase if it would use an unwritten element.
  Value run(const Op& op, const Args& args, const Type& result);
  bool isIn(const Value& value) const;

 private:
  struct Shadow {
    std::weak_ptr<Storage> owner;  // Tells a dead storage from a new one at its address.
    std::shared_ptr<Storage> marks;
  };

  std::shared_ptr<Storage> marksOf(const Tensor& tensor) const;
  // Gives each tensor a shadow, if it has none yet.
  Value shadowOf(const Value& value);
  void adopt(const Value& value, const Value& shadow);
  Value runOnShadows(const Op& op, const Args& args, const Type& result);

  std::map<const Storage*, Shadow> shadows_;
};

}  // namespace pith::inline core

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/graph/lower/memory_model.h"
#include "core/ops/schema/operands.h"

namespace pith::compiler {

// What a node of the user's graph has become. Numbers that types describe need nothing here.
struct Slot {
  std::optional<Alias> alias;
  std::vector<Slot> items;
};

// What a lowering returns: a tensor, a tuple, or nothing.
struct Lowered {
  Lowered() = default;
  Lowered(Val tensor) : value(tensor) {}
  Lowered(std::vector<Lowered> tuple) : items(std::move(tuple)) {}

  std::optional<Val> value;
  std::vector<Lowered> items;
  // From an op that may give a view, and here has not.
  bool isCopy = false;
};

// What a lowering is given.
class Call : public Operands {
 public:
  Call(Operands operands, std::vector<Slot> slots, const Type& result, Builder& builder,
       MemoryModel& memory)
      : Operands(std::move(operands)),
        slots_(std::move(slots)),
        result_(&result),
        builder_(&builder),
        memory_(&memory) {}

  Builder& builder() const { return *builder_; }
  const Type& resultType() const { return *result_; }
  const TensorType& result() const { return result_->tensor(); }
  const Slot& slot(std::string_view name) const { return slots_[indexOf(name)]; }

  Val tensor(std::string_view name) const;
  // A list of tensors, in which some may be None.
  std::vector<std::optional<Val>> tensors(std::string_view name) const;
  // A tensor or a number, as a tensor of `dtype`.
  Val operand(std::string_view name, DType dtype) const;
  // The whole storage under a tensor, as a vector.
  Val storage(std::string_view name) const { return memory_->readStorage(*slot(name).alias); }

  // For an op that writes to an operand other than its result.
  void write(std::string_view name, Val value) const;

 private:
  std::vector<Slot> slots_;
  const Type* result_;
  Builder* builder_;
  MemoryModel* memory_;
};

// Results are converted and broadcast to the shape rule's type afterwards. For an op that writes to
// an operand, return the new value; derived forms such as `op_` use the lowering of `op`. A view
// returns plain Reindex nodes over its operand.
using Lowering = std::function<Lowered(Call&)>;

struct LoweringDef {
  // With no overload, a name stands for all those that have no entry of their own.
  std::vector<std::string> targets;
  Lowering lower;
};

// Null if there is none.
const Lowering* findLowering(const Schema& schema);

}  // namespace pith::compiler

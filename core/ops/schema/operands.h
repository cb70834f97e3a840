#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ir/type.h"
#include "core/ops/schema/constraints.h"
#include "core/ops/schema/schema.h"

namespace pith::inline core {

struct Rank {
  int64_t value;
};

// As written, or with every float dtype read as float64 to get the answer that errors are
// measured from.
enum class Precision : uint8_t { AsWritten, Widened };

// The arguments of one call by parameter name, as far as they are known without data. Shape rules,
// reference kernels and lowerings all read them through this. A wrong kind throws InvalidCase.
class Operands {
 public:
  Operands(const Schema& schema, std::vector<Type> types, Constraints& constraints,
           Precision precision = Precision::AsWritten)
      : schema_(&schema),
        types_(std::move(types)),
        constraints_(&constraints),
        precision_(precision) {}

  const Schema& schema() const { return *schema_; }
  Constraints& constraints() const { return *constraints_; }
  Precision precision() const { return precision_; }

  const std::vector<Type>& types() const { return types_; }
  const Type& type(std::string_view name) const;
  // False if it is None, or if this overload has no such parameter.
  bool has(std::string_view name) const;

  const TensorType& tensorType(std::string_view name) const;
  // Integers that may stay symbolic. A single one counts as a list of one.
  Expr size(std::string_view name) const;
  Sizes sizes(std::string_view name) const;
  // Integers as plain numbers, which fixes any symbols in them.
  int64_t integer(std::string_view name) const { return constraints_->fix(size(name)); }
  std::vector<int64_t> integers(std::string_view name) const;
  // Exactly `count` of them; a single one is repeated, as for a stride.
  std::vector<int64_t> integers(std::string_view name, int64_t count) const;
  // Counted from the front. Rank 0 accepts 0 and -1, as in PyTorch.
  int64_t axis(std::string_view name, int64_t rank) const;
  std::vector<int64_t> axes(std::string_view name, int64_t rank) const;

  Scalar scalar(std::string_view name) const;
  bool flag(std::string_view name) const { return has(name) && scalar(name).truth(); }
  std::vector<bool> flags(std::string_view name) const;
  // A string, or a named constant such as "torch.channels_last"; "" for None.
  std::string text(std::string_view name) const;
  std::optional<DType> dtype(std::string_view name) const;
  DType defaultFloat() const { return precision_ == Precision::Widened ? DType::F64 : DType::F32; }

 protected:
  int indexOf(std::string_view name) const;
  [[noreturn]] void rejectKind(std::string_view name, std::string_view expected) const;

 private:
  const Schema* schema_;
  std::vector<Type> types_;
  Constraints* constraints_;
  Precision precision_;
};

int64_t wrapAxis(int64_t axis, int64_t rank);

}  // namespace pith::inline core

#include "core/ops/schema/operands.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ir/input_values.h"
#include "core/support/error.h"

namespace pith::inline core {

int64_t wrapAxis(int64_t axis, int64_t rank) {
  const int64_t limit = std::max<int64_t>(rank, 1);
  if (axis < -limit || axis >= limit)
    throw InvalidCase(fmt::format("a tensor of rank {} has no dimension {}", rank, axis));
  return axis < 0 ? axis + limit : axis;
}

int Operands::indexOf(std::string_view name) const {
  const int index = schema_->indexOf(name);
  // Rules that several ops share take an absent operand to mean another of those ops.
  for (size_t i = 0; index < 0 && i < types_.size(); ++i) {
    const Parameter& parameter = schema_->parameters[i];
    if (types_[i].isNone() && !parameter.type.ends_with('?'))
      throw InvalidCase(fmt::format("'{}' must not be None", parameter.name));
  }
  CHECK(index >= 0, fmt::format("{} has no parameter '{}'", schema_->name, name));
  return index;
}

void Operands::rejectKind(std::string_view name, std::string_view expected) const {
  const Type& given = type(name);
  if (given.isRuntimeNumber() ||
      (given.isList() && std::ranges::any_of(given.items(), &Type::isRuntimeNumber)))
    throw Unsupported(fmt::format("'{}' of {} depends on data", name, schema_->name));
  throw InvalidCase(fmt::format("'{}' must be {}, but is {}", name, expected, given.text()));
}

const Type& Operands::type(std::string_view name) const { return types_[indexOf(name)]; }

bool Operands::has(std::string_view name) const {
  const int index = schema_->indexOf(name);
  return index >= 0 && !types_[index].isNone();
}

const TensorType& Operands::tensorType(std::string_view name) const {
  if (!type(name).isTensor()) rejectKind(name, "a tensor");
  return type(name).tensor();
}

Expr Operands::size(std::string_view name) const {
  if (!type(name).isInteger()) rejectKind(name, "an integer");
  return type(name).integer();
}

Sizes Operands::sizes(std::string_view name) const {
  if (!type(name).isList()) return {size(name)};
  Sizes sizes;
  for (const Type& item : type(name).items()) {
    if (!item.isInteger()) rejectKind(name, "a list of integers");
    sizes.push_back(item.integer());
  }
  return sizes;
}

std::vector<int64_t> Operands::integers(std::string_view name) const {
  std::vector<int64_t> values;
  for (const Expr& size : sizes(name)) values.push_back(constraints_->fix(size));
  return values;
}

std::vector<int64_t> Operands::integers(std::string_view name, int64_t count) const {
  std::vector<int64_t> values = integers(name);
  if (values.size() == 1) values = std::vector<int64_t>(count, values[0]);
  if (std::ssize(values) != count)
    rejectKind(name, fmt::format("a list of 1 or {} integers", count));
  return values;
}

int64_t Operands::axis(std::string_view name, int64_t rank) const {
  return wrapAxis(integer(name), rank);
}

std::vector<int64_t> Operands::axes(std::string_view name, int64_t rank) const {
  std::vector<int64_t> axes;
  for (const int64_t given : integers(name)) {
    const int64_t axis = wrapAxis(given, rank);
    if (std::ranges::count(axes, axis) != 0) rejectKind(name, "a list of distinct dimensions");
    axes.push_back(axis);
  }
  return axes;
}

Scalar Operands::scalar(std::string_view name) const {
  if (type(name).isInteger()) return integer(name);
  if (!type(name).isLiteral(Arg::Kind::Number)) rejectKind(name, "a number");
  return type(name).constant().number();
}

std::vector<bool> Operands::flags(std::string_view name) const {
  if (!type(name).isList()) rejectKind(name, "a list of bools");
  std::vector<bool> flags;
  for (const Type& item : type(name).items()) {
    if (!item.isLiteral(Arg::Kind::Number)) rejectKind(name, "a list of bools");
    flags.push_back(item.constant().number().truth());
  }
  return flags;
}

std::string Operands::text(std::string_view name) const {
  if (!has(name)) return "";
  if (!type(name).isLiteral(Arg::Kind::String) && !type(name).isLiteral(Arg::Kind::Name))
    rejectKind(name, "a string or a named constant");
  return type(name).constant().text();
}

std::optional<DType> Operands::dtype(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  if (!type(name).isLiteral(Arg::Kind::DType)) rejectKind(name, "a dtype");
  const DType dtype = type(name).constant().dtype();
  return precision_ == Precision::Widened ? widened(dtype) : dtype;
}

}  // namespace pith::inline core

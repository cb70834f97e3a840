#include "compiler/graph/ir/index_map.h"

#include <algorithm>
#include <numeric>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::compiler {

std::vector<int64_t> axisRange(int64_t first, int64_t count) {
  std::vector<int64_t> axes(count);
  std::iota(axes.begin(), axes.end(), first);
  return axes;
}

std::string coordinateName(int64_t axis) { return "d." + std::to_string(axis); }

Expr coordinate(int64_t axis, const Expr& extent) {
  return Expr::variable(coordinateName(axis), extent);
}

Sizes coordinates(const Sizes& sizes) {
  Sizes position;
  for (const Expr& size : sizes) position.push_back(coordinate(std::ssize(position), size));
  return position;
}

Expr indirect(int64_t which, const Expr& limit) {
  return Expr::variable("x." + std::to_string(which), limit);
}

Expr evaluateAt(const Expr& expr, const Sizes& position, const Sizes& indirects) {
  return expr.substitute([&](const Atom& leaf) -> std::optional<Expr> {
    if (leaf.kind != Atom::Kind::Variable) return std::nullopt;
    const Sizes& values = leaf.text[0] == 'd' ? position : indirects;
    const auto index = static_cast<size_t>(*parseInteger(std::string_view(leaf.text).substr(2)));
    if (index < values.size()) return values[index];
    CHECK(leaf.text[0] == 'x', "a position has too few coordinates");
    return std::nullopt;
  });
}

Sizes evaluateAt(const Sizes& exprs, const Sizes& position, const Sizes& indirects) {
  Sizes values;
  for (const Expr& expr : exprs) values.push_back(evaluateAt(expr, position, indirects));
  return values;
}

Expr offsetOf(const TensorType& layout, const Sizes& position) {
  Expr offset = layout.offset;
  for (int64_t axis = 0; axis < layout.rank(); ++axis)
    offset = offset + position[axis] * layout.strides[axis];
  return recombine(offset);
}

bool hasStridesOf(const TensorType& type, const TensorType& layout) {
  const Sizes position = coordinates(layout.sizes);
  return offsetOf(type, position) - type.offset == offsetOf(layout, position);
}

bool isNeverZero(const Expr& size) {
  // The prover takes a symbol to start at 0.
  const Expr shifted = size.substitute([](const Atom& symbol) {
    return std::optional(Expr::symbol(symbol.text, symbol.hint) +
                         std::min<int64_t>(symbol.hint, 2));
  });
  return provablyNonNegative(shifted - 1);
}

}  // namespace pith::compiler

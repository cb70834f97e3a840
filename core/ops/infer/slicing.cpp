#include "core/ops/infer/slicing.h"

#include <algorithm>

#include "core/support/error.h"

namespace pith::inline core {
namespace {

int64_t axisToCut(const TensorType& type, const Operands& call) {
  if (type.rank() == 0) throw InvalidCase("a tensor of rank 0 cannot be cut");
  return call.axis("dim", type.rank());
}

// One end of a slice, counted from the front and brought into [lowest, size].
Expr sliceBound(Expr bound, const Expr& lowest, const Expr& size, Constraints& constraints) {
  if (constraints.less(bound, 0)) {
    if (constraints.atMost(bound, -size)) return lowest;
    bound = bound + size;
  }
  if (!constraints.atMost(bound, size)) return size;
  return constraints.atMost(lowest, bound) ? bound : lowest;
}

}  // namespace

TensorType narrowed(TensorType type, int64_t axis, const Expr& start, const Expr& length) {
  type.sizes[axis] = length;
  type.offset = type.offset + start * type.strides[axis];
  return type;
}

TensorType withoutAxis(TensorType type, int64_t axis) {
  type.sizes.erase(type.sizes.begin() + axis);
  type.strides.erase(type.strides.begin() + axis);
  return type;
}

TensorType sliceOf(const TensorType& type, const Operands& call) {
  Constraints& constraints = call.constraints();
  const int64_t axis = axisToCut(type, call);
  const Expr& size = type.dim(axis);
  const Expr step = call.size("step");
  constraints.requireAtMost(1, step);
  const Expr start = call.has("start") ? sliceBound(call.size("start"), 0, size, constraints) : 0;
  const Expr end = call.has("end") ? sliceBound(call.size("end"), start, size, constraints) : size;
  TensorType slice = narrowed(type, axis, start, ceilDiv(end - start, step));
  slice.strides[axis] = slice.strides[axis] * step;
  return slice;
}

TensorType selectionOf(const TensorType& type, const Operands& call) {
  Constraints& constraints = call.constraints();
  const int64_t axis = axisToCut(type, call);
  Expr index = call.size("index");
  if (constraints.less(index, 0)) index = index + type.dim(axis);
  constraints.requireAtMost(0, index);
  constraints.requireAtMost(index + 1, type.dim(axis));
  return withoutAxis(narrowed(type, axis, index, 1), axis);
}

TensorType diagonalOf(const TensorType& type, const Operands& call) {
  Constraints& constraints = call.constraints();
  const int64_t rows = call.axis("dim1", type.rank());
  const int64_t columns = call.axis("dim2", type.rank());
  if (rows == columns) throw InvalidCase("a diagonal needs two different dimensions");
  const int64_t right = std::max<int64_t>(call.integer("offset"), 0);
  const Expr down = Expr(right) - call.integer("offset");
  Expr length = type.dim(rows) - down;
  if (constraints.less(type.dim(columns) - right, length)) length = type.dim(columns) - right;
  TensorType diagonal =
      withoutAxis(withoutAxis(type, std::max(rows, columns)), std::min(rows, columns));
  if (constraints.atMost(length, 0)) {
    length = 0;
  } else {
    diagonal.offset = type.offset + type.strides[rows] * down + type.strides[columns] * right;
  }
  diagonal.sizes.push_back(length);
  diagonal.strides.push_back(type.strides[rows] + type.strides[columns]);
  return diagonal;
}

TensorType stridedViewOf(const TensorType& type, const Operands& call) {
  const TensorType view{type.dtype, call.sizes("size"), call.sizes("stride"),
                        call.has("storage_offset") ? call.size("storage_offset") : type.offset};
  if (view.sizes.size() != view.strides.size())
    throw InvalidCase("there must be as many strides as sizes");
  for (const Sizes& numbers : {view.sizes, view.strides, Sizes{view.offset}})
    for (const Expr& number : numbers) call.constraints().requireAtMost(0, number);
  return view;
}

}  // namespace pith::inline core

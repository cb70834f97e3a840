// Ops that show the same storage under another layout. Their shape rule is their whole meaning.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/layouts.h"
#include "core/ops/slicing.h"
#include "core/support/error.h"

namespace pith {
namespace {

OpDef view(std::string signature, Type (*infer)(Infer&), std::vector<std::string> samples) {
  return {std::move(signature), infer, viewOfOperand, std::move(samples)};
}

// The sizes asked for, with a -1 worked out.
Sizes resolvedSizes(Infer& in, Sizes sizes, const Expr& count) {
  const auto open = std::ranges::find(sizes, Expr(-1));
  if (open != sizes.end()) *open = 1;
  for (const Expr& size : sizes) in.requireAtMost(0, size);
  if (open != sizes.end()) {
    const Expr rest = product(sizes);
    in.requireAtMost(1, rest);
    *open = exactDiv(count, rest).value_or(floorDiv(count, rest));
  }
  in.requireEqual(product(sizes), count);
  return sizes;
}

Type viewRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const Sizes sizes = resolvedSizes(in, in.sizes("size"), self.count());
  const std::optional<Sizes> strides = viewStrides(self, sizes, in.constraints());
  in.require(strides.has_value(), "the tensor's strides allow no view of these sizes");
  return TensorType{self.dtype, sizes, *strides, self.offset};
}

TensorType permuted(const TensorType& self, const std::vector<int64_t>& axes) {
  TensorType result{self.dtype, {}, {}, self.offset};
  for (const int64_t axis : axes) {
    result.sizes.push_back(self.dim(axis));
    result.strides.push_back(self.strides[axis]);
  }
  return result;
}

Type permuteRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const std::vector<int64_t> axes = in.axes("dims", self.rank());
  in.require(std::ssize(axes) == self.rank(), "'dims' must name every dimension");
  return permuted(self, axes);
}

Type expandRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  TensorType result{self.dtype, in.sizes("size"), {}, self.offset};
  const int64_t added = result.rank() - self.rank();
  in.require(added >= 0, "'size' has fewer dimensions than the tensor");
  result.strides.resize(result.rank());
  for (int64_t axis = result.rank() - 1; axis >= 0; --axis) {
    Expr& size = result.sizes[axis];
    if (axis >= added && size == -1) size = self.dim(axis - added);
    in.requireAtMost(0, size);
    if (axis < added) {
      if (size == 1 && self.rank() > 0)
        result.strides[axis] = result.dim(axis + 1) * result.strides[axis + 1];
    } else if (size.hint() == self.dim(axis - added).hint()) {
      in.requireEqual(size, self.dim(axis - added));
      result.strides[axis] = self.strides[axis - added];
    } else {
      in.requireEqual(self.dim(axis - added), 1);
    }
  }
  return result;
}

Type unsqueezeRule(Infer& in) {
  TensorType self = in.tensor("self");
  const int64_t axis = in.axis("dim", self.rank() + 1);
  const Expr stride = axis == self.rank() ? 1 : self.dim(axis) * self.strides[axis];
  self.sizes.insert(self.sizes.begin() + axis, 1);
  self.strides.insert(self.strides.begin() + axis, stride);
  return self;
}

Type squeezeRule(Infer& in) {
  TensorType self = in.tensor("self");
  const bool all = !in.has("dim");
  const std::vector<int64_t> axes = all ? std::vector<int64_t>() : in.axes("dim", self.rank());
  for (int64_t axis = self.rank() - 1; axis >= 0; --axis) {
    if ((all || std::ranges::count(axes, axis) != 0) && in.constraints().equal(self.dim(axis), 1))
      self = withoutAxis(self, axis);
  }
  return self;
}

int64_t axisToSplit(Infer& in) {
  in.require(in.tensor("self").rank() > 0, "a tensor of rank 0 cannot be split");
  return in.axis("dim", in.tensor("self").rank());
}

Type splitEvery(Infer& in, const Expr& length) {
  const TensorType& self = in.tensor("self");
  const int64_t axis = axisToSplit(in);
  const Expr& size = self.dim(axis);
  in.requireAtMost(0, length);
  if (in.constraints().equal(size, 0)) return std::vector<Type>{self};
  in.requireAtMost(1, length);
  const int64_t count = ceilDiv(size, length).hint();
  // Later nodes count on this many parts.
  in.requireAtMost(length * (count - 1) + 1, size);
  in.requireAtMost(size, length * count);
  std::vector<Type> parts;
  for (int64_t i = 0; i < count; ++i)
    parts.emplace_back(
        narrowed(self, axis, length * i, i + 1 < count ? length : size - length * i));
  return parts;
}

}  // namespace

std::vector<OpDef> viewOps() {
  return {
      view("aten.view.default(Tensor(a) self, SymInt[] size) -> Tensor(a)", viewRule,
           {"f32[2,3,4], [6,-1]", "f32[2,3,4]{1,8,2}, [2,1,12]", "i64[], [1,1]", "f32[0,3], [3,0]",
            "f32[4,6]{12,2}, [2,2,3,2]"}),
      view("aten.permute.default(Tensor(a) self, int[] dims) -> Tensor(a)", permuteRule,
           {"f32[2,3,4], [2,0,-2]", "f32[], []"}),
      view(
          "aten.expand.default(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)",
          expandRule, {"f32[3,1], [2,-1,4]", "i64[], [2,3]", "f32[2], [1,2]"}),
      view("aten.unsqueeze.default(Tensor(a) self, int dim) -> Tensor(a)", unsqueezeRule,
           {"f32[2,3], 1", "f32[2,3]{1,2}, -1", "f32[], 0"}),
      view("aten.squeeze.default(Tensor(a) self) -> Tensor(a)", squeezeRule, {"f32[1,3,1]"}),
      view("aten.squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)", squeezeRule,
           {"f32[2,1,3], 1", "f32[2,3], 0", "f32[], 0"}),
      view("aten.squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)", squeezeRule,
           {"f32[1,3,1,1], [0,1,-1]"}),
      view("aten.slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, "
           "SymInt step=1) -> Tensor(a)",
           [](Infer& in) -> Type { return sliceOf(in.tensor("self"), in); },
           {"f32[3,8], 1, 1, -1, 2", "f32[5,2], 0, -3, 9223372036854775807", "f32[4], 0, 3, 1",
            "f32[4], 0, -9, None"}),
      view("aten.select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)",
           [](Infer& in) -> Type { return selectionOf(in.tensor("self"), in); },
           {"f32[3,4], 1, -1", "i64[3], 0, 1"}),
      view("aten.as_strided.default(Tensor(a) self, SymInt[] size, SymInt[] stride, "
           "SymInt? storage_offset=None) -> Tensor(a)",
           [](Infer& in) -> Type { return stridedViewOf(in.tensor("self"), in); },
           {"f32[4,4], [3,2], [1,5], 2", "f32[2,3]{1,2}, [6], [1]", "f32[5], [3,3], [1,1]"}),
      view("aten.split.Tensor(Tensor(a) self, SymInt split_size, int dim=0) -> Tensor(a)[]",
           [](Infer& in) { return splitEvery(in, in.size("split_size")); },
           {"f32[2,7], 3, -1", "f32[4], 2", "f32[0,2], 2"}),
  };
}

}  // namespace pith

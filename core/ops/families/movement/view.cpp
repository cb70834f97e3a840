// Ops that show the same storage under another layout. Their shape rule is their whole meaning.
#include <algorithm>
#include <numeric>
#include <utility>

#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/infer/slicing.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

OpDef bareView(std::string signature, Type (*infer)(Infer&), std::vector<std::string> samples) {
  return {.signature = std::move(signature),
          .infer = infer,
          .reference = viewOfOperand,
          .samples = std::move(samples),
          .reads = Reads::Layout};
}

OpDef view(std::string signature, Type (*infer)(Infer&), std::vector<std::string> samples) {
  OpDef def = bareView(std::move(signature), infer, std::move(samples));
  def.copying = true;
  return def;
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

// The `_as` forms take them from a second tensor.
Sizes sizesAskedFor(const Infer& in, std::string_view name) {
  return in.has("other") ? in.tensor("other").sizes : in.sizes(name);
}

Type viewOfSizes(Infer& in, const Sizes& sizes) {
  const TensorType& self = in.tensor("self");
  const std::optional<Sizes> strides = viewStrides(self, sizes, in.constraints());
  in.require(strides.has_value(), "the tensor's strides allow no view of these sizes");
  return TensorType{self.dtype, sizes, *strides, self.offset};
}

Type viewRule(Infer& in) {
  return viewOfSizes(in, resolvedSizes(in, sizesAskedFor(in, "size"), in.tensor("self").count()));
}

Type unflattenRule(Infer& in) {
  Sizes sizes = in.tensor("self").sizes;
  in.require(!sizes.empty() && !in.sizes("sizes").empty(), "there is no dimension to split");
  const auto split = sizes.begin() + in.axis("dim", std::ssize(sizes));
  const Sizes parts = resolvedSizes(in, in.sizes("sizes"), *split);
  sizes.insert(sizes.erase(split), parts.begin(), parts.end());
  return viewOfSizes(in, sizes);
}

TensorType reshaped(Infer& in, const Sizes& sizes) {
  const TensorType& self = in.tensor("self");
  const std::optional<Sizes> strides = viewStrides(self, sizes, in.constraints());
  return strides ? TensorType{self.dtype, sizes, *strides, self.offset}
                 : TensorType{self.dtype, sizes};
}

Type reshapeRule(Infer& in) {
  return reshaped(in, resolvedSizes(in, sizesAskedFor(in, "shape"), in.tensor("self").count()));
}

Type flattenRule(Infer& in) {
  Sizes sizes = in.tensor("self").sizes;
  if (sizes.empty()) sizes = {1};
  const auto first = sizes.begin() + in.axis("start_dim", std::ssize(sizes));
  const auto last = sizes.begin() + in.axis("end_dim", std::ssize(sizes));
  in.require(first <= last, "'start_dim' comes after 'end_dim'");
  *first = product({first, last + 1});
  sizes.erase(first + 1, last + 1);
  return reshaped(in, sizes);
}

// A view where the strides allow one, and else a copy.
OpDef reshaping(std::string signature, Type (*infer)(Infer&), std::vector<std::string> samples) {
  return {
      .signature = std::move(signature),
      .infer = infer,
      .reference =
          [](const Args& args, const Type& result) {
            const Tensor& self = args.tensor("self");
            const bool isView =
                viewStrides(typeOf(self), result.tensor().sizes, args.constraints()).has_value();
            return viewAs(isView ? self : self.copyAs(self.dtype()), result.tensor());
          },
      .samples = std::move(samples),
      .reads = Reads::ToMove,
  };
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

TensorType transposed(const TensorType& self, int64_t a, int64_t b) {
  std::vector<int64_t> axes(self.rank());
  std::iota(axes.begin(), axes.end(), 0);
  if (a != b) std::swap(axes[a], axes[b]);
  return permuted(self, axes);
}

Type transposeRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  return transposed(self, in.axis("dim0", self.rank()), in.axis("dim1", self.rank()));
}

Type matrixTransposeRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  in.require(self.rank() <= 2, "the tensor must be of rank 2 at most");
  return transposed(self, 0, self.rank() == 2 ? 1 : 0);
}

Type lastTwoSwappedRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  in.require(self.rank() != 1, "a vector is no matrix");
  return transposed(self, self.rank() - 1, std::max<int64_t>(self.rank() - 2, -1));
}

Type reversedAxesRule(Infer& in) {
  std::vector<int64_t> axes(in.tensor("self").rank());
  std::iota(axes.rbegin(), axes.rend(), 0);
  return permuted(in.tensor("self"), axes);
}

Type expandRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  TensorType result{self.dtype, sizesAskedFor(in, "size"), {}, self.offset};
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

// A type is made for each part, and a few digits could ask for billions.
int64_t fewParts(int64_t count) {
  constexpr int64_t kMostParts = 1 << 16;
  if (count > kMostParts)
    throw Unsupported("a split into more than " + counted(kMostParts, "part") +
                      " is not supported");
  return count;
}

Type splitEvery(Infer& in, const Expr& length) {
  const TensorType& self = in.tensor("self");
  const int64_t axis = axisToSplit(in);
  const Expr& size = self.dim(axis);
  in.requireAtMost(0, length);
  if (in.constraints().equal(size, 0)) return std::vector<Type>{self};
  in.requireAtMost(1, length);
  const int64_t count = fewParts(ceilDiv(size, length).hint());
  // Later nodes count on this many parts.
  in.requireAtMost(length * (count - 1) + 1, size);
  in.requireAtMost(size, length * count);
  std::vector<Type> parts;
  for (int64_t i = 0; i < count; ++i)
    parts.emplace_back(
        narrowed(self, axis, length * i, i + 1 < count ? length : size - length * i));
  return parts;
}

Type splitBySizesRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const int64_t axis = axisToSplit(in);
  std::vector<Type> parts;
  Expr start = 0;
  for (const Expr& length : in.newSizes("split_sizes")) {
    parts.emplace_back(narrowed(self, axis, start, length));
    start = start + length;
  }
  in.requireEqual(start, self.dim(axis));
  return parts;
}

Type chunkRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const Expr& size = self.dim(axisToSplit(in));
  const int64_t chunks = in.integer("chunks");
  in.requireAtMost(1, chunks);
  if (in.constraints().equal(size, 0)) return std::vector<Type>(fewParts(chunks), self);
  return splitEvery(in, ceilDiv(size, chunks));
}

Type unbindRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const int64_t axis = axisToSplit(in);
  const int64_t count = fewParts(self.dim(axis).hint());
  in.requireEqual(self.dim(axis), count);
  std::vector<Type> parts;
  for (int64_t i = 0; i < count; ++i)
    parts.emplace_back(withoutAxis(narrowed(self, axis, i, 1), axis));
  return parts;
}

Type narrowRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const int64_t axis = axisToSplit(in);
  Expr start = in.size("start");
  if (in.constraints().less(start, 0)) start = start + self.dim(axis);
  in.requireAtMost(0, start);
  in.requireAtMost(0, in.size("length"));
  in.requireAtMost(start + in.size("length"), self.dim(axis));
  return narrowed(self, axis, start, in.size("length"));
}

Type unfoldRule(Infer& in) {
  TensorType self = in.tensor("self");
  const int64_t axis = in.axis("dimension", self.rank());
  const Expr size = in.size("size");
  const Expr step = in.size("step");
  in.requireAtMost(0, size);
  in.requireAtMost(size, self.rank() == 0 ? 1 : self.dim(axis));
  in.requireAtMost(1, step);
  if (self.rank() == 0) return TensorType{self.dtype, {size}, {1}, self.offset};
  self.sizes.push_back(size);
  self.strides.push_back(Expr(self.strides[axis]));
  self.sizes[axis] = floorDiv(self.dim(axis) - size, step) + 1;
  self.strides[axis] = self.strides[axis] * step;
  return self;
}

// The same bytes as elements of another dtype. The last axis takes up the difference in width.
TensorType reinterpreted(Infer& in, TensorType type, DType dtype) {
  const int64_t from = byteWidth(std::exchange(type.dtype, dtype));
  const int64_t to = byteWidth(dtype);
  if (from == to) return type;
  in.require(type.rank() > 0 && in.constraints().equal(type.strides.back(), 1),
             "the last dimension must have stride 1");
  const auto rescale = [&](Expr& count) {
    in.requireEqual(mod(count * from, to), 0);
    count = floorDiv(count * from, to);
  };
  rescale(type.sizes.back());
  rescale(type.offset);
  for (int64_t axis = 0; axis + 1 < type.rank(); ++axis) rescale(type.strides[axis]);
  return type;
}

Type dtypeViewRule(Infer& in) {
  in.require(in.has("dtype"), "'dtype' must be given");
  const DType dtype = *in.dtype("dtype");
  if (in.precision() == Precision::Widened &&
      (isInexact(dtype) || isInexact(in.tensor("self").dtype)))
    throw Unsupported("the bits of a float have no float64 counterpart");
  return reinterpreted(in, in.tensor("self"), dtype);
}

Type asRealRule(Infer& in) {
  TensorType self = in.tensor("self");
  in.require(isComplex(self.dtype), "the tensor must be complex");
  self.sizes.emplace_back(1);
  self.strides.emplace_back(1);
  return reinterpreted(in, self, realDtype(self.dtype));
}

Type asComplexRule(Infer& in) {
  TensorType self = in.floats("self");
  in.require(self.rank() > 0 && byteWidth(self.dtype) >= 4, "it takes float32 or float64 pairs");
  in.requireEqual(self.sizes.back(), 2);
  const DType dtype = self.dtype == DType::F32 ? DType::C64 : DType::C128;
  return withoutAxis(reinterpreted(in, self, dtype), self.rank() - 1);
}

// Growing would move the storage under the tensor's other views.
Type resizeRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const Sizes sizes = in.newSizes("size");
  const auto isSame = [&](const Expr& a, const Expr& b) { return in.constraints().equal(a, b); };
  if (std::ranges::equal(sizes, self.sizes, isSame) && !in.has("memory_format")) return self;
  if (in.constraints().less(self.span(), product(sizes)))
    throw Unsupported("the built-in back ends cannot grow a storage");
  TensorType result = inRequestedFormat(in, {self.dtype, sizes}, self.dtype);
  result.offset = self.offset;
  return result;
}

Type unchanged(Infer& in) { return in.tensor(in.schema().parameters[0].name); }

Type idleDropoutRule(Infer& in) {
  if (in.flag("train") && in.flag("p"))
    throw Unsupported("the built-in back ends train only with native_dropout");
  return in.tensor("input");
}

// Spellings that torch.export and TorchScript keep, and that are gone after AOTAutograd.
std::vector<OpDef> shorthandViews() {
  const std::string like = ".default(Tensor(a) self, Tensor other) -> Tensor(a)";
  return {
      bareView("aten.view_as" + like, viewRule, {"f32[2,3], i64[6]"}),
      bareView("aten.expand_as" + like, expandRule, {"f32[3,1], i64[2,3,4]"}),
      reshaping("aten.reshape_as" + like, reshapeRule, {"f32[2,3]{1,2}, i64[6]"}),
      bareView("aten.unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)",
               unflattenRule, {"f32[2,6]{1,2}, -1, [3,-1]"}),
      bareView("aten.mT.default(Tensor(a) self) -> Tensor(a)", lastTwoSwappedRule, {"f32[2,3,4]"}),
      bareView("aten.numpy_T.default(Tensor(a) self) -> Tensor(a)", reversedAxesRule, {"f32[2,3]"}),
      bareView("aten.detach_.default(Tensor(a) self) -> Tensor(a)", unchanged, {"f32[2,3]"}),
      bareView("aten.dropout.default(Tensor(a) input, float p, bool train) -> Tensor(a)",
               idleDropoutRule, {"f32[2,3]{1,2}, 0.5, False", "f32[3], 0.0, True"}),
  };
}

}  // namespace

std::vector<OpDef> viewOps() {
  std::vector<OpDef> ops{
      view("aten.view.default(Tensor(a) self, SymInt[] size) -> Tensor(a)", viewRule,
           {"f32[2,3,4], [6,-1]", "f32[2,3,4]{1,8,2}, [2,1,12]", "i64[], [1,1]", "f32[0,3], [3,0]",
            "f32[4,6]{12,2}, [2,2,3,2]"}),
      bareView("aten._unsafe_view.default(Tensor(a) self, SymInt[] size) -> Tensor(a)", viewRule,
               {"f32[2,3,4], [6,-1]"}),
      reshaping("aten.reshape.default(Tensor(a) self, SymInt[] shape) -> Tensor(a)", reshapeRule,
                {"f32[2,3,4]{1,8,2}, [2,-1]", "f32[2,3]{1,2}, [6]"}),
      reshaping(
          "aten.flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)",
          flattenRule, {"f32[2,3,4], 1", "f32[2,3]{1,2}", "f32[]"}),
      view("aten.view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)", dtypeViewRule,
           {"f32[2,3]{1,2}, torch.int32", "i64[2,3], torch.int16", "u8[2,8], torch.int32",
            "bf16[4], torch.int16"}),
      view("aten.view_as_real.default(Tensor(a) self) -> Tensor(a)", asRealRule,
           {"c64[2,3]{1,2}", "c128[]"}),
      view("aten.view_as_complex.default(Tensor(a) self) -> Tensor(a)", asComplexRule,
           {"f32[3,2]"}),
      view("aten.alias.default(Tensor(a) self) -> Tensor(a)", unchanged, {"f32[2,3]{1,2}"}),
      view("aten.detach.default(Tensor(a) self) -> Tensor(a)", unchanged, {"f32[2,3]"}),
      view("aten.lift_fresh.default(Tensor(a) self) -> Tensor(a)", unchanged, {"f32[2,3]"}),
      bareView("_c10d_functional.wait_tensor.default(Tensor(a) tensor) -> Tensor(a)", unchanged,
               {"f32[2,3]"}),
      bareView("aten.resize_.default(Tensor(a) self, SymInt[] size, *, MemoryFormat? "
               "memory_format=None) -> Tensor(a)",
               resizeRule, {"f32[2,3], [2,3]"}),
      view("aten.transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)", transposeRule,
           {"f32[2,3,4], 0, -1", "f32[], 0, -1"}),
      view("aten.t.default(Tensor(a) self) -> Tensor(a)", matrixTransposeRule,
           {"f32[2,3]", "f32[3]"}),
      view("aten.narrow.default(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)",
           narrowRule, {"f32[3,5], 1, -4, 2"}),
      view("aten.diagonal.default(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> "
           "Tensor(a)",
           [](Infer& in) -> Type { return diagonalOf(in.tensor("self"), in); },
           {"f32[3,2,4], 1, 0, 2", "f32[4,3], -2", "f32[2,2], 5"}),
      view("aten.unfold.default(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)",
           unfoldRule, {"f32[7,2], 0, 3, 2", "f32[], 0, 1, 1"}),
      view("aten.split_with_sizes.default(Tensor(a) self, SymInt[] split_sizes, int dim=0) -> "
           "Tensor(a)[]",
           splitBySizesRule, {"f32[2,7], [3,0,4], 1"}),
      view("aten.unbind.int(Tensor(a) self, int dim=0) -> Tensor(a)[]", unbindRule,
           {"f32[2,3], 1"}),
      bareView("aten.chunk.default(Tensor(a) self, int chunks, int dim=0) -> Tensor(a)[]",
               chunkRule, {"f32[2,7], 3, 1"}),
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
  std::ranges::move(shorthandViews(), std::back_inserter(ops));
  return ops;
}

}  // namespace pith::inline core

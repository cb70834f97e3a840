// Reading and writing along one axis at the places that an index tensor gives.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/positions.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

// In this family a tensor of rank 0 counts as a vector of one element.
template <typename List>
List atLeastOneAxis(const List& sizes) {
  return sizes.empty() ? List{1} : sizes;
}

int64_t axisOf(const Operands& call) { return call.axis("dim", call.tensorType("self").rank()); }

// An index with an element for each element moved, as in `gather`. It may be smaller than `self`.
void checkElementIndex(const Infer& in) {
  const TensorType& index = in.tensor("index");
  const int64_t axis = axisOf(in);
  if (in.constraints().equal(index.count(), 0)) return;
  in.require(isIndexDtype(index.dtype), "the index must be int64 or int32");
  const Sizes wanted = atLeastOneAxis(index.sizes);
  for (const std::string_view name : {"self", "src"}) {
    if (!in.has(name)) continue;
    const Sizes room = atLeastOneAxis(in.tensor(name).sizes);
    in.require(room.size() == wanted.size(), "the index must have the rank of the other tensors");
    for (int64_t other = 0; other < std::ssize(room); ++other)
      if (other != axis || name == "src") in.requireAtMost(wanted[other], room[other]);
  }
}

Positions elementTargets(const Args& args) {
  const Tensor& index = args.tensor("index");
  const Shape own = atLeastOneAxis(args.tensor("self").sizes());
  const int64_t axis = axisOf(args);
  Positions positions =
      mapCoordinates(atLeastOneAxis(index.sizes()), own,
                     [&](int64_t other, int64_t i) { return other == axis ? 0 : i; });
  const std::vector<int64_t> at = load<int64_t>(index);
  const int64_t step = contiguousStrides(own)[axis];
  for (size_t i = 0; i < at.size(); ++i) positions[i] += step * checkedIndex(at[i], own[axis]);
  return positions;
}

// An index with an element for each slice moved, as in `index_select`. Gives the sizes of them all.
Sizes checkSliceIndex(const Infer& in) {
  const TensorType& index = in.tensor("index");
  in.require(isIndexDtype(index.dtype) && index.rank() <= 1,
             "the index must be a vector of int64 or int32");
  Sizes sizes = atLeastOneAxis(in.tensor("self").sizes);
  sizes[axisOf(in)] = index.count();
  if (in.has("source")) in.requireSameSizes(atLeastOneAxis(in.tensor("source").sizes), sizes);
  return sizes;
}

Positions sliceTargets(const Args& args, Negatives negatives = Negatives::Invalid) {
  const Shape own = atLeastOneAxis(args.tensor("self").sizes());
  const int64_t axis = axisOf(args);
  std::vector<int64_t> at = load<int64_t>(args.tensor("index"));
  for (int64_t& i : at) i = checkedIndex(i, own[axis], negatives);
  Shape sizes = own;
  sizes[axis] = std::ssize(at);
  return mapCoordinates(sizes, own,
                        [&](int64_t other, int64_t i) { return other == axis ? at[i] : i; });
}

enum class Join : uint8_t { Replace, Sum, Product, Mean, Greatest, Least };

Join joinOf(const Operands& call, Join fallback) {
  if (!call.has("reduce")) return fallback;
  constexpr std::pair<std::string_view, Join> kNames[] = {
      {"add", Join::Sum},      {"sum", Join::Sum},   {"multiply", Join::Product},
      {"prod", Join::Product}, {"mean", Join::Mean}, {"amax", Join::Greatest},
      {"amin", Join::Least}};
  for (const auto& [name, join] : kNames)
    if (call.text("reduce") == name) return join;
  throw InvalidCase("'reduce' names no known reduction");
}

template <typename T>
T joined(Join join, T old, T value) {
  if (join == Join::Product) return times(old, value);
  if constexpr (!std::is_same_v<T, Complex>) {
    if (join == Join::Greatest) return larger(old, value);
    if (join == Join::Least) return smaller(old, value);
  }
  return plus(old, value);
}

template <typename T>
T averaged(T sum, int64_t count) {
  if constexpr (std::is_same_v<T, int64_t>) {
    return sum / count - (sum % count < 0);
  } else {
    return sum / static_cast<double>(count);
  }
}

// `out` becomes `self` with each of `values` joined to the element at its position.
void scatterInto(const Args& args, const Tensor& out, const Positions& positions,
                 const Tensor& values, Join join) {
  out.copyFrom(args.tensor("self"));
  if (join == Join::Replace) return putElements(out, positions, values);
  withWideType(out.dtype(), [&]<typename T>(T) {
    const T alpha = args.has("alpha") ? wideValue<T>(args.scalar("alpha")) : T(1);
    std::vector<T> results = load<T>(out);
    std::vector<int64_t> counts(results.size(),
                                !args.has("include_self") || args.flag("include_self"));
    const std::vector<T> given = load<T>(values);
    for (size_t i = 0; i < positions.size(); ++i) {
      T& result = results[positions[i]];
      const T value = alpha == T(1) ? given[i] : times(alpha, given[i]);
      result = counts[positions[i]]++ == 0 ? value : joined(join, result, value);
    }
    for (size_t i = 0; join == Join::Mean && i < results.size(); ++i)
      if (counts[i] > 1) results[i] = averaged(results[i], counts[i]);
    store(out, results);
  });
}

TensorType scatteredType(const Infer& in, Join fallback) {
  const TensorType& self = in.tensor("self");
  for (const std::string_view name : {"src", "source"})
    if (in.has(name)) in.sameDtype(self, in.tensor(name));
  in.require(joinOf(in, fallback) < Join::Greatest || !isComplex(self.dtype),
             "complex numbers have no order");
  return {self.dtype, self.sizes};
}

OpDef scatter(const std::string& head, Join fallback, std::vector<std::string> samples) {
  return {
      .signature = "aten." + head + " -> Tensor",
      .infer =
          [=](Infer& in) {
            checkElementIndex(in);
            return scatteredType(in, fallback);
          },
      .reference = reference([=](const Args& args, const Tensor& out) {
        const Shape sizes = atLeastOneAxis(args.tensor("index").sizes());
        if (elementCount(sizes) == 0) return out.copyFrom(args.tensor("self"));
        Tensor values = args.tensorAs(args.has("src") ? "src" : "value", out.dtype());
        values = values.rank() == 0 ? values.broadcastTo(sizes)
                                    : values.view(sizes, values.strides(), values.offset());
        scatterInto(args, out, elementTargets(args), values, joinOf(args, fallback));
      }),
      .samples = std::move(samples),
      .inPlace = true,
      .reads = head.find("reduce") == std::string::npos ? Reads::ToMove : Reads::Elements,
  };
}

OpDef scatterSlices(const std::string& head, Join fallback, std::vector<std::string> samples) {
  return {
      .signature = "aten." + head + " -> Tensor",
      .infer =
          [=](Infer& in) {
            checkSliceIndex(in);
            return scatteredType(in, fallback);
          },
      .reference = reference([=](const Args& args, const Tensor& out) {
        scatterInto(args, out, sliceTargets(args), args.tensor("source"), joinOf(args, fallback));
      }),
      .samples = std::move(samples),
      .inPlace = true,
      .reads = fallback == Join::Replace ? Reads::ToMove : Reads::Elements,
  };
}

OpDef indexFill(const std::string& head, std::string sample) {
  return {
      .signature = "aten." + head + " -> Tensor",
      .infer =
          [](Infer& in) {
            checkSliceIndex(in);
            if (in.type("value").isTensor()) in.tensor("value", Rank{0});
            return denseLike(in.tensor("self"), in.tensor("self").dtype, in.constraints());
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const Positions positions = sliceTargets(args, Negatives::CountFromEnd);
        scatterInto(args, out, positions,
                    args.tensorAs("value", out.dtype()).broadcastTo({std::ssize(positions)}),
                    Join::Replace);
      }),
      .samples = {std::move(sample)},
      .inPlace = true,
      .reads = Reads::ToMove,
  };
}

OpDef gather() {
  return {
      .signature =
          "aten.gather.default(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> "
          "Tensor",
      .infer =
          [](Infer& in) {
            checkElementIndex(in);
            return TensorType{in.tensor("self").dtype, in.tensor("index").sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        takeElements(out, args.tensor("self"), elementTargets(args));
      }),
      .samples = {"f32[3,5], 1, i64[2,7]", "i64[4,2]{1,4}, 0, i64[3,2]", "f32[], 0, i64[]"},
      .reads = Reads::ToMove,
  };
}

OpDef indexSelect() {
  return {
      .signature = "aten.index_select.default(Tensor self, int dim, Tensor index) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            const Sizes sizes = checkSliceIndex(in);
            if (self.rank() == 0) in.requireEqual(sizes[0], 1);
            return TensorType{self.dtype, self.rank() == 0 ? Sizes() : sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        takeElements(out, args.tensor("self"), sliceTargets(args));
      }),
      .samples = {"f32[3,5], 1, i64[7]", "f32[3,2], 0, i32[]"},
      .reads = Reads::ToMove,
  };
}

OpDef take() {
  return {
      .signature = "aten.take.default(Tensor self, Tensor index) -> Tensor",
      .infer =
          [](Infer& in) {
            in.require(in.tensor("index").dtype == DType::I64, "the index must be int64");
            return TensorType{in.tensor("self").dtype, in.tensor("index").sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        Positions positions = load<int64_t>(args.tensor("index"));
        for (int64_t& i : positions)
          i = checkedIndex(i, args.tensor("self").count(), Negatives::CountFromEnd);
        takeElements(out, args.tensor("self"), positions);
      }),
      .samples = {"f32[3,4]{1,3}, i64[2,2](0,-1,5,7)"},
  };
}

}  // namespace

std::vector<OpDef> scatterOps() {
  const std::string start = "(Tensor self, int dim, Tensor index, ";
  std::vector<std::string> reductions;
  for (const std::string how : {"sum", "prod", "mean", "amax", "amin"}) {
    reductions.push_back("f32[3,4], 1, i64[2,5], f32[3,6], '" + how + "'");
    reductions.push_back("i64[6], 0, i64[5], i64[5](-3,4,-8,1,2), '" + how +
                         "', include_self=False");
  }
  return {
      gather(),
      indexSelect(),
      take(),
      scatter("scatter.src" + start + "Tensor src)", Join::Replace,
              {"f32[3,4], 1, i64[2,2](3,0,1,2), f32[3,3]", "f32[], 0, i64[], f32[]"}),
      scatter("scatter.value" + start + "Scalar value)", Join::Replace,
              {"f32[3,4]{1,3}, 0, i64[2,4], -1.0"}),
      scatter("scatter.reduce" + start + "Tensor src, *, str reduce)", Join::Sum,
              {"f32[4], 0, i64[6], f32[6], reduce='multiply'"}),
      scatter("scatter.value_reduce" + start + "Scalar value, *, str reduce)", Join::Sum,
              {"f32[4], 0, i64[6], 2, reduce='add'"}),
      scatter("scatter_add.default" + start + "Tensor src)", Join::Sum,
              {"f32[3,4], 0, i64[5,4], f32[5,4]", "bf16[4], 0, i64[6], bf16[6]"}),
      scatter("scatter_reduce.two" + start + "Tensor src, str reduce, *, bool include_self=True)",
              Join::Sum, reductions),
      scatterSlices("index_add.default" + start + "Tensor source, *, Scalar alpha=1)", Join::Sum,
                    {"f32[3,4], 1, i64[6], f32[3,6], alpha=0.5"}),
      scatterSlices("index_copy.default" + start + "Tensor source)", Join::Replace,
                    {"f32[4,2], 0, i64[2](3,1), f32[2,2]"}),
      scatterSlices(
          "index_reduce.default" + start + "Tensor source, str reduce, *, bool include_self=True)",
          Join::Sum, {"f32[3,4], 1, i64[6], f32[3,6], 'mean', include_self=False"}),
      indexFill("index_fill.int_Scalar" + start + "Scalar value)", "f32[3,4], 1, i64[2](-1,1), 7"),
      indexFill("index_fill.int_Tensor" + start + "Tensor value)", "f32[3,4], 0, i64[2], f32[]"),
  };
}

}  // namespace pith::inline core

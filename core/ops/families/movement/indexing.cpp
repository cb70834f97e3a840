// Indexing by tensors, as in `x[:, i, j]` and `x[mask]`.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/infer/slicing.h"
#include "core/ops/kernels/positions.h"
#include "core/ops/kernels/wide.h"

namespace pith::inline core {
namespace {

bool isMask(DType dtype) { return dtype == DType::Bool || dtype == DType::U8; }

// The indices broadcast to one block of axes. It takes the place of the indexed axes if those are
// neighbours, and else comes first.
struct Selection {
  std::vector<int64_t> indexed;
  std::vector<TensorType> indices;
  // A mask stands for the coordinates of its true elements, so the sizes depend on data.
  bool hasMask = false;

  int64_t blockPlace() const {
    return indexed.back() - indexed.front() + 1 == std::ssize(indexed) ? indexed.front() : 0;
  }

  template <typename Item>
  std::vector<Item> arrange(const std::vector<Item>& perAxis,
                            const std::vector<Item>& block) const {
    std::vector<Item> items;
    for (int64_t axis = 0; axis < std::ssize(perAxis); ++axis)
      if (std::ranges::count(indexed, axis) == 0) items.push_back(perAxis[axis]);
    items.insert(items.begin() + blockPlace(), block.begin(), block.end());
    return items;
  }

  Sizes block(Constraints& constraints) const {
    Sizes sizes;
    for (const TensorType& index : indices) sizes = broadcastSizes(sizes, index.sizes, constraints);
    return sizes;
  }
};

Selection selectionIn(const Infer& in) {
  const TensorType& self = in.tensor("self");
  in.require(in.type("indices").isList(), "'indices' must be a list");
  Selection selection;
  int64_t axis = 0;
  for (const Type& item : in.type("indices").items()) {
    in.require(item.isTensor() || item.isNone(), "an index must be a tensor or None");
    const bool masks = item.isTensor() && isMask(item.tensor().dtype);
    const int64_t covered = masks ? item.tensor().rank() : 1;
    in.require(axis + covered <= self.rank(), "there are more indices than dimensions");
    in.require(item.isNone() || masks || isIndexDtype(item.tensor().dtype),
               "an index must be int64, int32 or a mask");
    for (int64_t i = 0; i < covered && item.isTensor(); ++i) {
      if (masks) in.requireEqual(item.tensor().dim(i), self.dim(axis + i));
      selection.indexed.push_back(axis + i);
      selection.indices.push_back(item.tensor());
    }
    selection.hasMask = selection.hasMask || masks;
    axis += covered;
  }
  in.require(!selection.indexed.empty(), "there must be at least one index");
  return selection;
}

// The result follows the layouts of the tensor and of the indices, like an elementwise one.
TensorType selectedType(const Operands& call, const Selection& selection) {
  const TensorType& self = call.tensorType("self");
  const Sizes block = selection.block(call.constraints());
  const Sizes sizes = selection.arrange(self.sizes, block);
  std::vector<TensorType> operands{
      {self.dtype, sizes, selection.arrange(self.strides, Sizes(block.size()))}};
  for (const TensorType& index : selection.indices) {
    Sizes strides(block.size());
    for (int64_t axis = 0; axis < index.rank(); ++axis) {
      const size_t place = block.size() - index.rank() + axis;
      if (index.dim(axis).hint() == block[place].hint()) strides[place] = index.strides[axis];
    }
    operands.push_back({self.dtype, sizes, selection.arrange(Sizes(self.rank()), strides)});
  }
  return {self.dtype, sizes, elementwiseStrides(sizes, operands, call.constraints())};
}

// One tensor of integers for each indexed axis.
std::vector<Tensor> indexTensors(const Args& args) {
  std::vector<Tensor> indices;
  for (const Value& item : args.value("indices").items()) {
    if (item.isNone()) continue;
    const Tensor& index = item.tensor();
    if (!isMask(index.dtype())) {
      indices.push_back(index);
      continue;
    }
    const Positions chosen = truePositions(index);
    const Shape steps = contiguousStrides(index.sizes());
    for (int64_t axis = 0; axis < index.rank(); ++axis) {
      Positions along = chosen;
      for (int64_t& position : along) position = position / steps[axis] % index.size(axis);
      indices.push_back(Tensor::zeros(DType::I64, {std::ssize(along)}));
      store(indices.back(), along);
    }
  }
  return indices;
}

struct Selected {
  TensorType type;
  Positions positions;
};

// The masked ops clamp their indices, since those that are masked out may be anything.
Selected selectedElements(const Args& args) {
  const Tensor& self = args.tensor("self");
  Selection selection = selectionIn(Infer(args));
  const std::vector<Tensor> indices = indexTensors(args);
  for (size_t i = 0; i < indices.size(); ++i) selection.indices[i] = typeOf(indices[i]);

  const Shape block = hints(selection.block(args.constraints()));
  const Shape steps = contiguousStrides(self.sizes());
  const bool clamps = args.has("mask");
  Positions inBlock(elementCount(block));
  for (size_t k = 0; k < indices.size(); ++k) {
    const int64_t axis = selection.indexed[k];
    const int64_t size = self.size(axis);
    const std::vector<int64_t> at = load<int64_t>(indices[k].broadcastTo(block));
    for (size_t i = 0; i < at.size(); ++i) {
      const int64_t index = clamps ? std::max(std::min(at[i], size - 1), -size) : at[i];
      inBlock[i] += steps[axis] * checkedIndex(index, size, Negatives::CountFromEnd);
    }
  }
  std::vector<Positions> whole;
  for (int64_t axis = 0; axis < self.rank(); ++axis)
    whole.push_back(evenSteps(self.size(axis), steps[axis]));
  return {selectedType(args, selection), everySum(selection.arrange(whole, {inBlock}))};
}

OpDef index(const std::string& name, std::vector<std::string> samples) {
  return {
      .signature = name + "(Tensor self, Tensor?[] indices) -> Tensor",
      .infer =
          [](Infer& in) {
            const Selection selection = selectionIn(in);
            return selection.hasMask ? Type() : selectedType(in, selection);
          },
      .reference =
          [](const Args& args, const Type&) {
            const Selected selected = selectedElements(args);
            Value out = allocate(selected.type);
            takeElements(out.tensor(), args.tensor("self"), selected.positions);
            return out;
          },
      .samples = std::move(samples),
      .reads = Reads::ToMove,
      .outcome = Outcome::SizedByData,
  };
}

// Leading axes of size 1 that `values` has too many mean nothing in an assignment.
TensorType assignedValues(const Infer& in, const Sizes& sizes) {
  TensorType values = in.tensor("values");
  while (values.sizes.size() > sizes.size() && in.constraints().equal(values.dim(0), 1))
    values = withoutAxis(values, 0);
  in.requireBroadcastsTo(values.sizes, sizes);
  return values;
}

Type indexPutRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const Selection selection = selectionIn(in);
  if (!selection.hasMask) {
    const Sizes sizes = selection.arrange(self.sizes, selection.block(in.constraints()));
    assignedValues(in, sizes);
    if (in.has("mask")) in.requireBroadcastsTo(in.tensor("mask").sizes, sizes);
  }
  // One value under one mask is a fill, which converts it.
  if (!selection.hasMask || in.tensor("values").count() != 1)
    in.sameDtype(self, in.tensor("values"));
  return denseLike(self, self.dtype, in.constraints());
}

Tensor valuesFor(const Args& args, const Selected& selected) {
  return viewAs(args.tensor("values"), assignedValues(Infer(args), selected.type.sizes))
      .broadcastTo(hints(selected.type.sizes));
}

void indexPutKernel(const Args& args, const Tensor& out) {
  const Selected selected = selectedElements(args);
  Tensor values = valuesFor(args, selected);
  if (values.dtype() != out.dtype()) values = values.copyAs(out.dtype());
  out.copyFrom(args.tensor("self"));
  (args.flag("accumulate") ? addElements : putElements)(out, selected.positions, values);
}

OpDef indexPut(const std::string& name) {
  return {
      .signature =
          name + "(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor",
      .infer = indexPutRule,
      .reference = reference(indexPutKernel),
      .samples = {"f32[5,3], [i64[8]], f32[8,3], True", "f32[5,3]{1,5}, [i64[3](4,-5,2)], f32[3]",
                  "f32[2,4,5], [None, i64[3,1], i64[6]], f32[2,3,6], True",
                  "i64[3,2,4], [i64[2](0,2), None, i64[2](1,1)], i64[]",
                  "f32[3,4,2], [b8[3,4]], f32[]", "f32[2,4], [None, b8[4](1,0,1,1)], f32[2,3]"},
      .reads = Reads::ToMove,
  };
}

// Inductor's own name for the in-place form, which it has no functional one beside.
OpDef inductorIndexPut() {
  return {
      .signature =
          "prims._unsafe_index_put_.default(Tensor(a!) self, Tensor?[] indices, Tensor values, "
          "bool accumulate=False) -> Tensor(a!)",
      .infer =
          [](Infer& in) {
            indexPutRule(in);
            in.requireWritable(in.tensor("self"));
            return in.tensor("self");
          },
      .reference =
          [](const Args& args, const Type&) {
            const Tensor& self = args.tensor("self");
            const Tensor result = Tensor::zeros(self.dtype(), self.sizes());
            indexPutKernel(args, result);
            self.copyFrom(result);
            return Value(self);
          },
      .samples = {"f32[5,3], [i64[2](4,1)], f32[2,3]"},
      .reads = Reads::ToMove,
  };
}

// out = mask ? values : otherwise
void storeMasked(const Tensor& out, const Tensor& mask, const Tensor& values,
                 const Scalar& otherwise) {
  const Scalar fill = out.dtype() == DType::Bool ? Scalar(otherwise.truth()) : otherwise;
  withWideType(out.dtype(), [&]<typename T>(T) {
    mapElements<T>(out, {mask, values},
                   [&](const T* x) { return x[0] != T{} ? x[1] : wideValue<T>(fill); });
  });
}

OpDef maskedIndex() {
  return {
      .signature =
          "aten._unsafe_masked_index.default(Tensor self, Tensor mask, Tensor?[] indices, Scalar "
          "fill) -> Tensor",
      .infer =
          [](Infer& in) {
            const Selection selection = selectionIn(in);
            in.require(!selection.hasMask, "the indices must be integers");
            const Sizes sizes = selectedType(in, selection).sizes;
            in.requireBroadcastsTo(in.tensor("mask").sizes, sizes);
            return TensorType{in.tensor("self").dtype, sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        if (args.tensor("self").count() == 0) return out.fill(args.scalar("fill"));
        takeElements(out, args.tensor("self"), selectedElements(args).positions);
        storeMasked(out, args.tensor("mask"), out, args.scalar("fill"));
      }),
      .samples = {"f32[2,4], b8[3](1,0,1), [None, i64[3](3,9,-1)], 0.5",
                  "b8[2](0,0), b8[2](0,1), [i64[2](1,0)], 0.5"},
  };
}

OpDef maskedIndexAdd() {
  return {
      .signature =
          "aten._unsafe_masked_index_put_accumulate.default(Tensor self, Tensor mask, Tensor?[] "
          "indices, Tensor values) -> Tensor",
      .infer =
          [](Infer& in) {
            in.require(!selectionIn(in).hasMask, "the indices must be integers");
            return indexPutRule(in);
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        if (out.count() == 0) return;
        const Selected selected = selectedElements(args);
        const Tensor addends = allocate(selected.type).tensor();
        storeMasked(addends, args.tensor("mask"), valuesFor(args, selected), 0);
        out.copyFrom(args.tensor("self"));
        addElements(out, selected.positions, addends);
      }),
      .samples = {"f32[2,4], b8[3](1,0,1), [None, i64[3](3,9,3)], f32[2,3]"},
  };
}

}  // namespace

std::vector<OpDef> indexingOps() {
  return {
      index("aten.index.Tensor", {"f32[5,3], [i64[2,4]]", "f32[2,4,5], [None, i64[3,1], i64[2]]",
                                  "i64[3,2,4], [i64[5], None, i32[5]]", "f32[4], [i64[3](-1,0,-4)]",
                                  "f32[2,3,4,5]{60,1,15,3}, [None, None, i64[6,1], i64[7]]",
                                  "f32[3,2], [i64[]]", "f32[2,3,4], [None, b8[3,4]]"}),
      index("aten._unsafe_index.Tensor", {"f32[2,3,4,5], [None, None, i64[6,1], i64[7]]"}),
      alsoInPlace(indexPut("aten.index_put.default")),
      indexPut("aten._unsafe_index_put.default"),
      inductorIndexPut(),
      maskedIndex(),
      maskedIndexAdd(),
  };
}

}  // namespace pith::inline core

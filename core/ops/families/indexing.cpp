// Indexing by tensors, as in `x[:, i, j]`, and embedding tables.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/kernels/positions.h"
#include "core/ops/kernels/wide.h"
#include "core/ops/layouts.h"
#include "core/ops/slicing.h"
#include "core/support/error.h"

namespace pith {
namespace {

bool isMask(DType dtype) { return dtype == DType::Bool || dtype == DType::U8; }
bool isIndex(DType dtype) { return dtype == DType::I64 || dtype == DType::I32; }

// The indices broadcast to one block of axes. It takes the place of the indexed axes if those are
// neighbours, and else comes first.
struct Selection {
  std::vector<int64_t> indexed;
  std::vector<TensorType> indices;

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
    in.require(axis < self.rank(), "there are more indices than dimensions");
    if (!item.isNone()) {
      in.require(item.isTensor(), "an index must be a tensor or None");
      if (isMask(item.tensor().dtype))
        throw Unsupported("the built-in back ends take no mask as an index");
      in.require(isIndex(item.tensor().dtype), "an index must be int64 or int32");
      selection.indexed.push_back(axis);
      selection.indices.push_back(item.tensor());
    }
    ++axis;
  }
  in.require(!selection.indexed.empty(), "there must be at least one index");
  return selection;
}

// The result follows the layouts of the tensor and of the indices, like an elementwise one.
TensorType selectedType(const Infer& in, const Selection& selection) {
  const TensorType& self = in.tensor("self");
  const Sizes block = selection.block(in.constraints());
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
  return {self.dtype, sizes, elementwiseStrides(sizes, operands, in.constraints())};
}

struct Selected {
  Shape sizes;
  Positions positions;
};

Selected selectedElements(const Args& args) {
  const Tensor& self = args.tensor("self");
  const Selection selection = selectionIn(Infer(args));
  const Shape block = hints(selection.block(args.constraints()));
  const Shape steps = contiguousStrides(self.sizes());
  Positions inBlock(elementCount(block));
  for (const int64_t axis : selection.indexed) {
    const Tensor& index = args.value("indices").items()[axis].tensor();
    const std::vector<int64_t> at = load<int64_t>(index.broadcastTo(block));
    for (size_t i = 0; i < at.size(); ++i)
      inBlock[i] += steps[axis] * checkedIndex(at[i], self.size(axis), Negatives::CountFromEnd);
  }
  std::vector<Positions> whole;
  for (int64_t axis = 0; axis < self.rank(); ++axis)
    whole.push_back(evenSteps(self.size(axis), steps[axis]));
  return {selection.arrange(self.sizes(), block), everySum(selection.arrange(whole, {inBlock}))};
}

OpDef index(const std::string& name) {
  return {
      .signature = name + "(Tensor self, Tensor?[] indices) -> Tensor",
      .infer = [](Infer& in) { return selectedType(in, selectionIn(in)); },
      .reference = reference([](const Args& args, const Tensor& out) {
        takeElements(out, args.tensor("self"), selectedElements(args).positions);
      }),
      .samples = {"f32[5,3], [i64[2,4]]", "f32[2,4,5], [None, i64[3,1], i64[2]]",
                  "i64[3,2,4], [i64[5], None, i32[5]]", "f32[4], [i64[3](-1,0,-4)]",
                  "f32[2,3,4,5]{60,1,15,3}, [None, None, i64[6,1], i64[7]]", "f32[3,2], [i64[]]"},
  };
}

// Leading axes of size 1 beyond `rank` mean nothing in an assignment.
TensorType withoutSpareAxes(TensorType values, size_t rank, Constraints& constraints) {
  while (values.sizes.size() > rank && constraints.equal(values.dim(0), 1))
    values = withoutAxis(values, 0);
  return values;
}

Type indexPutRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const Selection selection = selectionIn(in);
  const Sizes sizes = selection.arrange(self.sizes, selection.block(in.constraints()));
  in.requireBroadcastsTo(
      withoutSpareAxes(in.tensor("values"), sizes.size(), in.constraints()).sizes, sizes);
  return denseLike(self, in.sameDtype(self, in.tensor("values")), in.constraints());
}

void indexPutKernel(const Args& args, const Tensor& out) {
  const Selected selected = selectedElements(args);
  const TensorType layout =
      withoutSpareAxes(args.tensorType("values"), selected.sizes.size(), args.constraints());
  const Tensor values = viewAs(args.tensor("values"), layout).broadcastTo(selected.sizes);
  out.copyFrom(args.tensor("self"));
  (args.flag("accumulate") ? addElements : putElements)(out, selected.positions, values);
}

OpDef indexPut(const std::string& name, bool inPlace) {
  return {
      .signature =
          name + "(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor",
      .infer = indexPutRule,
      .reference = reference(indexPutKernel),
      .samples = {"f32[5,3], [i64[8]], f32[8,3], True", "f32[5,3]{1,5}, [i64[3](4,-5,2)], f32[3]",
                  "f32[2,4,5], [None, i64[3,1], i64[6]], f32[2,3,6], True",
                  "i64[3,2,4], [i64[2](0,2), None, i64[2](1,1)], i64[]"},
      .inPlace = inPlace,
  };
}

OpDef embedding() {
  return {
      .signature =
          "aten.embedding.default(Tensor weight, Tensor indices, SymInt padding_idx=-1, "
          "bool scale_grad_by_freq=False, bool sparse=False) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& weight = in.tensor("weight", Rank{2});
            in.require(isIndex(in.tensor("indices").dtype), "the indices must be int64 or int32");
            Sizes sizes = in.tensor("indices").sizes;
            sizes.push_back(weight.dim(1));
            return TensorType{weight.dtype, sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const Tensor& weight = args.tensor("weight");
        Positions rows = load<int64_t>(args.tensor("indices"));
        for (int64_t& row : rows) row = checkedIndex(row, weight.size(0)) * weight.size(1);
        takeElements(out, weight, everySum({rows, evenSteps(weight.size(1), 1)}));
      }),
      .samples = {"f32[7,3], i64[2,4]", "bf16[5,2]{1,5}, i32[3], 0", "f32[3,2], i64[]"},
  };
}

}  // namespace

std::vector<OpDef> indexingOps() {
  return {index("aten.index.Tensor"), index("aten._unsafe_index.Tensor"),
          indexPut("aten.index_put.default", true),
          indexPut("aten._unsafe_index_put.default", false), embedding()};
}

}  // namespace pith

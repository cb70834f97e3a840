// Ops that put tensors side by side.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/infer/slicing.h"

namespace pith::inline core {
namespace {

std::vector<TensorType> partsOf(const Infer& in) {
  const Type& list = in.type("tensors");
  in.require(
      list.isList() && !list.items().empty() && std::ranges::all_of(list.items(), &Type::isTensor),
      "'tensors' must be a list of at least one tensor");
  std::vector<TensorType> parts;
  for (const Type& item : list.items()) parts.push_back(item.tensor());
  return parts;
}

Type catRule(Infer& in) {
  std::vector<TensorType> parts = partsOf(in);
  const DType dtype = commonDtype(in.type("tensors").items(), in.defaultFloat());
  const bool channelsLast = std::ranges::all_of(
      parts, [&](const TensorType& part) { return looksChannelsLast(part, in.constraints()); });
  // An empty vector goes with tensors of any shape.
  std::erase_if(parts, [](const TensorType& part) { return part.sizes == Sizes{0}; });
  if (parts.empty()) return TensorType{dtype, {0}};

  Sizes sizes = parts[0].sizes;
  in.require(!sizes.empty(), "tensors of rank 0 cannot be joined");
  const int64_t axis = in.axis("dim", parts[0].rank());
  sizes[axis] = 0;
  for (const TensorType& part : parts) {
    in.require(part.rank() == parts[0].rank(), "the tensors must have the same rank");
    for (int64_t other = 0; other < part.rank(); ++other)
      if (other != axis) in.requireEqual(part.dim(other), sizes[other]);
    sizes[axis] = sizes[axis] + part.dim(axis);
  }
  return TensorType{dtype, sizes,
                    channelsLast ? channelsLastStrides(sizes) : contiguousStrides(sizes)};
}

OpDef cat() {
  return {
      .signature = "aten.cat.default(Tensor[] tensors, int dim=0) -> Tensor",
      .infer = catRule,
      .reference = reference([](const Args& args, const Tensor& out) {
        int64_t start = 0;
        for (const Value& item : args.value("tensors").items()) {
          const Tensor& part = item.tensor();
          if (part.count() == 0) continue;
          const int64_t axis = args.axis("dim", out.rank());
          out.narrow(axis, start, part.size(axis)).copyFrom(part);
          start += part.size(axis);
        }
      }),
      .samples = {"[f32[2,3], f32[2,1], f32[2,9]], -1", "[i64[2], f16[3]]", "[f32[0], f32[2,2]], 1",
                  "[f32[2,3,2,2]{12,1,6,3}, f32[2,2,2,2]{8,1,4,2}], 1", "[f32[0,2], f32[3,2]]"},
  };
}

OpDef stack() {
  return {
      .signature = "aten.stack.default(Tensor[] tensors, int dim=0) -> Tensor",
      .infer =
          [](Infer& in) {
            const std::vector<TensorType> parts = partsOf(in);
            DType dtype = parts[0].dtype;
            for (const TensorType& part : parts) {
              in.requireSameSizes(part.sizes, parts[0].sizes);
              dtype = promote(dtype, part.dtype);
            }
            Sizes sizes = parts[0].sizes;
            sizes.insert(sizes.begin() + in.axis("dim", parts[0].rank() + 1), std::ssize(parts));
            return TensorType{dtype, sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const int64_t axis = args.axis("dim", out.rank());
        int64_t place = 0;
        for (const Value& part : args.value("tensors").items())
          viewAs(out, withoutAxis(narrowed(typeOf(out), axis, place++, 1), axis))
              .copyFrom(part.tensor());
      }),
      .samples = {"[f32[2,3], f32[2,3]], -1", "[i64[], f32[]]"},
  };
}

}  // namespace

std::vector<OpDef> joiningOps() {
  return {reading(Reads::ToMove, cat()), reading(Reads::ToMove, stack())};
}

}  // namespace pith::inline core

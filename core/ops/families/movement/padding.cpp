// Ops that add a border, or cut one off where the amount is negative.
#include <fmt/core.h>

#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/kernels/positions.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

// The amounts come in pairs, before and after, starting from the last axis.
Sizes paddedSizes(Infer& in, const Sizes& amounts) {
  Sizes sizes = in.tensor("self").sizes;
  in.require(amounts.size() % 2 == 0 && amounts.size() <= 2 * sizes.size(),
             "the padding must be one pair each for some of the last dimensions");
  for (size_t pair = 0; pair < amounts.size() / 2; ++pair) {
    Expr& size = sizes[sizes.size() - 1 - pair];
    size = size + amounts[2 * pair] + amounts[2 * pair + 1];
    in.requireAtMost(0, size);
  }
  return sizes;
}

Type constantPadRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const Sizes amounts = in.sizes("pad");
  const Sizes sizes = paddedSizes(in, amounts);
  TensorType kept = self;
  bool grows = false;
  for (size_t i = 0; i < amounts.size(); ++i) {
    Expr& size = kept.sizes[sizes.size() - 1 - i / 2];
    if (in.constraints().less(amounts[i], 0)) size = size + amounts[i];
    in.requireAtMost(0, size);
    grows = grows || in.constraints().less(0, amounts[i]);
  }
  return grows ? inFormatOf(self, sizes, in.constraints())
               : denseLike(kept, self.dtype, in.constraints());
}

OpDef constantPad() {
  return {
      .signature =
          "aten.constant_pad_nd.default(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor",
      .infer = constantPadRule,
      .reference = reference([](const Args& args, const Tensor& out) {
        if (args.has("value")) out.fill(args.scalar("value"));
        const std::vector<int64_t> amounts = args.integers("pad");
        Tensor from = args.tensor("self");
        Tensor to = out;
        for (size_t i = 0; i < amounts.size(); ++i) {
          const int64_t axis = out.rank() - 1 - static_cast<int64_t>(i / 2);
          Tensor& longer = amounts[i] < 0 ? from : to;
          const int64_t amount = std::abs(amounts[i]);
          longer = longer.narrow(axis, i % 2 == 0 ? amount : 0, longer.size(axis) - amount);
        }
        to.copyFrom(from);
      }),
      .samples = {"f32[2,3], [1,2], 1.5", "f32[3,4], [-1,2,1,-2]", "i64[3,4]{1,3}, [0,-1]",
                  "f32[2,3,2,2]{12,1,6,3}, [1,1,1,1]", "f32[0], [1,1], 2"},
  };
}

enum class Border : uint8_t { Reflect, Replicate, Circular };

std::string_view amountsName(const Operands& call) { return call.has("pad") ? "pad" : "padding"; }

Sizes sizesWithBorder(Infer& in, Border border, int64_t padded) {
  const TensorType& self = in.tensor("self");
  const Sizes amounts = in.sizes(amountsName(in));
  in.require(std::ssize(amounts) == 2 * padded, "'padding' has the wrong length");
  in.require(self.rank() == padded + 1 || self.rank() == padded + 2,
             "the tensor has the wrong rank");
  in.require(self.dtype != DType::Bool, "it is not defined for bool");
  const Sizes sizes = paddedSizes(in, amounts);
  for (int64_t i = 0; i < 2 * padded; ++i) {
    const int64_t axis = self.rank() - 1 - i / 2;
    in.requireAtMost(1, self.dim(axis));
    in.requireAtMost(1, sizes[axis]);
    if (border == Border::Reflect) in.requireAtMost(amounts[i] + 1, self.dim(axis));
    if (border == Border::Circular) in.requireAtMost(amounts[i], self.dim(axis));
  }
  return sizes;
}

Positions borderSources(const Args& args, const Shape& padded, Border border) {
  const Shape& own = args.tensor("self").sizes();
  const std::vector<int64_t> amounts = args.integers(amountsName(args));
  return mapCoordinates(padded, own, [&](int64_t axis, int64_t i) {
    const size_t pair = own.size() - 1 - axis;
    if (2 * pair >= amounts.size()) return i;
    const int64_t last = own[axis] - 1;
    i -= amounts[2 * pair];
    if (border == Border::Circular) return (i + own[axis]) % own[axis];
    return border == Border::Reflect ? last - std::abs(last - std::abs(i))
                                     : std::clamp<int64_t>(i, 0, last);
  });
}

TensorType borderedType(Infer& in, const Sizes& sizes, int64_t padded) {
  const TensorType& self = in.tensor("self");
  return padded > 1 && self.rank() == padded + 2 ? inFormatOf(self, sizes, in.constraints())
                                                 : TensorType{self.dtype, sizes};
}

// Nothing for a constant.
std::optional<Border> borderOfMode(const Operands& call) {
  const std::string mode = call.text("mode");
  if (mode == "constant") return std::nullopt;
  if (mode == "reflect") return Border::Reflect;
  if (mode == "replicate") return Border::Replicate;
  if (mode != "circular") throw InvalidCase("there is no mode '" + mode + "'");
  return Border::Circular;
}

Type anyPadRule(Infer& in) {
  const std::optional<Border> border = borderOfMode(in);
  if (!border) return constantPadRule(in);
  const int64_t padded = std::ssize(in.sizes("pad")) / 2;
  const Sizes sizes = sizesWithBorder(in, *border, padded);
  if (border != Border::Circular) return borderedType(in, sizes, padded);
  for (const Expr& amount : in.sizes("pad"))
    if (in.constraints().less(amount, 0))
      throw Unsupported("the built-in back ends do not crop circularly");
  return TensorType{in.tensor("self").dtype, sizes};
}

// As torch.export and TorchScript spell all of them.
OpDef anyPad() {
  return {
      .signature =
          "aten.pad.default(Tensor self, SymInt[] pad, str mode='constant', float? value=None) -> "
          "Tensor",
      .infer = anyPadRule,
      .reference =
          [constant = constantPad().reference](const Args& args, const Type& result) {
            const std::optional<Border> border = borderOfMode(args);
            if (!border) return constant(args, result);
            Value out = allocate(result);
            takeElements(out.tensor(), args.tensor("self"),
                         borderSources(args, out.tensor().sizes(), *border));
            return out;
          },
      .samples = {"f32[2,3], [1,2]", "f32[2,3], [1,0], 'constant', 2.5",
                  "f32[1,2,3,4], [3,-1,1,2], 'reflect'", "f32[2,4], [2,1], 'replicate'",
                  "f32[1,2,3,4], [4,1,0,2], 'circular'"},
  };
}

void addBorder(std::vector<OpDef>& ops, Border border, int64_t padded) {
  const std::string name = fmt::format(
      "aten.{}_pad{}d", border == Border::Reflect ? "reflection" : "replication", padded);
  constexpr const char* kSamples[] = {"f32[2,4], [2,1]", "f32[1,2,3,4], [3,-1,1,2]",
                                      "f32[1,2,3,2], [1,0,2,1,0,1]"};
  constexpr const char* kGradients[] = {"f32[2,7], ", "f32[1,2,6,6], ", "f32[1,3,6,3], "};

  ops.push_back({
      .signature = name + ".default(Tensor self, SymInt[] padding) -> Tensor",
      .infer =
          [=](Infer& in) { return borderedType(in, sizesWithBorder(in, border, padded), padded); },
      .reference = reference([=](const Args& args, const Tensor& out) {
        takeElements(out, args.tensor("self"), borderSources(args, out.sizes(), border));
      }),
      .samples = {kSamples[padded - 1]},
  });
  ops.push_back({
      .signature =
          name + "_backward.default(Tensor grad_output, Tensor self, SymInt[] padding) -> Tensor",
      .infer =
          [=](Infer& in) {
            in.requireSameSizes(in.tensor("grad_output").sizes,
                                sizesWithBorder(in, border, padded));
            in.sameDtype(in.tensor("grad_output"), in.tensor("self"));
            return borderedType(in, in.tensor("self").sizes, padded);
          },
      .reference = reference([=](const Args& args, const Tensor& out) {
        const Tensor& gradient = args.tensor("grad_output");
        addElements(out, borderSources(args, gradient.sizes(), border), gradient);
      }),
      .samples = {std::string(kGradients[padded - 1]) + kSamples[padded - 1]},
  });
}

}  // namespace

std::vector<OpDef> paddingOps() {
  std::vector<OpDef> ops{reading(Reads::ToMove, constantPad()), anyPad()};
  for (const Border border : {Border::Reflect, Border::Replicate})
    for (const int64_t padded : {1, 2, 3}) addBorder(ops, border, padded);
  return ops;
}

}  // namespace pith::inline core

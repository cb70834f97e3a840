// Ops that add a border, or cut one off where the amount is negative.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/layouts.h"

namespace pith {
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
        out.fill(args.scalar("value"));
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

}  // namespace

std::vector<OpDef> paddingOps() { return {constantPad()}; }

}  // namespace pith

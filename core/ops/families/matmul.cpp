// Matrix products.
#include "core/ops/families/families.h"
#include "core/ops/kernels/matrix.h"
#include "core/ops/kernels/wide.h"

namespace pith {
namespace {

// Of two matrices, or at rank 3 of two equally long stacks of them.
TensorType productType(Infer& in, std::string_view left, std::string_view right, Rank rank) {
  const TensorType& a = in.tensor(left, rank);
  const TensorType& b = in.tensor(right, rank);
  in.require(a.dtype != DType::Bool, "it is not defined for bool");
  in.requireEqual(a.sizes.back(), b.dim(rank.value - 2));
  if (rank.value == 3) in.requireEqual(a.dim(0), b.dim(0));
  Sizes sizes = a.sizes;
  sizes.back() = b.sizes.back();
  return {in.sameDtype(a, b), sizes};
}

// Both have the same axes before their last two.
template <typename T>
std::vector<T> multiplyStacks(const Tensor& a, const Tensor& b) {
  const int64_t count = elementCount(Shape(a.sizes().begin(), a.sizes().end() - 2));
  const int64_t rows = a.size(a.rank() - 2);
  const int64_t depth = a.sizes().back();
  const int64_t columns = b.sizes().back();
  const std::vector<T> left = load<T>(a);
  const std::vector<T> right = load<T>(b);
  std::vector<T> product(count * rows * columns);
  for (int64_t i = 0; i < count; ++i) {
    addProduct<T>({product.data() + i * rows * columns, rows, columns},
                  {left.data() + i * rows * depth, rows, depth},
                  {right.data() + i * depth * columns, depth, columns});
  }
  return product;
}

void storeProduct(const Tensor& out, const Tensor& a, const Tensor& b) {
  withWideType(out.dtype(), [&]<typename T>(T) { store(out, multiplyStacks<T>(a, b)); });
}

// beta * self + alpha * a b. With a beta of 0, not even a NaN in `self` counts.
void storeScaledSum(const Args& args, const Tensor& out, const Tensor& a, const Tensor& b) {
  withWideType(out.dtype(), [&]<typename T>(T) {
    const T alpha = wideValue<T>(args.scalar("alpha"));
    const T beta = wideValue<T>(args.scalar("beta"));
    const std::vector<T> self = load<T>(args.tensor("self").broadcastTo(out.sizes()));
    std::vector<T> sums = multiplyStacks<T>(a, b);
    for (size_t i = 0; i < sums.size(); ++i)
      sums[i] = plus(times(alpha, sums[i]), beta == T{} ? T{} : times(beta, self[i]));
    store(out, sums);
  });
}

TensorType withAddend(Infer& in, const TensorType& product) {
  in.sameDtype(in.tensor("self"), product);
  in.requireBroadcastsTo(in.tensor("self").sizes, product.sizes);
  return product;
}

OpDef product(const std::string& name, Rank rank, std::vector<std::string> samples) {
  return {
      .signature = name + "(Tensor self, Tensor mat2) -> Tensor",
      .infer = [rank](Infer& in) { return productType(in, "self", "mat2", rank); },
      .reference = reference([](const Args& args, const Tensor& out) {
        storeProduct(out, args.tensor("self"), args.tensor("mat2"));
      }),
      .samples = std::move(samples),
  };
}

OpDef addmm() {
  return {
      .signature =
          "aten.addmm.default(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, "
          "Scalar alpha=1) -> Tensor",
      .infer = [](Infer& in) { return withAddend(in, productType(in, "mat1", "mat2", Rank{2})); },
      .reference = reference([](const Args& args, const Tensor& out) {
        storeScaledSum(args, out, args.tensor("mat1"), args.tensor("mat2"));
      }),
      .samples = {"f32[2,5], f32[2,3], f32[3,5], beta=0.5, alpha=2",
                  "f32[5], f32[2,3], f32[3,5]{1,3}", "f32[1](nan), f32[2,3], f32[3,2], beta=0",
                  "i64[2,1], i64[2,3], i64[3,2]"},
      .inPlace = true,
  };
}

}  // namespace

std::vector<OpDef> matmulOps() {
  return {
      product("aten.mm.default", Rank{2},
              {"f32[2,3], f32[3,5]", "i64[1,4], i64[4,1]", "f32[2,0], f32[0,2]",
               "f32[33,40]{1,33}, f32[40,17]", "bf16[3,4], bf16[4,2]", "f64[2,3], f64[3,2]",
               "c64[2,3], c64[3,2]"}),
      product("aten.bmm.default", Rank{3},
              {"f32[2,3,4], f32[2,4,5]{20,1,4}", "f32[3,2,2]{0,2,1}, f32[3,2,1]"}),
      addmm(),
  };
}

}  // namespace pith

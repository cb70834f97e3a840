// Matrix products, and distances between rows.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/families/reducing/reducing.h"
#include "core/ops/kernels/matrix.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {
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

OpDef scaledSum(const std::string& name, const std::string& left, const std::string& right,
                Rank rank, std::vector<std::string> samples) {
  return {
      .signature = name + "(Tensor self, Tensor " + left + ", Tensor " + right +
                   ", *, Scalar beta=1, Scalar alpha=1) -> Tensor",
      .infer = [=](Infer& in) { return withAddend(in, productType(in, left, right, rank)); },
      .reference = reference([=](const Args& args, const Tensor& out) {
        storeScaledSum(args, out, args.tensor(left), args.tensor(right));
      }),
      .samples = std::move(samples),
      .inPlace = true,
  };
}

// A vector counts as one row on the left and as one column on the right, and stacks broadcast.
Sizes generalSizes(const Infer& in, const TensorType& a, const TensorType& b) {
  in.require(a.rank() > 0 && b.rank() > 0, "the operands must be of rank 1 at least");
  in.require(a.dtype != DType::Bool, "it is not defined for bool");
  in.sameDtype(a, b);
  in.requireEqual(a.sizes.back(), b.dim(std::max<int64_t>(b.rank() - 2, 0)));
  const auto stackOf = [](const TensorType& t) {
    return Sizes(t.sizes.begin(), t.sizes.end() - std::min<int64_t>(t.rank(), 2));
  };
  Sizes sizes = broadcastSizes(stackOf(a), stackOf(b), in.constraints());
  if (a.rank() > 1) sizes.push_back(a.dim(a.rank() - 2));
  if (b.rank() > 1) sizes.push_back(b.sizes.back());
  return sizes;
}

std::pair<Tensor, Tensor> asStacks(Tensor a, Tensor b, const Shape& result) {
  const Shape stack(result.begin(), result.end() - (a.rank() > 1) - (b.rank() > 1));
  if (a.rank() == 1) a = a.broadcastTo({1, a.size(0)});
  if (b.rank() == 1) b = b.broadcastTo({1, b.size(0)}).permute({1, 0});
  const auto spread = [&](const Tensor& matrices) {
    Shape sizes = stack;
    sizes.insert(sizes.end(), matrices.sizes().end() - 2, matrices.sizes().end());
    return matrices.broadcastTo(sizes);
  };
  return {spread(a), spread(b)};
}

// `ranks` is empty where any will do.
OpDef generalProduct(const std::string& name, const std::string& right, const Shape& ranks,
                     std::vector<std::string> samples) {
  return {
      .signature = name + "(Tensor self, Tensor " + right + ") -> Tensor",
      .infer =
          [=](Infer& in) {
            const TensorType& a = in.tensor("self");
            const TensorType& b = in.tensor(right);
            in.require(ranks.empty() || ranks == Shape{a.rank(), b.rank()},
                       "an operand has the wrong rank");
            return TensorType{a.dtype, generalSizes(in, a, b)};
          },
      .reference = reference([=](const Args& args, const Tensor& out) {
        const auto [a, b] = asStacks(args.tensor("self"), args.tensor(right), out.sizes());
        storeProduct(out, a, b);
      }),
      .samples = std::move(samples),
  };
}

OpDef addmv() {
  return {
      .signature =
          "aten.addmv.default(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar "
          "alpha=1) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& matrix = in.tensor("mat", Rank{2});
            return withAddend(in,
                              {matrix.dtype, generalSizes(in, matrix, in.tensor("vec", Rank{1}))});
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const auto [a, b] = asStacks(args.tensor("mat"), args.tensor("vec"), out.sizes());
        storeScaledSum(args, out, a, b);
      }),
      .samples = {"f32[2], f32[2,5], f32[5], beta=2, alpha=0.5"},
  };
}

OpDef linear() {
  return {
      .signature = "aten.linear.default(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& weight = in.tensor("weight", Rank{2});
            const Sizes sizes = generalSizes(in, in.tensor("input"),
                                             {weight.dtype, {weight.dim(1), weight.dim(0)}});
            if (in.has("bias")) {
              in.sameDtype(weight, in.tensor("bias"));
              in.requireBroadcastsTo(in.tensor("bias").sizes, sizes);
            }
            return TensorType{weight.dtype, sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const Tensor input = args.tensor("input").contiguous();
        const Shape rows{elementCount({input.sizes().begin(), input.sizes().end() - 1}),
                         input.sizes().back()};
        withWideType(out.dtype(), [&]<typename T>(T) {
          std::vector<T> sums =
              multiplyStacks<T>(input.view(rows, contiguousStrides(rows), input.offset()),
                                args.tensor("weight").permute({1, 0}));
          if (args.has("bias")) {
            const std::vector<T> bias = load<T>(args.tensor("bias").broadcastTo(out.sizes()));
            for (size_t i = 0; i < sums.size(); ++i) sums[i] = plus(sums[i], bias[i]);
          }
          store(out, sums);
        });
      }),
      .samples = {"f32[2,3,5], f32[4,5], f32[4]", "f32[5], f32[2,5]"},
  };
}

OpDef integerProduct() {
  OpDef def = product("aten._int_mm.default", Rank{2},
                      {"i8[2,8](100,-100,3,4,5,6,7,8,1,2,3,4,5,6,7,-128), i8[8,3]"});
  def.infer = [](Infer& in) {
    const TensorType type = productType(in, "self", "mat2", Rank{2});
    in.require(type.dtype == DType::I8, "it takes int8");
    return TensorType{DType::I32, type.sizes};
  };
  return def;
}

// The scales belong to the rows and to the columns of the result, or there is one for all.
Type scaledRule(Infer& in) {
  const TensorType& a = in.floats("self");
  const TensorType& b = in.floats("mat2");
  in.require(a.rank() == 2 && b.rank() == 2, "the operands must be of rank 2");
  in.requireEqual(a.dim(1), b.dim(0));
  const auto fits = [&](std::string_view name, const Sizes& sizes) {
    const TensorType& scale = in.floats(name);
    const auto isSame = [&](const Expr& x, const Expr& y) { return in.constraints().equal(x, y); };
    return scale.dtype == in.defaultFloat() &&
           (isSame(scale.count(), 1) || std::ranges::equal(scale.sizes, sizes, isSame));
  };
  if (!fits("scale_a", {a.dim(0), 1}) || !fits("scale_b", {1, b.dim(1)}) || in.has("scale_result"))
    throw Unsupported("the built-in back ends scale only whole operands, rows and columns");
  if (in.has("bias")) in.requireEqual(in.tensor("bias", Rank{1}).dim(0), b.dim(1));
  return TensorType{in.dtype("out_dtype").value_or(a.dtype), {a.dim(0), b.dim(1)}};
}

OpDef scaledProduct() {
  return {
      .signature =
          "aten._scaled_mm.default(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, "
          "Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool "
          "use_fast_accum=False) -> Tensor",
      .infer = scaledRule,
      .reference = reference([](const Args& args, const Tensor& out) {
        const Tensor sums = Tensor::zeros(DType::F64, out.sizes());
        storeProduct(sums, args.tensor("self"), args.tensor("mat2"));
        const Tensor bias = args.has("bias") ? args.tensor("bias") : Tensor::scalar(DType::F64, 0);
        mapElements<double>(out, {sums, args.tensor("scale_a"), args.tensor("scale_b"), bias},
                            [](const double* x) { return x[0] * x[1] * x[2] + x[3]; });
      }),
      .samples = {"f8e4m3fn[4,16], f8e4m3fn[16,16]{1,16}, f32[], f32[], None, None, torch.float32",
                  "f8e4m3fn[4,16], f8e5m2[16,16]{1,16}, f32[4,1], f32[1,16], f32[16], None, "
                  "torch.float32"},
  };
}

// `offs` gives where each group ends along the axis that a matrix operand is cut at: the rows or
// columns beside a stack, or the summed axis of two matrices.
Type groupedRule(Infer& in) {
  const TensorType& a = in.floats("self");
  const TensorType& b = in.floats("mat2");
  in.require(std::min(a.rank(), b.rank()) >= 2 && std::max(a.rank(), b.rank()) <= 3,
             "the operands must be of rank 2 or 3");
  in.require(!in.has("bias"), "it takes no bias");
  in.require(in.has("offs") == (a.rank() == 2 || b.rank() == 2),
             "'offs' goes with an operand of rank 2");
  in.requireEqual(a.sizes.back(), b.dim(b.rank() - 2));
  const Expr groups = in.has("offs") ? in.tensor("offs", Rank{1}).dim(0) : a.dim(0);
  for (const TensorType* stack : {&a, &b})
    if (stack->rank() == 3) in.requireEqual(stack->dim(0), groups);
  Sizes sizes{a.dim(a.rank() - 2), b.sizes.back()};
  if (a.rank() == b.rank()) sizes.insert(sizes.begin(), groups);
  return TensorType{in.dtype("out_dtype").value_or(in.sameDtype(a, b)), sizes};
}

void groupedKernel(const Args& args, const Tensor& out) {
  const Tensor& a = args.tensor("self");
  const Tensor& b = args.tensor("mat2");
  if (!args.has("offs")) return storeProduct(out, a, b);
  int64_t group = 0;
  int64_t start = 0;
  for (const int64_t end : load<int64_t>(args.tensor("offs"))) {
    const auto part = [&](const Tensor& t, int64_t axis) {
      if (t.rank() == 3) return t.narrow(0, group, 1);
      if (end < start || end > t.size(axis))
        throw InvalidCase("the offsets must rise and stay within the operand");
      return t.narrow(axis, start, end - start);
    };
    const int64_t kept = a.rank() == 2 ? 0 : 1;
    const bool cutsSum = out.rank() == 3;
    storeProduct(part(out, kept), part(a, cutsSum ? 1 : 0), part(b, cutsSum ? 0 : 1));
    start = end;
    ++group;
  }
}

OpDef groupedProduct() {
  return {
      .signature =
          "aten._grouped_mm.default(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? "
          "bias=None, ScalarType? out_dtype=None) -> Tensor",
      .infer = groupedRule,
      .reference = reference(groupedKernel),
      .samples = {"f32[6,4], f32[2,4,8], i32[2](2,6)", "f32[2,3,4], f32[4,8], i32[2](4,8)",
                  "f32[3,8], f32[8,4], i32[2](4,8)", "f32[2,3,4], f32[2,4,4]"},
  };
}

double distance(std::span<double> a, std::span<double> b, double order) {
  std::vector<double> differences(a.size());
  for (size_t k = 0; k < a.size(); ++k) differences[k] = a[k] - b[k];
  return normOf<double>(differences, order);
}

OpDef distancesBetween() {
  return {
      .signature =
          "aten._cdist_forward.default(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor",
      .infer =
          [](Infer& in) {
            TensorType second = in.floats("x2");
            in.require(in.tensor("x1").rank() >= 2 && second.rank() >= 2,
                       "the operands must be of rank 2 at least");
            in.require(in.scalar("p").real() >= 0, "'p' must not be negative");
            std::swap(second.sizes.back(), second.sizes.end()[-2]);
            return TensorType{second.dtype, generalSizes(in, in.tensor("x1"), second)};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const auto [x1, x2] = asStacks(args.tensor("x1"), args.tensor("x2"), out.sizes());
        Lanes<double> a = loadLanes<double>(x1, {out.rank() - 1});
        Lanes<double> b = loadLanes<double>(x2, {out.rank() - 1});
        const int64_t rows = out.size(out.rank() - 2);
        const int64_t columns = out.sizes().back();
        const double order = args.scalar("p").real();
        std::vector<double> results;
        for (int64_t i = 0; i < a.count; ++i)
          for (int64_t j = 0; j < columns; ++j)
            results.push_back(distance(a[i], b[i / rows * columns + j], order));
        store(out, results);
      }),
      .samples = {"f32[2,3,5], f32[4,5], 2.0, None", "f32[3,5], f32[2,5], 1.0, None"},
  };
}

OpDef distancesWithin() {
  return {
      .signature = "aten._pdist_forward.default(Tensor self, float p=2.0) -> Tensor",
      .infer =
          [](Infer& in) {
            const Expr rows = in.tensor("self", Rank{2}).dim(0);
            return TensorType{in.floats("self").dtype, {floorDiv(rows * (rows - 1), 2)}};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        Lanes<double> rows = loadLanes<double>(args.tensor("self"), {1});
        const double order = args.scalar("p").real();
        std::vector<double> results;
        for (int64_t i = 0; i < rows.count; ++i)
          for (int64_t j = i + 1; j < rows.count; ++j)
            results.push_back(distance(rows[i], rows[j], order));
        store(out, results);
      }),
      .samples = {"f32[4,3]", "f32[3,2], inf"},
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
      scaledSum(
          "aten.addmm.default", "mat1", "mat2", Rank{2},
          {"f32[2,5], f32[2,3], f32[3,5], beta=0.5, alpha=2", "f32[5], f32[2,3], f32[3,5]{1,3}",
           "f32[1](nan), f32[2,3], f32[3,2], beta=0", "i64[2,1], i64[2,3], i64[3,2]"}),
      scaledSum("aten.baddbmm.default", "batch1", "batch2", Rank{3},
                {"f32[2,3,5], f32[2,3,6], f32[2,6,5], alpha=0.25",
                 "f32[5], f32[2,3,6], f32[2,6,5], beta=0"}),
      generalProduct("aten.mv.default", "vec", {2, 1}, {"f32[3,7], f32[7]"}),
      generalProduct("aten.dot.default", "tensor", {1, 1}, {"f32[7], f32[7]", "i64[3], i64[3]"}),
      generalProduct("aten.matmul.default", "other", {},
                     {"f32[2,1,3,6], f32[4,6,2]", "f32[6], f32[2,6,3]", "f32[2,3,6], f32[6]"}),
      addmv(),
      linear(),
      integerProduct(),
      scaledProduct(),
      groupedProduct(),
      distancesBetween(),
      distancesWithin(),
  };
}

}  // namespace pith::inline core

// Tables of vectors.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/positions.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

const TensorType& indicesOf(const Infer& in, std::string_view name) {
  in.require(isIndexDtype(in.tensor(name).dtype), "indices must be int64 or int32");
  return in.tensor(name);
}

OpDef embedding() {
  return {
      .signature =
          "aten.embedding.default(Tensor weight, Tensor indices, SymInt padding_idx=-1, "
          "bool scale_grad_by_freq=False, bool sparse=False) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& weight = in.tensor("weight", Rank{2});
            Sizes sizes = indicesOf(in, "indices").sizes;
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

void gradientKernel(const Args& args, const Tensor& out) {
  const std::vector<int64_t> rows = load<int64_t>(args.tensor("indices"));
  const std::vector<double> gradient = load<double>(args.tensor("grad_output"));
  const int64_t padding = args.integer("padding_idx");
  std::vector<double> uses(out.size(0));
  for (const int64_t row : rows)
    if (row != padding) ++uses[checkedIndex(row, out.size(0))];
  if (!args.flag("scale_grad_by_freq")) std::ranges::fill(uses, 1);
  const int64_t width = out.size(1);
  std::vector<double> sums(out.count());
  for (int64_t i = 0; i < std::ssize(rows); ++i) {
    for (int64_t j = 0; j < width && rows[i] != padding; ++j)
      sums[rows[i] * width + j] += gradient[i * width + j] / uses[rows[i]];
  }
  store(out, sums);
}

OpDef gradient() {
  return {
      .signature =
          "aten.embedding_dense_backward.default(Tensor grad_output, Tensor indices, "
          "SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& given = in.floats("grad_output");
            in.require(given.rank() > 0, "the gradient must be of rank 1 at least");
            in.requireSameSizes({given.sizes.begin(), given.sizes.end() - 1},
                                indicesOf(in, "indices").sizes);
            in.requireAtMost(0, in.size("num_weights"));
            return TensorType{given.dtype, {in.size("num_weights"), given.sizes.back()}};
          },
      .reference = reference(gradientKernel),
      .samples = {"f32[2,4,3], i64[2,4], 5, -1, False",
                  "f32[6,2], i64[6](0,1,1,2,1,0), 4, 2, True"},
  };
}

enum BagMode : uint8_t { kSum, kMean, kMax };

// Only the first result means the same on every device and path; the others are scratch for the
// backward pass. These are the sizes that PyTorch's general path on the CPU gives them.
Type bagRule(Infer& in) {
  const TensorType& weight = in.floats("weight");
  in.tensor("weight", Rank{2});
  const Expr count = in.tensor("indices", Rank{1}).dim(0);
  const DType index = promote(indicesOf(in, "indices").dtype, indicesOf(in, "offsets").dtype);
  const Expr bags = in.tensor("offsets", Rank{1}).dim(0) - (in.flag("include_last_offset") ? 1 : 0);
  in.requireAtMost(0, bags);
  const int64_t mode = in.integer("mode");
  in.require(mode >= kSum && mode <= kMax, "'mode' must be 0, 1 or 2");
  if (in.has("per_sample_weights")) {
    in.require(mode == kSum, "only sums take weights");
    in.sameDtype(weight, in.tensor("per_sample_weights"));
    in.requireEqual(in.tensor("per_sample_weights", Rank{1}).dim(0), count);
  }
  const bool skipsBagNumbers = mode == kSum && in.integer("padding_idx") < 0 &&
                               weight.strides[1] == 1 &&
                               (weight.dtype != DType::F64 || in.precision() == Precision::Widened);
  const bool isUnused = mode == kSum && in.schema().name.ends_with("forward_only.default");
  const Sizes perBag = isUnused ? in.tensor("offsets").sizes : Sizes{bags};
  return std::vector<Type>{TensorType{weight.dtype, {bags, weight.dim(1)}},
                           TensorType{index, {skipsBagNumbers ? 0 : count}},
                           TensorType{index, perBag},
                           TensorType{index, mode == kMax ? Sizes{bags, weight.dim(1)} : perBag}};
}

// The bag of each index.
std::vector<int64_t> bagNumbers(const Args& args, int64_t bags) {
  const std::vector<int64_t> starts = load<int64_t>(args.tensor("offsets"));
  const int64_t count = args.tensor("indices").count();
  const bool ends = args.flag("include_last_offset");
  if (!std::ranges::is_sorted(starts) ||
      (!starts.empty() && (starts[0] != 0 || starts.back() > count)) ||
      (ends && starts.back() != count))
    throw InvalidCase("the offsets must rise from 0 and stay within the indices");
  std::vector<int64_t> numbers(bags == 0 ? 0 : count);
  for (int64_t bag = 0; bag < bags; ++bag)
    std::fill(numbers.begin() + starts[bag], numbers.end(), bag);
  return numbers;
}

void bagKernel(const Args& args, const std::vector<Value>& outs) {
  const Tensor& out = outs[0].tensor();
  const int64_t width = out.size(1);
  const int64_t mode = args.integer("mode");
  const std::vector<int64_t> rows = load<int64_t>(args.tensor("indices"));
  const std::vector<int64_t> bags = bagNumbers(args, out.size(0));
  std::vector<double> scales(rows.size(), 1);
  if (args.has("per_sample_weights")) scales = load<double>(args.tensor("per_sample_weights"));

  const Tensor& weight = args.tensor("weight");
  std::vector<double> results(out.count());
  std::vector<int64_t> winners(out.count());
  std::vector<int64_t> sizes(out.size(0));
  for (size_t i = 0; i < bags.size(); ++i) {
    if (checkedIndex(rows[i], weight.size(0)) == args.integer("padding_idx")) continue;
    const bool isFirst = sizes[bags[i]]++ == 0;
    const std::vector<double> row = load<double>(weight.narrow(0, rows[i], 1));
    for (int64_t j = 0, at = bags[i] * width; j < width; ++j, ++at) {
      if (mode != kMax) {
        results[at] += scales[i] * row[j];
      } else if (isFirst || row[j] > results[at]) {
        results[at] = row[j];
        winners[at] = rows[i];
      }
    }
  }
  for (int64_t at = 0; mode == kMean && at < out.count(); ++at)
    results[at] /= static_cast<double>(std::max<int64_t>(sizes[at / width], 1));
  store(out, results);
  if (outs[1].tensor().count() == std::ssize(bags)) store(outs[1].tensor(), bags);
  if (mode == kSum) return;
  store(outs[2].tensor(), sizes);
  store(outs[3].tensor(), mode == kMax ? winners : sizes);
}

OpDef bag(const std::string& name) {
  return {
      .signature = name +
                   "(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, "
                   "int mode=0, bool sparse=False, "
                   "Tensor? per_sample_weights=None, bool include_last_offset=False, int "
                   "padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)",
      .infer = bagRule,
      .reference = referenceOfTuple(bagKernel),
      .samples = {"f32[6,3], i64[7], i64[3](0,2,2), False, 1",
                  "f32[6,3], i64[7], i64[3](0,3,7), False, 2, False, None, True",
                  "f32[6,3], i64[7], i64[3](0,4,7), False, 0, False, None, True",
                  "f32[6,3], i64[7], i64[2](0,4), False, 0, False, f32[7]"},
  };
}

Type bagGradientRule(Infer& in) {
  if (in.flag("scale_grad_by_freq") || in.flag("sparse"))
    throw Unsupported("the built-in back ends give only the plain, dense gradient of bags");
  const TensorType& given = in.tensor("grad", Rank{2});
  const int64_t mode = in.integer("mode");
  in.require(mode >= kSum && mode <= kMax, "'mode' must be 0, 1 or 2");
  const Expr count = indicesOf(in, "indices").count();
  indicesOf(in, "offsets");
  if (!in.constraints().equal(indicesOf(in, "offset2bag").count(), 0))
    in.requireEqual(in.tensor("offset2bag").count(), count);
  if (mode != kSum) in.requireEqual(indicesOf(in, "bag_size").count(), given.dim(0));
  if (mode == kMax) in.requireSameSizes(indicesOf(in, "maximum_indices").sizes, given.sizes);
  if (in.has("per_sample_weights")) in.requireEqual(in.floats("per_sample_weights").count(), count);
  in.requireAtMost(0, in.size("num_weights"));
  return TensorType{in.floats("grad").dtype, {in.size("num_weights"), given.dim(1)}};
}

void bagGradientKernel(const Args& args, const Tensor& out) {
  const int64_t width = out.size(1);
  const int64_t mode = args.integer("mode");
  const std::vector<double> gradient = load<double>(args.tensor("grad"));
  const std::vector<int64_t> sizes = load<int64_t>(args.tensor("bag_size"));
  std::vector<double> sums(out.count());
  if (mode == kMax) {
    const std::vector<int64_t> winners = load<int64_t>(args.tensor("maximum_indices"));
    for (int64_t at = 0; at < std::ssize(winners); ++at)
      if (sizes[at / width] != 0)
        sums[checkedIndex(winners[at], out.size(0)) * width + at % width] += gradient[at];
    return store(out, sums);
  }
  const std::vector<int64_t> rows = load<int64_t>(args.tensor("indices"));
  std::vector<int64_t> bags = load<int64_t>(args.tensor("offset2bag"));
  // The forward op leaves these out of a plain sum.
  if (bags.empty()) bags = bagNumbers(args, args.tensor("offsets").count());
  if (bags.size() != rows.size()) throw InvalidCase("there are indices, but no bags");
  std::vector<double> scales(rows.size(), 1);
  if (args.has("per_sample_weights")) scales = load<double>(args.tensor("per_sample_weights"));
  for (size_t i = 0; i < rows.size(); ++i) {
    const int64_t bag = checkedIndex(bags[i], args.tensor("grad").size(0));
    if (checkedIndex(rows[i], out.size(0)) == args.integer("padding_idx")) continue;
    if (mode == kMean && sizes[bag] != 0) scales[i] /= static_cast<double>(sizes[bag]);
    for (int64_t j = 0; j < width; ++j)
      sums[rows[i] * width + j] += scales[i] * gradient[bag * width + j];
  }
  store(out, sums);
}

OpDef bagGradient() {
  const std::string bags = "f32[3,2], i64[5](1,0,3,1,1), i64[3](0,2,2), ";
  const std::string saved = "i64[5](0,0,2,2,2), i64[3](2,0,3), ";
  return {
      .signature =
          "aten._embedding_bag_backward.default(Tensor grad, Tensor indices, Tensor offsets, "
          "Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, "
          "bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, "
          "int padding_idx=-1) -> Tensor",
      .infer = bagGradientRule,
      .reference = reference(bagGradientKernel),
      .samples = {bags + "i64[0], i64[3], i64[3], 4, False, 0, False, f32[5]",
                  bags + saved + "i64[3], 4, False, 1, False, None, 3",
                  bags + saved + "i64[3,2](1,0,0,0,3,1), 4, False, 2, False, None"},
  };
}

}  // namespace

std::vector<OpDef> embeddingOps() {
  return {embedding(), gradient(), bagGradient(), bag("aten._embedding_bag.default"),
          bag("aten._embedding_bag_forward_only.default")};
}

}  // namespace pith::inline core

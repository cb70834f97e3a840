// An error of 2% in every element of a bfloat16 tensor is under three steps in each, so no single
// element shows it. Rounding errors mostly cancel over a tensor, and this error does not.
//
// Each element's error is taken relative to its size plus the median size. The bias is the slope of
// those errors over the values, and the scatter is their median. Both are allowed one bfloat16
// step, and a multiple of what the reference's own runs show against its float64 run.
#include "core/compare/distribution.h"

#include <algorithm>
#include <cmath>

#include "core/compare/sampling.h"

namespace pith::inline core {
namespace {

using Sample = std::vector<double>;

constexpr size_t kFewElements = 8;
constexpr double kStep = 0x1p-7;
// A reference with more scatter than this is mostly what is left of terms that cancel.
constexpr double kMostScatter = 0.25;

// The same elements of each tensor: those that are finite in all, and normal in the first.
std::vector<Sample> samplesOf(const std::vector<Tensor>& tensors, double smallest) {
  std::vector<Sample> samples(tensors.size());
  Sample element(tensors.size());
  forSample(tensors[0].count(), [&](int64_t position) {
    for (size_t k = 0; k < tensors.size(); ++k) tensors[k].read<double>(position, {&element[k], 1});
    if (std::abs(element[0]) < smallest ||
        !std::ranges::all_of(element, [](double x) { return std::isfinite(x); }))
      return;
    for (size_t k = 0; k < tensors.size(); ++k) samples[k].push_back(element[k]);
  });
  return samples;
}

class Scale {
 public:
  explicit Scale(const Sample& exact) : exact_(exact) {
    Sample sizes;
    for (const double value : exact) sizes.push_back(std::abs(value));
    median_ = quantile(std::move(sizes), 0.5);
  }

  double bias(const Sample& run, const Sample& base) const {
    double along = 0;
    double total = 0;
    for (size_t i = 0; i < exact_.size(); ++i) {
      along += relative(run[i] - base[i], i) * relative(exact_[i], i);
      total += relative(exact_[i], i) * relative(exact_[i], i);
    }
    return std::abs(along) / total;
  }

  double scatter(const Sample& run, const Sample& base) const {
    Sample errors;
    for (size_t i = 0; i < exact_.size(); ++i)
      errors.push_back(std::abs(relative(run[i] - base[i], i)));
    // The relative size of the median element is a half.
    return 2 * quantile(std::move(errors), 0.5);
  }

 private:
  double relative(double value, size_t i) const { return value / (std::abs(exact_[i]) + median_); }

  const Sample& exact_;
  double median_;
};

}  // namespace

Deviation measureDistribution(const Compared& tensors) {
  const DType dtype = tensors.expected.dtype();
  if (!isFloat(dtype)) return {};
  std::vector<Tensor> all = {tensors.exact.value_or(tensors.expected), tensors.actual,
                             tensors.expected};
  all.insert(all.end(), tensors.perturbed.begin(), tensors.perturbed.end());
  const std::vector<Sample> samples = samplesOf(all, dtype == DType::F16 ? 0x1p-14 : 0x1p-110);
  const Sample& exact = samples[0];
  const Sample& actual = samples[1];
  const Sample& expected = samples[2];
  if (exact.empty()) return {};

  const Scale scale(exact);
  double squares = 0;
  double largestBias = 0;
  double largestScatter = 0;
  for (size_t run = 2; run < samples.size(); ++run) {
    const double bias = scale.bias(samples[run], exact);
    // The reference's own bias may be one rounded constant, which a compiler has or lacks.
    if (run > 2) squares += bias * bias / kPerturbedRounds;
    largestBias = std::max(largestBias, bias);
    largestScatter = std::max(largestScatter, scale.scatter(samples[run], exact));
  }
  if (largestScatter > kMostScatter) return {};
  // Few elements may all be a step or two off by chance, and say little about their noise.
  const bool areFew = exact.size() < kFewElements;
  const double step = std::max(kStep, epsilon(dtype)) * (1 + 1 / std::sqrt(exact.size()));
  const double noise = areFew ? 8 * std::max(0.0, largestBias - epsilon(dtype))
                              : std::max(3 * std::sqrt(squares), 1.5 * largestBias);
  const Deviation bias{std::min(scale.bias(actual, exact), scale.bias(actual, expected)),
                       std::hypot(step, noise), Deviation::Measure::Bias};
  if (areFew) return bias;
  const Deviation scatter{std::min(scale.scatter(actual, exact), scale.scatter(actual, expected)),
                          std::hypot(step, 2 * largestScatter), Deviation::Measure::Scatter};
  return bias.margin() > 1 || bias.margin() >= scatter.margin() ? bias : scatter;
}

}  // namespace pith::inline core

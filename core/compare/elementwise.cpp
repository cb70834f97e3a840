#include "core/compare/elementwise.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/compare/sampling.h"

namespace pith::inline core {
namespace {

constexpr int64_t kBlock = 4096;
// How many times the reference's own error the compiler's may be.
constexpr double kErrorFactor = 8;
constexpr double kSpreadFactor = 2;
constexpr double kNarrowError = 1e-11;
// How many roundings of a typical input may be left of terms that cancel.
constexpr double kRoundingsLeft = 16;
// How many elements may meet worse luck than they did in any run of the reference: a few, and one
// in so many. With 16 bits, a ReLU or a maximum that goes the other way moves whole rows.
constexpr int64_t kFewStrays = 2;
constexpr int64_t kElementsPerStray = 1000;
constexpr int64_t kElementsPerCoarseStray = 20;
constexpr double kTorchTolerance = 1e-3;

bool isFinite(double value) { return std::isfinite(value); }
bool isFinite(const Complex& value) { return isFinite(value.real()) && isFinite(value.imag()); }
bool isSame(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }
// Libraries disagree on which parts of a complex overflow are infinite and which are NaN.
bool isSame(const Complex& a, const Complex& b) { return a == b || (!isFinite(a) && !isFinite(b)); }

template <typename T>
double distance(const T& a, const T& b) {
  if constexpr (std::is_integral_v<T>) {
    return a == b ? 0 : HUGE_VAL;
  } else {
    if (isSame(a, b)) return 0;
    return isFinite(a) && isFinite(b) ? std::abs(a - b) : HUGE_VAL;
  }
}

// Calls visit(position, element), where element[k] belongs to tensors[k].
template <typename T, typename Visit>
void forEachElement(const std::vector<Tensor>& tensors, Visit visit) {
  std::vector<std::vector<T>> blocks(tensors.size());
  std::vector<T> element(tensors.size());
  for (int64_t first = 0; first < tensors[0].count(); first += kBlock) {
    for (size_t k = 0; k < tensors.size(); ++k) {
      blocks[k].resize(std::min(kBlock, tensors[0].count() - first));
      tensors[k].read<T>(first, blocks[k]);
    }
    for (int64_t i = 0; i < std::ssize(blocks[0]); ++i) {
      for (size_t k = 0; k < tensors.size(); ++k) element[k] = blocks[k][i];
      visit(first + i, element);
    }
  }
}

// The relative error that the strict rule always allows.
double baseTolerance(DType dtype) {
  // Narrow floats are computed in float32 and rounded once. Wide ones accumulate in their own type.
  return epsilon(dtype) * (byteWidth(dtype) <= 2 ? 2 : 128);
}

// A float64 result that is not the same when computed in float64 has been float32 on the way.
template <typename T>
DType roundedAs(const Tensor& expected, const Tensor& exact) {
  if (epsilon(expected.dtype()) >= epsilon(DType::F32)) return expected.dtype();
  bool wasNarrow = false;
  forSample(expected.count(), [&](int64_t position) {
    T rounded{};
    T precise{};
    expected.read<T>(position, {&rounded, 1});
    exact.read<T>(position, {&precise, 1});
    wasNarrow |= distance(rounded, precise) > kNarrowError * std::abs(precise);
  });
  return wasNarrow ? DType::F32 : expected.dtype();
}

// What every element is allowed, since one that cancels to nearly zero carries the rounding of
// typical ones. Quantiles, so that a few outliers cannot inflate it.
template <typename T>
double sharedAllowance(const Tensor& expected, const Tensor& exact, DType rounding) {
  std::vector<double> magnitudes;
  std::vector<double> errors;
  std::set<double> seen;
  forSample(expected.count(), [&](int64_t position) {
    T rounded{};
    T precise{};
    expected.read<T>(position, {&rounded, 1});
    exact.read<T>(position, {&precise, 1});
    if (!isFinite(rounded) || !isFinite(precise) || precise == T{}) return;
    // Masks are filled with one huge number, which says nothing about the other elements.
    if (!seen.insert(std::abs(rounded)).second) return;
    errors.push_back(std::abs(rounded - precise));
    // Where the terms cancel exactly, only the rounding that is left shows how large they were.
    const bool cancels = errors.back() > std::abs(precise);
    magnitudes.push_back(cancels ? errors.back() / epsilon(rounding) : std::abs(precise));
  });
  return baseTolerance(rounding) * quantile(magnitudes, 0.25) +
         kErrorFactor * quantile(errors, 0.25);
}

template <typename T>
void record(Differences& found, int64_t position, const T& actual, double error, double allowed) {
  if (error == 0) return;
  const Deviation here{error, allowed};
  if (error > allowed) {
    ++found.wrong;
    if constexpr (!std::is_integral_v<T>) {
      found.wrongNans += std::isnan(std::abs(actual)) ? 1 : 0;
      found.wrongInfinities += std::isinf(std::abs(actual)) ? 1 : 0;
    }
  }
  if (here.margin() <= found.deviation.margin()) return;
  found.worst = position;
  found.deviation = here;
}

// The furthest that the reference's own runs differ anywhere in a tensor.
struct Rounding {
  double absolute = 0;
  double relative = 0;  // To the element's size plus the typical size.
  int64_t flips = 0;    // Integers that differ.
  int64_t jumps = 0;    // Floats that move by half as much as `anywhere.absolute` or more.
};

// Fills in `seen`. Each element is allowed what `anywhere` shows, up to `most` times its own.
template <typename T>
Differences measureStrictly(const Compared& compared, Rounding& seen, const Rounding& anywhere,
                            double most) {
  const DType dtype = compared.expected.dtype();
  const Tensor exact = compared.exact.value_or(compared.expected);
  std::vector<Tensor> tensors = {compared.actual, compared.expected, exact};
  tensors.insert(tensors.end(), compared.perturbed.begin(), compared.perturbed.end());
  double relative = 0;
  double shared = 0;
  double leftOver = 0;
  double usualSize = 0;
  if constexpr (!std::is_integral_v<T>) {
    if (compared.exact) usualSize = typicalMagnitude({exact});
    const DType rounding = roundedAs<T>(compared.expected, exact);
    relative = baseTolerance(rounding);
    // Results below the normal range have an absolute error.
    const double tiniest = dtype == DType::F16      ? 0x1p-24
                           : epsilon(dtype) < 1e-10 ? 0x1p-1022
                                                    : 0x1p-126;
    shared = sharedAllowance<T>(compared.expected, exact, rounding) + tiniest;
    // A result that is zero throughout gives no scale of its own.
    const double ofInputs =
        kRoundingsLeft * std::min(epsilon(rounding), epsilon(DType::F32)) * compared.inputMagnitude;
    if (shared < relative * ofInputs) leftOver = ofInputs;
  }

  Differences found;
  forEachElement<T>(tensors, [&](int64_t position, const std::vector<T>& element) {
    const T& expected = element[1];
    double allowed = kErrorFactor * distance(expected, element[2]);
    if constexpr (!std::is_integral_v<T>) {
      found.nonFinite += isFinite(expected) ? 0 : 1;
      // Where only float64 stays finite, its value and the overflow are both right, but no other.
      if (std::isinf(allowed)) allowed = 0;
      const T& typical = isFinite(expected) ? expected : element[2];
      if (isFinite(typical)) allowed += shared + relative * std::abs(typical);
    }
    double spread = 0;
    for (size_t k = 3; k < element.size(); ++k)
      spread = std::max(spread, distance(expected, element[k]));
    allowed += kSpreadFactor * spread;
    // Unlike a value that is only small, what is left of cancelling terms differs from run to run.
    if constexpr (!std::is_integral_v<T>)
      if (std::abs(element[2]) <= kSpreadFactor * std::max(spread, distance(expected, element[2])))
        allowed += leftOver;
    seen.flips += std::isinf(allowed) ? 1 : 0;
    if (std::isinf(allowed)) return;
    if constexpr (!std::is_integral_v<T>) {
      const double moved = std::max(spread, distance(expected, element[2]));
      const double size = std::abs(element[2]) + usualSize;
      if (std::isfinite(moved) && std::isfinite(size) && size > 0) {
        seen.absolute = std::max(seen.absolute, moved);
        seen.relative = std::max(seen.relative, moved / size);
        const double stray = kSpreadFactor * std::min(anywhere.absolute, anywhere.relative * size);
        seen.jumps += 2 * moved >= anywhere.absolute ? 1 : 0;
        allowed = std::max(allowed, std::min(stray, most * allowed));
      }
    }
    record(found, position, element[0],
           std::min(distance(element[0], expected), distance(element[0], element[2])), allowed);
  });
  return found;
}

template <typename T>
Differences measureWithStrays(const Compared& compared) {
  Rounding seen;
  const Differences found = measureStrictly<T>(compared, seen, {}, 1);
  if (found.wrong == 0) return found;
  if constexpr (std::is_integral_v<T>) {
    // Each near tie has only a chance of flipping in the reference's runs.
    return compared.isCoarse && found.wrong <= (seen.flips + 3) / 4 ? Differences() : found;
  } else {
    const int64_t each = compared.isCoarse ? kElementsPerCoarseStray : kElementsPerStray;
    if (found.wrong > kFewStrays + compared.actual.count() / each || seen.absolute == 0)
      return found;
    Rounding again;
    const Differences gross = measureStrictly<T>(compared, again, seen, kBugMargin);
    if (gross.wrong == 0 || !compared.isCoarse) return gross.wrong == 0 ? gross : found;
    // Only a flip explains these, and most flips that can happen do so in the reference's runs too.
    Rounding like;
    measureStrictly<T>(compared, like, {.absolute = found.deviation.error}, 1);
    if (gross.wrong > (like.jumps + 3) / 4) return found;
    const Differences unexplained = measureStrictly<T>(compared, again, seen, HUGE_VAL);
    return unexplained.wrong == 0 ? unexplained : found;
  }
}

template <typename T>
Differences measurePlainly(const Compared& compared, double rtol, double atol) {
  Differences found;
  forEachElement<T>(
      {compared.actual, compared.expected}, [&](int64_t position, const std::vector<T>& element) {
        double allowed = 0;
        if constexpr (!std::is_integral_v<T>) {
          found.nonFinite += isFinite(element[1]) ? 0 : 1;
          if (isFinite(element[1])) allowed = atol + rtol * std::abs(element[1]);
        }
        record(found, position, element[0], distance(element[0], element[1]), allowed);
      });
  return found;
}

// PyTorch's rule with the settings of its repro scripts, blind spots included.
Differences measureAsTorchDoes(const Compared& compared) {
  const DType dtype = compared.expected.dtype();
  if (dtype == DType::Bool) return measurePlainly<int64_t>(compared, 0, 0);
  Differences found = measurePlainly<Complex>(compared, kTorchTolerance, kTorchTolerance);
  if (found.wrong == 0 || !compared.exact || !isInexact(dtype)) return found;

  double actualSquares = 0;
  double expectedSquares = 0;
  forEachElement<Complex>({compared.actual, compared.expected, *compared.exact},
                          [&](int64_t, const std::vector<Complex>& element) {
                            actualSquares += std::norm(element[0] - element[2]);
                            expectedSquares += std::norm(element[1] - element[2]);
                          });
  const auto count = static_cast<double>(compared.actual.count());
  const double actualError = std::sqrt(actualSquares / count);
  const double expectedError = std::sqrt(expectedSquares / count);
  const Shape& sizes = compared.actual.sizes();
  const bool isLenient = count < 1000 || byteWidth(dtype) == 2 ||
                         (sizes.size() == 4 && sizes[2] == 1 && sizes[3] == 1);
  const bool passes =
      std::isnan(expectedError)
          ? std::isnan(actualError) || actualError <= 0.04
          : actualError <= (isLenient ? 3 : 2) * expectedError + kTorchTolerance / 10;
  return passes ? Differences{.nonFinite = found.nonFinite} : found;
}

}  // namespace

double typicalMagnitude(const std::vector<Value>& values) {
  std::set<double> magnitudes;
  for (const Value& value : values) {
    if (!value.isTensor() || !isInexact(value.tensor().dtype())) continue;
    forSample(value.tensor().count(), [&](int64_t position) {
      Complex element;
      value.tensor().read<Complex>(position, {&element, 1});
      if (isFinite(element) && element != 0.0) magnitudes.insert(std::abs(element));
    });
  }
  return quantile({magnitudes.begin(), magnitudes.end()}, 0.5);
}

Differences measure(const Compared& tensors, const AccuracyRule& rule) {
  if (rule.kind == AccuracyRule::Kind::Torch) return measureAsTorchDoes(tensors);
  return withWideType(tensors.expected.dtype(), [&]<typename T>(T) {
    return rule.kind == AccuracyRule::Kind::Plain ? measurePlainly<T>(tensors, rule.rtol, rule.atol)
                                                  : measureWithStrays<T>(tensors);
  });
}

}  // namespace pith::inline core

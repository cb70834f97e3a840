#include "bench/conformance/agreement.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/ir/input_values.h"
#include "core/ops/op_def.h"
#include "core/reference/executor.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith {
namespace {

using Difference = std::optional<std::string>;

// Eager rounds at every step and the reference once, so this is room for eager's own error.
double tolerance(DType dtype) {
  if (dtype == DType::F64 || dtype == DType::C128) return 1e-9;
  if (dtype == DType::F32 || dtype == DType::C64) return 2e-5;
  return byteWidth(dtype) == 2 ? 4 * epsilon(dtype) : 0;
}

// An element that is small through cancellation carries the error of its larger neighbours.
double typicalMagnitude(const std::vector<Complex>& values) {
  double mean = 0;
  for (const Complex& x : values)
    if (std::isfinite(std::abs(x))) mean += std::abs(x) / static_cast<double>(values.size());
  return std::max(mean, 1.0);
}

bool isClose(double actual, double expected, double allowed) {
  if (std::isnan(expected)) return std::isnan(actual);
  return actual == expected || (std::isfinite(expected) && std::abs(actual - expected) <= allowed);
}

std::string numberText(Complex x) {
  return x.imag() == 0 ? floatText(x.real()) : fmt::format("({}, {})", x.real(), x.imag());
}

Difference compareElements(const Tensor& actual, const Tensor& expected) {
  if (!isInexact(expected.dtype())) {
    const std::vector<int64_t> a = actual.values<int64_t>();
    const std::vector<int64_t> e = expected.values<int64_t>();
    const auto [mine, theirs] = std::ranges::mismatch(a, e);
    if (mine == a.end()) return {};
    return fmt::format("values: element {} is {}, not {}", mine - a.begin(), *mine, *theirs);
  }
  const std::vector<Complex> a = actual.values<Complex>();
  const std::vector<Complex> e = expected.values<Complex>();
  const double typical = typicalMagnitude(e);
  for (size_t i = 0; i < a.size(); ++i) {
    const double magnitude = std::isfinite(std::abs(e[i])) ? std::abs(e[i]) : 0;
    const double allowed = tolerance(expected.dtype()) * std::max(magnitude, typical);
    if (!isClose(a[i].real(), e[i].real(), allowed) || !isClose(a[i].imag(), e[i].imag(), allowed))
      return fmt::format("values: element {} is {}, not {}", i, numberText(a[i]), numberText(e[i]));
  }
  return {};
}

// The stride of an axis of size 1 is never used, and nor is any stride of an empty tensor.
bool haveSameStrides(const Tensor& a, const Tensor& b) {
  for (int64_t axis = 0; axis < a.rank() && a.count() > 0; ++axis)
    if (a.size(axis) > 1 && a.strides()[axis] != b.strides()[axis]) return false;
  return true;
}

enum class Compare : uint8_t { Everything, Layouts };

Difference compareValues(const Value& actual, const Value& expected, Compare what) {
  if (actual.isTensor() != expected.isTensor() || actual.isScalar() != expected.isScalar())
    return fmt::format("kind: {}, not {}", typeOf(actual).text(), typeOf(expected).text());
  const Tensor a = actual.asTensor();
  const Tensor e = expected.asTensor();
  if (a.dtype() != e.dtype())
    return fmt::format("dtype: {}, not {}", torchName(a.dtype()), torchName(e.dtype()));
  if (a.sizes() != e.sizes())
    return fmt::format("sizes: {}, not {}", listText(a.sizes()), listText(e.sizes()));
  if (what == Compare::Everything) {
    if (Difference difference = compareElements(a, e)) return difference;
  }
  if (haveSameStrides(a, e)) return {};
  return fmt::format("strides: {}, not {}, for sizes {}", listText(a.strides()),
                     listText(e.strides()), listText(a.sizes()));
}

Difference compareAll(const std::vector<Value>& actual, const std::vector<Value>& expected,
                      std::string_view role, Compare what) {
  CHECK(actual.size() == expected.size());
  for (size_t i = 0; i < actual.size(); ++i) {
    if (const Difference difference = compareValues(actual[i], expected[i], what))
      return fmt::format("{} in {} {}", *difference, role, i);
  }
  return {};
}

}  // namespace

std::vector<Value> runOnReference(const Case& subject, const std::vector<Value>& inputs) {
  return runReference(subject.graph(), inputs);
}

std::optional<std::string> disagreement(const Record& record, const Runner& run) {
  const std::vector<Value> inputs = makeInputs(record.call);
  std::vector<Value> outputs;
  try {
    outputs = run(record.call, inputs);
  } catch (const InvalidCase& error) {
    if (record.error) return {};
    return fmt::format("rejected: {}", error.what());
  } catch (const Unsupported& error) {
    return fmt::format("unsupported: {}", error.what());
  } catch (const std::exception& error) {
    return fmt::format("crashed: {}", error.what());
  }
  if (record.error) return "accepted: eager says: " + *record.error;
  const Op& op = opOf(*findSchema(record.target));
  const Compare what = op.outcome == Outcome::Random || op.reads == Reads::Allocates
                           ? Compare::Layouts
                           : Compare::Everything;
  if (Difference difference = compareAll(outputs, record.outputs, "result", what))
    return difference;
  return compareAll(inputs, record.inputsAfter, "input", what);
}

}  // namespace pith

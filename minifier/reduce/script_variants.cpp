#include "minifier/reduce/script_variants.h"

#include <algorithm>
#include <cmath>

#include "core/compare/nudging.h"
#include "core/support/text.h"
#include "minifier/oracle/shared_draws.h"

namespace pith::minifier {
namespace {

using Check = StandaloneOptions::Check;
using Entry = StandaloneOptions::Entry;

// Wrong integers are told exactly, and a tolerance that is meant for floats may hide them.
bool showsAbove(const WrongTensor& wrong, double rtol, double atol) {
  if (isInexact(wrong.expected.dtype())) return true;
  for (int64_t i = 0; i < wrong.expected.count(); ++i) {
    const Index at = unravel(i, wrong.expected.sizes());
    const double right = wrong.expected.get(at).real();
    if (std::abs(wrong.actual.get(at).real() - right) > 2 * (atol + rtol * std::abs(right)))
      return true;
  }
  return false;
}

// As the script computes it.
double shareOff(const WrongTensor& wrong, Check check) {
  const std::vector<double> actual = wrong.actual.values<double>();
  const std::vector<double> expected = wrong.expected.values<double>();
  double off = 0;
  double size = 0;
  for (size_t i = 0; i < actual.size(); ++i) {
    if (!std::isfinite(expected[i])) continue;
    const double error = actual[i] - expected[i];
    off += error * (check == Check::Bias ? expected[i] : error);
    size += expected[i] * expected[i];
  }
  return check == Check::Bias ? std::abs(off) / size : std::sqrt(off / size);
}

StandaloneOptions::Result onlyResult(const WrongTensor& wrong) {
  constexpr std::string_view kInput = "input '";
  const std::string& name = wrong.name;
  return {wrong.position, name.starts_with(kInput)
                              ? name.substr(kInput.size(), name.size() - kInput.size() - 1)
                              : ""};
}

// Each tolerance is halfway, on a logarithmic scale, between what rounding explains and the error
// that was seen.
void assertValues(StandaloneOptions& options, const Verdict& failure, bool isCoarse) {
  const WrongTensor& wrong = *failure.wrongTensor;
  const auto [error, allowed, measure] = failure.deviation;
  if (measure != Deviation::Measure::Element) {
    options.check = measure == Deviation::Measure::Bias ? Check::Bias : Check::Scatter;
    options.rtol = shareOff(wrong, options.check) / std::sqrt(failure.margin());
  } else if (allowed > 0 && std::isfinite(error)) {
    // With 16 bits, other elements may be rightly off by more than this one's allowance.
    options.atol = std::max(std::sqrt(error * allowed), isCoarse ? error / 2 : 0);
    // A 16-bit float may be a step off anywhere.
    const double steps = std::min(2.0, (error - options.atol) / allowed);
    options.rtol = std::max(std::min(1e-3, 1e-5 * std::sqrt(error / allowed)),
                            steps * epsilon(wrong.expected.dtype()));
  } else if (isInexact(wrong.expected.dtype()) && !std::isfinite(error)) {
    options.check = Check::Finite;
  } else if (isInexact(wrong.expected.dtype())) {
    // Nothing was allowed, as under --atol 0.
    options.atol = error / 2;
    options.rtol = 0;
  }
  options.hasOneTolerance =
      failure.draws == Draws::None && showsAbove(wrong, options.rtol, options.atol);
  if (options.check != Check::Elements || failure.draws == Draws::Own || isCoarse)
    options.onlyResult = onlyResult(wrong);
}

void assertResults(StandaloneOptions& options, const Case& subject, const Verdict& failure) {
  options.compareResults = true;
  options.rtol = options.atol = 1e-2;
  if (failure.draws == Draws::Shared) options.sharedDraws = sharedDrawsSource();
  if (failure.signature.type == kWrongAliasing || failure.signature.type == kLostAliasing) {
    options.check = Check::Aliasing;
  } else if (failure.wrongTensor) {
    assertValues(options, failure, roundsCoarsely(subject));
  } else if (failure.draws == Draws::Own || failure.signature.type != "wrong values") {
    options.check = Check::Shapes;
  }
}

}  // namespace

std::vector<StandaloneOptions> scriptVariants(const Case& subject, const Verdict& failure,
                                              StandaloneOptions base) {
  base.backend = compileBackendOf(subject.context());
  if (failure.signature.kind == kMismatchKind) assertResults(base, subject, failure);
  if (failure.signature.kind == kNonFiniteKind)
    base.forbids = contains(failure.signature.type, "NaN") ? "isnan" : "isinf";

  std::vector<Entry> entries = {Entry::TorchCompile};
  if (base.backend == "inductor" && subject.context().level == Level::Aot)
    entries.push_back(Entry::Inductor);
  if (base.backend != "aoti" && base.backend != "nnc")
    entries.insert(entries.end(), {Entry::OneCall, Entry::Breaks});
  std::vector<StandaloneOptions> variants;
  for (const Entry entry : entries) variants.emplace_back(base).entry = entry;
  return variants;
}

}  // namespace pith::minifier

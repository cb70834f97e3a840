#include "minifier/judge/properties/value_checks.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/compare/nudging.h"
#include "core/formats/python/printer.h"
#include "minifier/judge/comparison.h"

namespace pith::minifier {
namespace {

// Bias and Scatter are shares of the result's size, and may be up to `rtol`.
enum class Check : uint8_t { Elements, Bias, Scatter, Finite, Shapes, Aliasing, Overwrites };

struct Assertion {
  Check check = Check::Elements;
  double rtol = 1e-2;
  double atol = 1e-2;
  bool hasOneTolerance = false;  // Integers get it too, which makes for a shorter script.
  std::optional<Returned> onlyResult;
};

constexpr const char* kElementsSource = R"(expected, actual = run(fn), run(compiled)
assert len(actual) == len(expected)
for got, want in zip(actual, expected):
    inexact = torch.is_tensor(want) and (want.is_floating_point() or want.is_complex())
    tolerance = {{'rtol': {}, 'atol': {}}} if inexact else {{'rtol': 0, 'atol': 0}}
    torch.testing.assert_close(got, want, equal_nan=True, **tolerance)
)";

constexpr const char* kShareSource = R"(want, got = run(fn)[0].double(), run(compiled)[0].double()
want, got = want[want.isfinite()], got[want.isfinite()]
error = {}
torch.testing.assert_close(error.item(), 0.0, rtol=0, atol={})
)";

constexpr const char* kFiniteSource = R"(want, got = run(fn)[0], run(compiled)[0]
torch.testing.assert_close(got * ~got.isfinite(), want * ~want.isfinite(), equal_nan=True)
)";

constexpr const char* kShapesSource =
    R"(blank = lambda values: [torch.zeros_like(x) if torch.is_tensor(x) else x for x in values]
torch.testing.assert_close(blank(run(compiled)), blank(run(fn)))
)";

constexpr const char* kAliasingSource = R"(

def aliases(function, inputs):
    """For each input and output, the position of the first one in the same memory."""
    values = inputs + {} + tree_flatten(function(*inputs))[0]
    memory = [value.untyped_storage().data_ptr() for value in values if torch.is_tensor(value)]
    return torch.tensor([memory.index(address) for address in memory])


for make in {}:
    torch.testing.assert_close(aliases(compiled, make()), aliases(fn, make()))
)";

constexpr const char* kOverwritesSource = R"(

def overwrites(function):
    """For each output of each call, whether a later call has changed it."""
    kept = []
    for make in {}:
        kept += [(x, x.clone()) for x in tree_flatten(function(*make()))[0] if torch.is_tensor(x)]
    return torch.tensor([not torch.allclose(x, copy, 0, 0, equal_nan=True) for x, copy in kept])


torch.testing.assert_close(overwrites(compiled), overwrites(fn))
)";

// For a script in which no seed, state or mode is involved.
std::string briefSource(const Assertion& assertion, bool writes) {
  const std::string calls =
      writes ? "run = lambda function, inputs: (function(*inputs), inputs)\n"
               "expected, actual = run(fn, make_inputs()), run(compiled, make_inputs())\n"
             : "expected, actual = fn(*make_inputs()), compiled(*make_inputs())\n";
  return calls +
         fmt::format(
             "torch.testing.assert_close(actual, expected, rtol={}, atol={}, equal_nan=True)\n",
             python::numberText(assertion.rtol), python::numberText(assertion.atol));
}

std::string sourceOf(const Assertion& assertion, const ScriptParts& parts) {
  if (assertion.check == Check::Overwrites)
    return fmt::format(kOverwritesSource, parts.inputMakers);
  if (assertion.check == Check::Aliasing)
    return fmt::format(kAliasingSource, parts.stateList, parts.inputMakers);
  if (assertion.check == Check::Elements && assertion.hasOneTolerance && !assertion.onlyResult &&
      parts.isBareCall && !parts.hasState)
    return briefSource(assertion, parts.writes);
  const std::string run = parts.defineRun(assertion.onlyResult.value_or(Returned()));
  const std::string rtol = python::numberText(assertion.rtol);
  switch (assertion.check) {
    case Check::Bias:
      return run +
             fmt::format(kShareSource, "((got - want) * want).sum() / want.square().sum()", rtol);
    case Check::Scatter:
      return run + fmt::format(kShareSource, "(got - want).norm() / want.norm()", rtol);
    case Check::Finite: return run + kFiniteSource;
    case Check::Shapes: return run + kShapesSource;
    default: return run + fmt::format(kElementsSource, rtol, python::numberText(assertion.atol));
  }
}

ScriptCheck checkOf(const Assertion& assertion) {
  return {.source = [assertion](const ScriptParts& parts) { return sourceOf(assertion, parts); },
          .comparesResults = true};
}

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

Returned onlyResult(const WrongTensor& wrong) {
  constexpr std::string_view kInput = "input '";
  const std::string& name = wrong.name;
  if (!name.starts_with(kInput)) return {.onlyOutput = wrong.position};
  return {.onlyInput = name.substr(kInput.size(), name.size() - kInput.size() - 1)};
}

// Each tolerance is halfway, on a logarithmic scale, between what rounding explains and the error
// that was seen.
Assertion assertionOfValues(const Verdict& failure, bool isCoarse) {
  Assertion assertion;
  const WrongTensor& wrong = *failure.wrongTensor;
  const auto [error, allowed, measure] = failure.deviation;
  if (measure != Deviation::Measure::Element) {
    assertion.check = measure == Deviation::Measure::Bias ? Check::Bias : Check::Scatter;
    assertion.rtol = shareOff(wrong, assertion.check) / std::sqrt(failure.margin());
  } else if (allowed > 0 && std::isfinite(error)) {
    // With 16 bits, other elements may be rightly off by more than this one's allowance.
    assertion.atol = std::max(std::sqrt(error * allowed), isCoarse ? error / 2 : 0);
    // A 16-bit float may be a step off anywhere.
    const double steps = std::min(2.0, (error - assertion.atol) / allowed);
    assertion.rtol = std::max(std::min(1e-3, 1e-5 * std::sqrt(error / allowed)),
                              steps * epsilon(wrong.expected.dtype()));
  } else if (isInexact(wrong.expected.dtype()) && !std::isfinite(error)) {
    assertion.check = Check::Finite;
  } else if (isInexact(wrong.expected.dtype())) {
    // Nothing was allowed, as under --atol 0.
    assertion.atol = error / 2;
    assertion.rtol = 0;
  }
  assertion.hasOneTolerance =
      failure.draws == Draws::None && showsAbove(wrong, assertion.rtol, assertion.atol);
  if (assertion.check != Check::Elements || failure.draws == Draws::Own || isCoarse)
    assertion.onlyResult = onlyResult(wrong);
  return assertion;
}

Assertion assertionOf(const Case& subject, const Verdict& failure) {
  if (failure.signature.type == kWrongAliasing || failure.signature.type == kLostAliasing)
    return {Check::Aliasing};
  if (failure.signature.type == kOverwrittenOutput) return {Check::Overwrites};
  if (failure.wrongTensor) return assertionOfValues(failure, roundsCoarsely(subject));
  const bool isOfShapes = failure.draws == Draws::Own || failure.signature.type != "wrong values";
  return {isOfShapes ? Check::Shapes : Check::Elements};
}

}  // namespace

ScriptCheck checkOfAllResults(double tolerance) {
  return checkOf({.rtol = tolerance, .atol = tolerance});
}

ScriptCheck checkOfWrongResult(const Case& subject, const Verdict& failure) {
  ScriptCheck check = checkOf(assertionOf(subject, failure));
  check.sharesDraws = failure.draws == Draws::Shared;
  return check;
}

}  // namespace pith::minifier

#include "core/compare/with_reference.h"

#include "core/compare/accuracy.h"
#include "core/compare/nudging.h"
#include "core/ir/input_values.h"
#include "core/reference/executor.h"

namespace pith::inline core {
namespace {

Results resultsOf(const std::vector<Value>& outputs, const std::vector<Value>& inputs) {
  return {{"output", outputs}, {"input", inputs}};
}

Results referenceOn(const Case& subject, const std::vector<Value>& inputs, Precision precision) {
  return resultsOf(runReference(subject.graph(), inputs, {.precision = precision}), inputs);
}

}  // namespace

Verdict compareWithReference(
    const Case& subject, const std::function<std::vector<Value>(const std::vector<Value>&)>& run) {
  const std::vector<Value> original = makeInputs(subject);
  const std::vector<Value> inputs = copyValues(original);
  const auto perturbed = [&](int round) {
    const Case moved = nudged(subject, original, round);
    return referenceOn(moved, makeInputs(moved), Precision::AsWritten);
  };
  return compareResults(
      resultsOf(run(inputs), inputs),
      referenceOn(subject, copyValues(original), Precision::AsWritten), {},
      {.inFloat64 = [&] { return referenceOn(subject, widenValues(original), Precision::Widened); },
       .perturbed = perturbed,
       .inputs = [&]() -> const std::vector<Value>& { return original; },
       .isCoarse = roundsCoarsely(subject)});
}

}  // namespace pith::inline core

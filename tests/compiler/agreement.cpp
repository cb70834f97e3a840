#include "tests/compiler/agreement.h"

#include "core/compare/accuracy.h"
#include "core/formats/pith_text.h"
#include "core/ir/input_values.h"
#include "core/reference/executor.h"
#include "core/support/hash.h"

namespace pith {
namespace {

Results resultsOf(const std::vector<Value>& outputs, const std::vector<Value>& inputs) {
  return {{"output", outputs}, {"input", inputs}};
}

}  // namespace

Verdict compareWithReference(const Case& subject, Executable& compiled) {
  const std::vector<Value> original = makeInputs(subject);
  const auto reference = [&](const std::vector<Value>& inputs, Precision precision) {
    return resultsOf(runReference(subject.graph(), inputs, {.precision = precision}), inputs);
  };
  const std::vector<Value> inputs = copyValues(original);
  return compareResults(
      resultsOf(compiled.run(inputs), inputs),
      reference(copyValues(original), Precision::AsWritten), {},
      {.inFloat64 = [&] { return reference(widenValues(original), Precision::Widened); },
       .perturbed =
           [&](int round) {
             return reference(perturbValues(original, round), Precision::AsWritten);
           }});
}

testing::AssertionResult compilesRight(const Case& subject, int randomGates) {
  for (int gate = -2; gate < randomGates; ++gate) {
    const auto policy = [gate](const Rewrite& rewrite) {
      return gate < 0 ? gate == -2 : randomWord(gate, rewrite.number) % 3 != 0;
    };
    Executable compiled = compile(subject, {.policy = policy});
    const Verdict verdict = compareWithReference(subject, compiled);
    if (!verdict.passed()) {
      return testing::AssertionFailure()
             << verdict.summary << "\nwith gate " << gate << " (-2 allows all, -1 none) on\n"
             << printCase(subject);
    }
  }
  return testing::AssertionSuccess();
}

std::string stageText(const Case& subject, std::string_view wanted) {
  std::string found;
  compile(subject, {.afterStage = [&](std::string_view stage, const auto& text) {
            if (stage == wanted) found = text();
          }});
  return found;
}

}  // namespace pith

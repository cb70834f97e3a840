#include "tests/compiler/agreement.h"

#include "core/compare/with_reference.h"
#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "core/support/hash.h"

namespace pith::compiler {

Verdict compareWithReference(const Case& subject, Executable& compiled) {
  return compareWithReference(
      subject, [&](const std::vector<Value>& inputs) { return compiled.run(inputs); });
}

Case withSetting(const Case& subject, std::string_view name, const Arg& value) {
  Context context = subject.context();
  context.settings[std::string(name)] = value;
  return subject.with(context);
}

testing::AssertionResult interpretsRight(const Case& subject, const std::string& stage) {
  Executable interpreted = compile(withSetting(subject, kInterpretSetting, Arg::string(stage)));
  const Verdict verdict = compareWithReference(subject, interpreted);
  if (verdict.passed()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << verdict.summary << "\nafter " << stage << " on\n"
                                     << printCase(subject);
}

testing::AssertionResult compilesRight(const Case& subject, int randomGates) {
  for (int gate = -2; gate < randomGates; ++gate) {
    const auto policy = [gate](const Rewrite& rewrite) {
      return gate < 0 ? gate == -2 : randomWord(gate, rewrite.number) % 3 != 0;
    };
    // The random gates are the likeliest to meet an access that nobody thought of.
    Executable compiled =
        compile(gate < 0 ? subject : withSetting(subject, kSanitizeSetting, Scalar(true)),
                {.policy = policy});
    const Verdict verdict = compareWithReference(subject, compiled);
    if (!verdict.passed()) {
      return testing::AssertionFailure()
             << verdict.summary << "\nwith gate " << gate << " (-2 allows all, -1 none) on\n"
             << printCase(subject);
    }
  }
  return testing::AssertionSuccess();
}

int timesAsked(const Case& subject, std::string_view rule) {
  int count = 0;
  compile(subject, {.policy = [&](const Rewrite& rewrite) {
            count += rewrite.rule == rule ? 1 : 0;
            return true;
          }});
  return count;
}

int64_t arenaBytesOf(const Case& subject) {
  Executable compiled = compile(subject);
  compiled.run(makeInputs(subject));
  return compiled.arenaBytes();
}

std::string stageText(const Case& subject, std::string_view wanted) {
  std::string found;
  compile(subject, {.afterStage = [&](std::string_view stage, const auto& text) {
            if (stage == wanted) found = text();
          }});
  EXPECT_NE(found, "") << "the stage " << wanted << " was not printed";
  return found;
}

}  // namespace pith::compiler

#include <algorithm>

#include "core/support/text.h"
#include "minifier/judge/comparison.h"
#include "minifier/judge/properties/table.h"
#include "minifier/judge/properties/value_checks.h"

namespace pith::minifier {
namespace {

// The results are not the reference's.
class WrongResult final : public Property {
 public:
  PropertyTraits traits() const override {
    return {.kind = kMismatchKind,
            .title = "A wrong result",
            .comparesResults = true,
            .keepsStructure = true};
  }

  bool isSought(const JudgeOptions& options) const override {
    return options.failsOn.empty() && !options.skipsAccuracy;
  }

  Verdict judge(Trial& trial) const override {
    const bool compares = trial.reference() != trial.backend();
    // The subject goes first because most candidates do not fail, and those need no reference.
    const Outcome actual = trial.runSubject({.wantsResults = compares});
    if (!actual.verdict.passed()) return actual.verdict;
    if (!compares)
      return {.summary = "it runs, and is its own reference", .notes = actual.verdict.notes};
    const JudgeOptions& options = trial.options();
    Verdict verdict = compareWithBackend(
        trial.subject(), actual,
        {trial.reference(), options.rule, options.comparesAliasing, options.findsAllSymptoms},
        [&](const std::string& backend, const Case& variant, const Job& job) {
          return trial.run(backend, variant, job);
        });
    verdict.suspects = actual.verdict.suspects;
    return unlessLeftToEager(verdict, actual);
  }

  bool isAsClear(const Verdict& first, const Verdict& other) const override {
    return other.margin() >= std::min(kClearMargin, first.margin() / 2) &&
           (other.grade != Grade::Doubtful || first.grade == Grade::Doubtful) &&
           (other.referenceIsFinite || !first.referenceIsFinite);
  }

  ScriptCheck scriptCheck(const Case& subject, const Verdict& failure,
                          const JudgeOptions& /*options*/) const override {
    return checkOfWrongResult(subject, failure);
  }

  bool isShownByScript(const Verdict& /*failure*/, const Verdict& ending) const override {
    return ending.signature.type == "AccuracyError" ||
           (ending.signature.type == "AssertionError" &&
            contains(ending.detail, "torch/testing/_comparison.py"));
  }
};

}  // namespace

const Property& wrongResultProperty() { return instanceOf<WrongResult>(); }

}  // namespace pith::minifier

#include "minifier/judge/properties/table.h"

namespace pith::minifier {
namespace {

// The run is still going at its time limit.
class Hang final : public Property {
 public:
  PropertyTraits traits() const override {
    return {
        .kind = kTimeoutKind, .title = "A hang", .endsTheRun = true, .dependsOnTimeLimit = true};
  }

  Shortcuts shortcutsTo(const Verdict& /*failure*/,
                        const JudgeOptions& /*options*/) const override {
    return {.onlyRuns = true};
  }

  ScriptCheck scriptCheck(const Case& /*subject*/, const Verdict& /*failure*/,
                          const JudgeOptions& /*options*/) const override {
    return {.reproShowsIt = true};
  }
};

}  // namespace

const Property& hangProperty() { return instanceOf<Hang>(); }

}  // namespace pith::minifier

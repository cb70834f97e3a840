#include "minifier/judge/properties/table.h"

namespace pith::minifier {
namespace {

// The compiler, or its code, raises an error on a case that the reference runs.
class Exception final : public Property {
 public:
  PropertyTraits traits() const override {
    return {
        .kind = kExceptionKind, .title = "An exception", .endsTheRun = true, .hasTraceback = true};
  }

  // When nothing more is asked for, a case only has to run.
  bool isSought(const JudgeOptions& options) const override { return options.failsOn.empty(); }

  Shortcuts shortcutsTo(const Verdict& failure, const JudgeOptions& options) const override {
    Shortcuts shortcuts = Property::shortcutsTo(failure, options);
    // A later call is reached only through the whole of the first.
    if (failure.call == 0 && failure.run.furthestStage != "run")
      shortcuts.stopAfter = failure.run.furthestStage;
    return shortcuts;
  }

  ScriptCheck scriptCheck(const Case& /*subject*/, const Verdict& failure,
                          const JudgeOptions& /*options*/) const override {
    return {.reproShowsIt = true, .dependsOnData = failure.signature.phase == "run"};
  }
};

}  // namespace

const Property& exceptionProperty() { return instanceOf<Exception>(); }

}  // namespace pith::minifier

#include "minifier/judge/properties/table.h"

namespace pith::minifier {
namespace {

// A signal kills the process.
class Crash final : public Property {
 public:
  PropertyTraits traits() const override {
    return {.kind = kSignalKind, .title = "A crash", .endsTheRun = true, .killsTheProcess = true};
  }

  ScriptCheck scriptCheck(const Case& /*subject*/, const Verdict& failure,
                          const JudgeOptions& /*options*/) const override {
    return {.reproShowsIt = true,
            .mayDamageHeap = failure.signature.matches(signalSignature("SIGSEGV", ""))};
  }
};

}  // namespace

const Property& crashProperty() { return instanceOf<Crash>(); }

}  // namespace pith::minifier

#include "minifier/judge/properties/slowness.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/python/printer.h"
#include "core/support/error.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"
#include "minifier/judge/properties/table.h"
#include "minifier/toolchains/torch/launch.h"

namespace pith::minifier {
namespace {

constexpr const char* kSlowKind = "slow";
constexpr double kSecondsOfARound = 0.2;
constexpr int kRoundsToWin = 3;
constexpr int kMostSpoiltRounds = 5;
// Noise seldom goes this far, and most candidates of a search are plainly fast.
constexpr double kPlainlyFast = 0.5;

struct Round {
  double subject;
  double reference;

  double ratio() const { return subject / reference; }
};

// Threads spin while they wait for each other, so one that has no core can hold up a short run a
// thousandfold. Only the time in which none waited is surely the code's own.
double ownSeconds(const Timing& timing) {
  constexpr double kHarmlessShare = 0.1;
  if (timing.waitingShare < kHarmlessShare) return timing.runSeconds;
  return timing.runSeconds * std::max(1 - timing.waitingShare, 0.0);
}

constexpr std::string_view kScriptsMessage = "the compiled function takes";
constexpr const char* kAssertion = R"({}

def seconds(function):
    {}
    once()
    return statistics.median(run_times(once, 0.3))


ratio = statistics.median(seconds(compiled) / seconds(fn) for _ in range(5))
assert ratio <= {}, f'{} {{ratio:.3g}} times as long as eager'
)";

std::string assertionSource(const ScriptParts& parts, double ratio) {
  const std::string wait(trim(parts.waitForGpu));
  const std::string call = parts.isBareCall ? "function(*inputs)" : "run(function)";
  const std::string once =
      fmt::format("{}once = lambda: {}", parts.isBareCall ? "inputs = make_inputs()\n    " : "",
                  wait.empty() ? call : fmt::format("({}, {})", call, wait));
  return (parts.isBareCall ? "\n\n" : parts.defineRun({.hasInputs = false})) +
         fmt::format(kAssertion, launchSource("timing"), once, python::numberText(ratio),
                     kScriptsMessage);
}

// The back end takes more than a given multiple of the reference's time.
class Slowness final : public Property {
 public:
  PropertyTraits traits() const override {
    return {.kind = kSlowKind, .title = "A slow run", .isTimed = true, .runsAlone = true};
  }

  bool isSought(const JudgeOptions& options) const override {
    if (options.slowerThan && (*options.slowerThan <= 0 || !options.failsOn.empty()))
      throw InputError("--slower-than needs a ratio above 0, and does not go with --fails-on");
    return options.slowerThan.has_value();
  }

  Verdict judge(Trial& trial) const override {
    const Job job{.benchSeconds = kSecondsOfARound};
    Verdict trouble;
    const auto timer = [&](const std::function<Outcome()>& run) {
      return [&trouble, run] {
        const Outcome outcome = trouble.passed() ? run() : Outcome{trouble};
        trouble = outcome.verdict;
        return trouble.passed() ? outcome.timing : Timing{.runSeconds = 1};
      };
    };
    const auto runReference = [&] {
      // What is being tried out on the subject is not for the back end that it is measured by.
      Context context = trial.subject().context();
      context.settings.clear();
      context.fault.clear();
      Outcome outcome = trial.run(trial.reference(), trial.subject().with(context), job);
      outcome.verdict = rejection(outcome.verdict, trial.reference());
      return outcome;
    };
    const Stopwatch watch;
    Verdict verdict =
        judgeSlowness(*trial.options().slowerThan, timer([&] { return trial.runSubject(job); }),
                      timer(runReference), trial.reference());
    verdict.call = trial.subject().timesCalled() - 1;
    trial.facts.seconds = watch.seconds();
    return trouble.passed() ? verdict : trouble;
  }

  // A tiny case can be slow by its overhead alone, so it has to keep half of the lost time.
  bool isAsClear(const Verdict& first, const Verdict& other) const override {
    return other.lostSeconds >= first.lostSeconds / 2;
  }

  ScriptCheck scriptCheck(const Case& subject, const Verdict& /*failure*/,
                          const JudgeOptions& options) const override {
    // The script times itself against eager, which says nothing of another back end.
    const bool isAgainstEager = options.against.empty() || options.against == referenceFor(subject);
    return {.source = [ratio = *options.slowerThan](
                          const ScriptParts& parts) { return assertionSource(parts, ratio); },
            .canShowFailure = isAgainstEager,
            .isTimed = true};
  }

  bool isShownByScript(const Verdict& /*failure*/, const Verdict& ending) const override {
    return contains(ending.summary, kScriptsMessage);
  }
};

}  // namespace

const Property& slownessProperty() { return instanceOf<Slowness>(); }

Verdict judgeSlowness(double ratio, const std::function<Timing()>& timeSubject,
                      const std::function<Timing()>& timeReference, std::string_view reference) {
  std::vector<Round> rounds;
  int slow = 0;
  int spoilt = 0;
  while (slow < kRoundsToWin && std::ssize(rounds) - slow < kRoundsToWin) {
    const Timing ofSubject = timeSubject();
    const Timing ofReference = timeReference();
    const bool isSlow = ownSeconds(ofSubject) > ratio * ofReference.runSeconds;
    if (!isSlow && ofSubject.runSeconds > ratio * ownSeconds(ofReference)) {
      if (++spoilt < kMostSpoiltRounds) continue;
      return Verdict::untested(Status::HarnessFault,
                               "the machine is too busy to tell which back end is slower",
                               "try again when its cores are free");
    }
    rounds.push_back({ofSubject.runSeconds, ofReference.runSeconds});
    if (isSlow) ++slow;
    if (slow == 0 && rounds.back().ratio() < kPlainlyFast * ratio) break;
  }
  std::ranges::sort(rounds, {}, &Round::ratio);
  const Round middle = rounds[(rounds.size() - 1) / 2];
  const std::string summary =
      fmt::format("it takes {:.3g} times as long as {}: {:.3g} ms against {:.3g} ms",
                  middle.ratio(), reference, 1e3 * middle.subject, 1e3 * middle.reference);
  if (slow < kRoundsToWin) return {.summary = summary};
  Verdict verdict = Verdict::fail({.kind = kSlowKind, .phase = "run"}, summary);
  verdict.lostSeconds = middle.subject - ratio * middle.reference;
  return verdict;
}

}  // namespace pith::minifier

#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/verdicts.h"
#include "core/process/interrupt.h"
#include "core/support/text.h"

namespace pith::cli {
namespace {

struct BenchOptions {
  CaseOptions subject;
  TestOptions test;
  std::string against;
  std::optional<double> seconds;
};

JsonOutput timingJson(const minifier::Outcome& outcome, const Context& context) {
  JsonOutput json = {{"compile_seconds", outcome.timing.compileSeconds},
                     {"run_seconds", outcome.timing.runSeconds},
                     {"peak_bytes", outcome.timing.peakBytes},
                     {"runs", outcome.timing.runs},
                     {"notes", outcome.verdict.notes}};
  json.update(minifier::verdictJson(outcome.verdict, context));
  return json;
}

int bench(const BenchOptions& options) {
  std::vector<Case> subjects = {options.subject.load()};
  if (!options.against.empty()) {
    Context other = subjects[0].context();
    other.backend = options.against;
    if (!minifier::canPlant(other.fault, other.backend)) other.fault.clear();
    subjects.push_back(subjects[0].with(other));
  }
  catchInterrupts();
  JsonOutput json;
  for (const Case& subject : subjects) {
    // An judge for each, so that no worker is left holding memory while the other is timed.
    minifier::Judge judge(options.test.forJudge(options.subject));
    const minifier::Outcome outcome =
        judge.tryRun(subject, {.benchSeconds = std::max(options.seconds.value_or(1), 1e-3)});
    const Verdict& verdict = outcome.verdict;
    if (!verdict.passed()) {
      printVerdict(verdict, subject.context(), options.subject.json);
      return exitStatusOf(verdict);
    }
    notes(verdict.notes);
    (json.is_null() ? json : json["against"]) = timingJson(outcome, subject.context());
    if (options.subject.json) continue;
    const minifier::Timing& timing = outcome.timing;
    say(fmt::format("{}{}: compiles in {}, runs in {} (median of {}), needs {}",
                    subject.context().backend, plantedMark(subject.context().fault),
                    secondsText(timing.compileSeconds), secondsText(timing.runSeconds), timing.runs,
                    byteText(timing.peakBytes)));
  }
  if (options.subject.json) printJson(json);
  return kDone;
}

}  // namespace

CommandDef benchCommand() {
  return {"bench", "How fast is it?", [](Arguments& arguments) {
            const auto options = std::make_shared<BenchOptions>();
            options->subject.declare(arguments);
            options->test.declareRunning(arguments);
            arguments.option("--against", options->against, "B",
                             "Time this back end too, on the same inputs");
            arguments.option("--seconds", options->seconds, "S",
                             "How long to repeat the run; 1 by default");
            arguments.example("pith bench repro.py --backend cpu --against torch:inductor");
            return [options] { return bench(*options); };
          }};
}

}  // namespace pith::cli

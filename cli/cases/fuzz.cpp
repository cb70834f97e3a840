#include "minifier/workflows/fuzz.h"

#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/verdicts.h"
#include "minifier/result/report.h"

namespace pith::cli {
namespace {

struct FuzzCommandOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
  minifier::FuzzSettings settings;
};

int fuzzBackend(const FuzzCommandOptions& options) {
  JsonOutput finds = JsonOutput::array();
  const auto afterFind = [&](const minifier::FuzzFind& find) {
    const minifier::Result& result = find.result;
    const minifier::Reduced& reduced = result.reduced;
    finds.push_back(minifier::verdictJson(reduced.verdict, reduced.best.context()));
    finds.back().update({{"folder", result.folder},
                         {"ops", find.ops},
                         {"with_signature", find.withSignature},
                         {"confirmed", result.isConfirmed()}});
    if (options.subject.json) return;
    say(fmt::format("{}{}: {}\n{}\n", result.folder, result.isConfirmed() ? "" : " (not confirmed)",
                    reduced.verdict.summary, minifier::indentedListing(reduced.best)));
  };
  const minifier::Fuzzed fuzzed = minifier::fuzzAndShrink(
      {options.subject, options.test, options.database.chosen(), options.settings}, note,
      afterFind);
  const minifier::FuzzTally& tally = fuzzed.tally;
  if (options.subject.json) {
    printJson({{"run", fuzzed.run},
               {"graphs", tally.graphs},
               {"passed", tally.passed},
               {"failed", tally.failed},
               {"invalid", tally.invalid},
               {"unsupported", tally.unsupported},
               {"untested", tally.untested},
               {"seconds", fuzzed.seconds},
               {"failures", finds}});
  } else {
    say(fuzzed.tallyText);
  }
  if (tally.failed > 0) return kFailure;
  if (tally.wasInterrupted) return kInterrupted;
  if (tally.passed > 0) return kDone;
  printError("", "no graph could be tested" +
                     (tally.graphs > 0 ? ": " + tally.untested.begin()->first : ""));
  return kUntested;
}

}  // namespace

CommandDef fuzzCommand() {
  return {"fuzz", "Which graphs break this back end?", [](Arguments& arguments) {
            const auto options = std::make_shared<FuzzCommandOptions>();
            options->subject.declareContext(arguments);
            arguments.jsonFlag(options->subject.json);
            options->test.declareJudging(arguments);
            options->test.declareGpus(arguments);
            options->database.declare(arguments);
            arguments.option("--count", options->settings.count,
                             fmt::format("How many graphs; {} unless there is a time limit",
                                         minifier::kDefaultFuzzCount));
            arguments.option("--time-limit", options->settings.timeLimit, "S",
                             "Stop making graphs after this long; shrinking comes on top");
            arguments.option("--calls", options->settings.calls,
                             "About the most calls in a graph; 12 by default");
            arguments.option("-j,--jobs", options->settings.jobs, "Tests to run at once");
            arguments.option("-o,--output", options->settings.folder, "DIR",
                             "Where each failure gets its folder");
            arguments.flag("--no-shrink", options->settings.skipsShrinking,
                           "Save failing graphs as they are");
            arguments.example("pith fuzz --backend torch:inductor --time-limit 600 -o finds");
            return [options] { return fuzzBackend(*options); };
          }};
}

}  // namespace pith::cli

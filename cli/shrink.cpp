#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/reduce/report.h"

namespace pith {
namespace {

constexpr int64_t kMostCallsShown = 25;

struct ShrinkOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
  std::string folder;
  std::optional<double> timeLimit;
};

std::string unusedFolderName() {
  std::string name = "pith-result";
  for (int number = 2; pathExists(name); ++number) name = fmt::format("pith-result-{}", number);
  return name;
}

// An earlier result may be replaced, but not the user's own repro.py.
void refuseToOverwrite(const std::string& folder) {
  if (folder.empty() || pathExists(folder + "/case.pith")) return;
  for (const char* name : {"repro.py", "standalone.py", "report.md"}) {
    if (pathExists(folder + "/" + name))
      throw InputError({folder + "/" + name}, "the result would overwrite this file")
          .withHint("give -o a new folder");
  }
}

JsonOutput sizeJson(const Case& subject) {
  return {{"nodes", subject.graph().callCount()}, {"input_bytes", subject.inputBytes()}};
}

class Shrink {
 public:
  explicit Shrink(const ShrinkOptions& options)
      : options_(options),
        start_(options.subject.load()),
        oracle_(options.test.forOracle(options.subject)),
        store_(options.database.chosen()) {}

  int run() {
    refuseToOverwrite(options_.folder);
    catchInterrupts();
    const Verdict first = verdictOf([&] { return oracle_.test(start_); });
    const int64_t run = store_.beginRun("shrink", options_.subject.file);
    const int64_t result = store_.addResult(run, options_.subject.file, start_, first);
    const int status = first.failed() ? shrink(first, result) : explainNoFailure(first);
    store_.finishRun(run, watch_.seconds());
    return status;
  }

 private:
  int explainNoFailure(const Verdict& verdict) {
    if (!verdict.passed()) {
      printVerdict(verdict, start_.context(), options_.subject.json);
      return kUntested;
    }
    notes(verdict.notes);
    const Context& context = start_.context();
    const std::string versions = oracle_.backendOf(start_).versions();
    const std::string message = fmt::format("nothing fails: the case passes on {} ({}){}",
                                            context.backend, versions, plantedMark(context.fault));
    if (!verdict.summary.empty()) note(verdict.summary);
    if (options_.subject.json) {
      note(message);
      printJson(summaryJson({start_, verdict}));
    } else {
      say(message);
    }
    if (isPyTorchBackend(context.backend) && !context.torchVersion.empty() &&
        !contains(versions, context.torchVersion))
      note(fmt::format("the file was written by torch {}; try that version with --python",
                       context.torchVersion));
    return kFailure;
  }

  int shrink(const Verdict& failure, int64_t result) {
    const std::string folder = options_.folder.empty() ? unusedFolderName() : options_.folder;
    makeFolders(folder);
    notes(failure.notes);
    note(fmt::format("{} fail on {}{}: {}", counted(start_.graph().callCount(), "call"),
                     start_.context().backend, plantedMark(start_.context().fault),
                     failure.summary));
    const Reduced reduced = search(failure, result);
    if (reduced.wasCutShort) note("the search was stopped early");

    note("confirming the result in fresh processes");
    const ResultFolder written = writeResultFolder(folder, start_, reduced, oracle_.options(),
                                                   oracle_.backendOf(start_).versions());
    for (const Confirmation& confirmation : written.confirmations)
      if (!confirmation.failsTheSameWay)
        note(confirmation.file + " does not show the failure: " + confirmation.remark);
    if (options_.subject.json) {
      JsonOutput json = summaryJson(reduced);
      json.update({{"folder", folder}, {"confirmed", written.isConfirmed}});
      printJson(json);
    } else if (written.isConfirmed) {
      printSummary(reduced, folder);
    }
    if (written.isConfirmed) return kDone;
    printError("", fmt::format("the result in {} could not be confirmed", folder),
               "the failure may be flaky, or may depend on what ran before it; see report.md");
    return kUntested;
  }

  Reduced search(const Verdict& failure, int64_t result) {
    Progress progress(watch_);
    // The limit counts from the start, but even a spent one has to stay a limit.
    const double seconds =
        options_.timeLimit ? std::max(*options_.timeLimit - watch_.seconds(), 1e-9) : 0;
    return reduce(start_, failure, oracle_,
                  {.seed = static_cast<uint64_t>(options_.subject.seed.value_or(0)),
                   .seconds = seconds,
                   .afterTest = [&](const Reduced& state) { progress.afterTest(state); },
                   .afterImprovement =
                       [&](const Reduced& state) {
                         progress.afterImprovement(state);
                         store_.addStep(result, std::string(state.pass), state.best, state.tests,
                                        watch_.seconds());
                       }});
  }

  JsonOutput summaryJson(const Reduced& reduced) const {
    JsonOutput json = {{"before", sizeJson(start_)}, {"after", sizeJson(reduced.best)}};
    json.update(verdictJson(reduced.verdict, start_.context()));
    json.update({{"tests", reduced.tests + 1}, {"seconds", watch_.seconds()}});
    return json;
  }

  void printSummary(const Reduced& reduced, const std::string& folder) const {
    const Graph& graph = reduced.best.graph();
    say(fmt::format("{} -> {}, {} -> {} of inputs, in {} and {:.1f} s", start_.graph().callCount(),
                    counted(graph.callCount(), "call"), byteText(start_.inputBytes()),
                    byteText(reduced.best.inputBytes()), counted(reduced.tests + 1, "test"),
                    watch_.seconds()));
    if (graph.callCount() <= kMostCallsShown) {
      const std::string listing = graphListing(graph);
      say("\n    " + join(split(trim(listing), '\n'), "\n    ") + "\n");
    }
    printVerdict(reduced.verdict, start_.context(), false);
    say(fmt::format("confirmed and written to {}: case.pith, repro.py, standalone.py, report.md",
                    folder));
  }

  const ShrinkOptions& options_;
  Stopwatch watch_;
  Case start_;
  Oracle oracle_;
  Store store_;
};

}  // namespace

CommandDef shrinkCommand() {
  return {"shrink", "What is the smallest case with the same failure?", [](Arguments& arguments) {
            const auto options = std::make_shared<ShrinkOptions>();
            options->subject.declare(arguments);
            options->test.declareJudging(arguments);
            options->database.declare(arguments);
            arguments.option("-o,--output", options->folder, "DIR",
                             "The result folder; by default a new pith-result");
            arguments.option("--time-limit", options->timeLimit, "S",
                             "Stop searching after this long, and confirm the best case");
            return [options] { return Shrink(*options).run(); };
          }};
}

}  // namespace pith

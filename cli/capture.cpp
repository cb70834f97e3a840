#include <fmt/core.h>

#include <algorithm>

#include "cli/output.h"
#include "cli/shrink.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/capture/examination.h"
#include "minifier/reduce/result_folder.h"

namespace pith {
namespace {

struct CaptureOptions {
  std::vector<std::string> program;
  ShrinkOptions shrinking;
  bool comparesResults = false;
  bool shrinks = false;
};

class Capture {
 public:
  explicit Capture(const CaptureOptions& options)
      : options_(options),
        shrinking_(options.shrinking),
        store_(options.shrinking.database.chosen()) {
    if (options.program.empty())
      throw InputError("there is no program to run")
          .withHint("put it after --, as in: pith capture -- python train.py");
    if (shrinking_.folder.empty()) shrinking_.folder = unusedName("pith-capture");
    shrinking_.test.skipsAccuracy |= !options.comparesResults;
    if (pathExists(graphFolder()))
      throw InputError({graphFolder()}, "this would mix the graphs of two runs")
          .withHint("give -o a new folder");
    if (options.shrinks) refuseToOverwrite(shrinking_.folder, graphFolder());
  }

  int run() {
    const bool json = shrinking_.subject.json;
    recording_ = record(options_.program, graphFolder(), json ? Output::ToErrors : Output::Kept);
    notes(recording_.notes);
    note(fmt::format("the program {}; {} saved in {}", howItEnded(),
                     counted(std::ranges::count_if(recording_.graphs,
                                                   [](const auto& it) { return !it.file.empty(); }),
                             "graph"),
                     graphFolder()));
    run_ = store_.beginRun("capture", join(options_.program, " "));
    examineGraphs();
    store_.finishRun(run_, watch_.seconds());

    const Verdict verdict = overallVerdict();
    if (!json) std::ranges::for_each(found_.failures, sayFailure);
    if (verdict.status == Status::Unsupported) printError("", verdict.summary, verdict.hint);
    if (!json && found_.failures.empty() && verdict.status != Status::Unsupported)
      say(verdict.summary);
    JsonOutput summary = summaryJson(verdict);
    if (options_.shrinks && verdict.failed()) summary["shrink"] = shrinkFirstFailure();
    if (json) printJson(summary);
    return exitStatusOf(verdict);
  }

 private:
  std::string graphFolder() const { return shrinking_.folder + "/graphs"; }

  std::string howItEnded() const {
    const Exit& exit = recording_.exit;
    return exit.signal != 0 ? "was killed by " + signalName(exit.signal)
                            : fmt::format("exited with status {}", exit.code);
  }

  bool testsAll() const {
    return options_.comparesResults || !shrinking_.test.failsOn.empty() ||
           shrinking_.test.slowerThan;
  }

  void examineGraphs() {
    ExaminationOptions options{shrinking_.forOracle(), shrinking_.subject.reading, testsAll()};
    options.oracle.backends.python = shrinking_.test.python;
    options.afterTest = [&](const CapturedGraph& graph, const Case& subject,
                            const Verdict& verdict) {
      note(fmt::format("{}: {}{}{}", graph.name, nameOf(verdict.status),
                       verdict.summary.empty() ? "" : ": ", verdict.summary));
      if (!verdict.hint.empty()) note(verdict.hint);
      store_.addResult(run_, graph.name, subject, verdict);
    };
    found_ = examine(recording_, options);
    notes(found_.notes);
    for (const CapturedFailure& failure : found_.failures)
      if (!failure.isReproduced) store_.addResult(run_, failure.source, {}, failure.verdict);
  }

  Verdict overallVerdict() const {
    if (!found_.failures.empty()) return found_.failures[0].verdict;
    if (!recording_.sawPython)
      return Verdict::untested(Status::Unsupported, "no Python in the program loaded pith's hooks",
                               "they need Python 3.8 and $PYTHONPATH, which -I, -E and -S ignore");
    if (!found_.doubt.empty()) return Verdict::untested(Status::Unsupported, found_.doubt);
    if (const int signal = recording_.crashSignal()) {
      return Verdict::fail(signalSignature(signalName(signal), ""),
                           fmt::format("The program was killed by {}, but none of its graphs "
                                       "shows that by itself.",
                                       signalName(signal)));
    }
    if (!recording_.exit.succeeded())
      return Verdict::untested(
          Status::Unsupported,
          fmt::format("the program {}, and no graph is at fault", howItEnded()));
    const auto untested = std::ranges::count_if(
        found_.verdicts, [](const auto& entry) { return !entry.second.passed(); });
    if (testsAll() && untested > 0)
      return Verdict::untested(Status::Unsupported,
                               counted(untested, "graph") + " could not be tested; none failed");
    const auto onlyRun = std::ranges::count_if(
        found_.verdicts, [](const auto& entry) { return entry.second.wasOnlyRun; });
    if (onlyRun > 0) {
      return {.summary = fmt::format("Nothing failed, but random numbers kept {} from being "
                                     "compared. Turn dropout off to compare them.",
                                     counted(onlyRun, "graph")),
              .wasOnlyRun = true};
    }
    if (recording_.graphs.empty()) return {.summary = "The program compiled no graph."};
    return {.summary = testsAll() ? "Every graph passes on the inputs of its first call."
                                  : "Nothing failed. --accuracy also compares results."};
  }

  static void sayFailure(const CapturedFailure& failure) {
    const bool hasFile = failure.graph && !failure.graph->file.empty();
    say(fmt::format("FAIL in {}: {}", failure.stage, failure.verdict.summary));
    if (!failure.source.empty()) say("  function:  " + failure.source);
    if (hasFile)
      say(fmt::format("  graph:     {}{}", failure.graph->file,
                      failure.isReproduced ? "" : ", which does not fail that way by itself"));
    say("  signature: " + failure.verdict.signature.text());
  }

  JsonOutput summaryJson(const Verdict& verdict) const {
    JsonOutput graphs = JsonOutput::array();
    for (const CapturedGraph& graph : recording_.graphs) {
      const auto tested = found_.verdicts.find(graph.name);
      graphs.push_back({{"name", graph.name},
                        {"file", textOrNull(graph.file)},
                        {"parent", textOrNull(graph.parent)},
                        {"source", graph.source},
                        {"status", tested == found_.verdicts.end()
                                       ? JsonOutput()
                                       : JsonOutput(nameOf(tested->second.status))}});
    }
    const auto verdictFields = [](const Verdict& of) {
      JsonOutput json = verdictJson(of, {});
      json.erase("backend");
      return json;
    };
    JsonOutput failures = JsonOutput::array();
    for (const CapturedFailure& failure : found_.failures) {
      failures.push_back({{"file", textOrNull(failure.graph ? failure.graph->file : "")},
                          {"stage", failure.stage},
                          {"source", failure.source},
                          {"reproduced", failure.isReproduced}});
      failures.back().update(verdictFields(failure.verdict));
    }
    JsonOutput json = verdictFields(verdict);
    json.update({{"run", run_},
                 {"folder", shrinking_.folder},
                 {"program", {{"code", recording_.exit.code}, {"signal", recording_.exit.signal}}},
                 {"graphs", graphs},
                 {"failures", failures}});
    return json;
  }

  JsonOutput shrinkFirstFailure() {
    const auto failure = std::ranges::find(found_.failures, true, &CapturedFailure::isReproduced);
    if (failure == found_.failures.end()) {
      note("there is nothing to shrink, since no graph fails by itself");
      return {};
    }
    const CapturedGraph& graph = *failure->graph;
    shrinking_.subject.file = graph.file;
    if (shrinking_.test.python.empty()) shrinking_.test.python = graph.python;
    for (const auto& [name, value] : graph.environment)
      shrinking_.subject.variables.push_back(fmt::format("{}={}", name, value));
    // It may have taken several runs to show.
    if (failure->verdict.signature.kind == FailureKind::Signal) shrinking_.repeats = 10;
    return shrink(shrinking_).json;
  }

  const CaptureOptions& options_;
  ShrinkOptions shrinking_;
  Stopwatch watch_;
  Store store_;
  int64_t run_ = 0;
  Recording recording_;
  Examination found_;
};

}  // namespace

CommandDef captureCommand() {
  return {"capture", "Which graph in my program fails?", [](Arguments& arguments) {
            const auto options = std::make_shared<CaptureOptions>();
            ShrinkOptions& shrinking = options->shrinking;
            arguments.program(options->program);
            arguments.flag("--accuracy", options->comparesResults,
                           "Compare each graph's results with eager's");
            arguments.flag("--shrink", options->shrinks, "Go on to shrink the first failure");
            arguments.option("-o,--output", shrinking.folder, "DIR",
                             "For the graphs and the result; by default a new pith-capture");
            shrinking.declareEffort(arguments);
            shrinking.subject.declareReading(arguments);
            shrinking.test.declareJudging(arguments);
            shrinking.database.declare(arguments);
            arguments.example("pith capture --accuracy --shrink -o bug -- python train.py");
            return [options] { return Capture(*options).run(); };
          }};
}

}  // namespace pith

#include <fmt/core.h>

#include <algorithm>

#include "cli/cases/shrink.h"
#include "cli/claimed_folder.h"
#include "cli/output.h"
#include "cli/search_tag.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/programs/examination.h"

namespace pith::cli {
namespace {

struct CaptureOptions {
  std::vector<std::string> program;
  ShrinkOptions shrinking;
  bool comparesResults = false;
  bool shrinks = false;
};

std::vector<std::string> inputsOf(const CaptureOptions& options) {
  if (options.program.empty())
    throw InputError("there is no program to run")
        .withHint("put it after --, as in: pith capture -- python train.py");
  std::vector<std::string> words = inputsOf(options.shrinking);
  words.insert(words.end(), options.program.begin(), options.program.end());
  return words;
}

class Capture {
 public:
  explicit Capture(const CaptureOptions& options)
      : options_(options),
        shrinking_(options.shrinking),
        store_(options.shrinking.database.chosen()),
        folder_(shrinking_.folder, "pith-capture", inputsOf(options)) {
    shrinking_.folder = folder_.path();
    shrinking_.test.skipsAccuracy |= !options.comparesResults;
    if (options.shrinks) folder_.requireRoomForResult();
    folder_.beginGraphs(store_.database());
  }

  int run() {
    const bool json = shrinking_.subject.json;
    recording_ =
        minifier::record(options_.program, graphFolder(), json ? Output::ToErrors : Output::Kept);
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
  std::string graphFolder() const { return folder_.graphFolder(); }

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
    minifier::ExaminationOptions options{shrinking_.forOracle(), shrinking_.subject.reading,
                                         testsAll()};
    options.oracle.backends.python = shrinking_.test.python;
    options.afterTest = [&](const minifier::CapturedGraph& graph, const Case& subject,
                            const Verdict& verdict) {
      note(fmt::format("{}: {}{}{}", graph.name, nameOf(verdict.status),
                       verdict.summary.empty() ? "" : ": ", verdict.summary));
      if (!verdict.hint.empty()) note(verdict.hint);
      store_.addResult(run_, graph.name, subject, verdict);
    };
    found_ = minifier::examine(recording_, options);
    notes(found_.notes);
    for (const minifier::CapturedFailure& failure : found_.failures)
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
    if (testsAll()) return verdictOfAllGraphs();
    return {.summary = recording_.graphs.empty()
                           ? "The program compiled no graph."
                           : "Nothing failed. --accuracy also compares results."};
  }

  Verdict verdictOfAllGraphs() const {
    if (recording_.graphs.empty()) {
      return Verdict::untested(
          Status::Unsupported, "the program compiled no graph, so nothing was tested",
          "TORCH_COMPILE_DISABLE turns Dynamo off, and the back end 'eager' compiles nothing");
    }
    std::vector<std::string> reasons;
    std::string gap;
    for (const auto& [name, verdict] : found_.verdicts) {
      if (!verdict.passed()) reasons.push_back(fmt::format("{}: {}", name, verdict.summary));
      if (gap.empty()) gap = verdict.coverage.gap;
    }
    if (!reasons.empty()) {
      Verdict verdict = Verdict::untested(
          Status::Unsupported, fmt::format("none failed, but {} could not be tested. {}",
                                           counted(std::ssize(reasons), "graph"), reasons[0]));
      verdict.coverage.gap = gap;
      return verdict;
    }
    if (!recording_.gap.empty())
      return Verdict::untested(Status::Unsupported, "no graph failed, but " + recording_.gap);
    return {.summary = "Every graph passes on the inputs of its first call."};
  }

  static void sayFailure(const minifier::CapturedFailure& failure) {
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
    for (const minifier::CapturedGraph& graph : recording_.graphs) {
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
    for (const minifier::CapturedFailure& failure : found_.failures) {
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
    const minifier::CapturedFailure* failure = found_.failureToShrink();
    if (!failure) {
      note("there is nothing to shrink, since no graph fails that way by itself");
      return {};
    }
    const minifier::CapturedGraph& graph = *failure->graph;
    if (shrinking_.test.python.empty()) shrinking_.test.python = graph.python;
    for (const auto& [name, value] : graph.environment)
      shrinking_.subject.variables.push_back(fmt::format("{}={}", name, value));
    // It may have taken several runs to show.
    if (failure->verdict.signature.kind == kSignalKind) shrinking_.repeats = 10;

    const SearchTag tag(graph.file, failure->verdict.signature, shrinking_.subject.reading);
    if (const auto stopped = tag.findStopped(folder_.earlierGraphFolders())) {
      note("the failure is the same as before, so the search goes on with " + *stopped);
      const ShrinkOutcome outcome = shrinkGraph(*stopped);
      if (outcome.status == kDone) return outcome.json;
    }
    tag.putOn(graph.file);
    return shrinkGraph(graph.file).json;
  }

  ShrinkOutcome shrinkGraph(const std::string& file) {
    shrinking_.subject.file = file;
    const ShrinkOutcome outcome = shrink(shrinking_, &folder_);
    if (!outcome.canResume) SearchTag::takeOff(file);
    return outcome;
  }

  const CaptureOptions& options_;
  ShrinkOptions shrinking_;
  Stopwatch watch_;
  Store store_;
  ClaimedFolder folder_;
  int64_t run_ = 0;
  minifier::Recording recording_;
  minifier::Examination found_;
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

}  // namespace pith::cli

#include "minifier/workflows/capture.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/judge/check_line.h"
#include "minifier/programs/overall_verdict.h"
#include "minifier/programs/search_tag.h"
#include "minifier/toolchains/torch/backends.h"

namespace pith::minifier {
namespace {

// A crash may have taken several runs to show.
constexpr int kRunsToShowACrash = 10;
constexpr int64_t kMostLinesOfAScript = 20;

int64_t linesOfCode(std::string_view script) {
  return std::ranges::count_if(split(script, '\n'), [](std::string_view line) {
    return !trim(line).empty() && !trim(line).starts_with('#');
  });
}

std::vector<std::string> inputsOf(const CaptureRequest& request) {
  if (request.program.empty())
    throw InputError("there is no program to run")
        .withHint("put it after --, as in: pith capture -- python train.py");
  std::vector<std::string> words = inputsOf(request.shrinking);
  words.insert(words.end(), request.program.begin(), request.program.end());
  return words;
}

std::string compileNameFor(const std::string& backend) {
  const Toolchain* toolchain = findToolchain(backend);
  if ((toolchain && !toolchain->runsInPython()) || torchBackendNamed(backend).hasOwnLauncher()) {
    throw InputError(fmt::format("{} is no back end of torch.compile", backend))
        .withHint(
            "name one such as torch:aot_eager; `pith check` runs a saved graph on the others");
  }
  return compileNameOf(torchBackendNamed(backend));
}

WatchOptions watchOptionsOf(const CaptureRequest& request, const JudgeOptions& judge) {
  WatchOptions options{
      .comparesCalls = soughtProperty(judge).traits().comparesResults && judge.against.empty(),
      .checksAllCalls = request.checksAllCalls,
      .describesEntry = request.shrinks,
      .twin = request.twin,
      .seconds = judge.running.limits.seconds,
      .rule = judge.rule,
      .backend = request.backend.empty() ? "" : compileNameFor(request.backend)};
  if (request.checksAllCalls && !options.comparesCalls)
    throw InputError("--all-calls says which calls are compared with eager")
        .withHint("add --accuracy, with no --against");
  const CaseRequest given{.backend = kInductorBackend, .settings = request.settings};
  for (const auto& [name, value] : given.withFlags({}).settings)
    options.settings[name] = printArg(value);
  return options;
}

// Tells of a failure at once, and now and then how many calls have been checked.
class ProgressNotes {
 public:
  explicit ProgressNotes(const Notes& note) : note_(note) {}

  void operator()(const Recording& recording) {
    for (; callsSeen_ < recording.calls.size(); ++callsSeen_)
      if (const CallFinding& call = recording.calls[callsSeen_]; call.verdict.failed())
        note_(fmt::format("{} differs from eager; the program goes on", call.place()));
    if (watch_.seconds() < nextSeconds_ || recording.counts == told_) return;
    told_ = recording.counts;
    nextSeconds_ = std::max(watch_.seconds() + kSecondsBetweenNotes, watch_.seconds() * 1.25);
    note_("so far, " + told_.text());
  }

 private:
  static constexpr double kSecondsBetweenNotes = 15;

  const Notes& note_;
  Stopwatch watch_;
  double nextSeconds_ = kSecondsBetweenNotes;
  size_t callsSeen_ = 0;
  CallCounts told_;
};

class Capture {
 public:
  Capture(const CaptureRequest& request, const CaptureListener& listener)
      : request_(request),
        listener_(listener),
        note_(listener.shrinking.note),
        shrinking_(request.shrinking),
        judge_(shrinking_.test.forJudge(shrinking_.subject)),
        watching_(watchOptionsOf(request, judge_)),
        store_(shrinking_.database),
        folder_(shrinking_.settings.folder, "pith-capture", note_, inputsOf(request)) {
    captured_.folder = shrinking_.settings.folder = folder_.path();
    if (request.shrinks) folder_.requireRoomForResult();
    folder_.beginGraphs(store_.database());
  }

  Verdict run() {
    const Recording& recording = captured_.recording = record(
        request_.program, folder_.graphFolder(), watching_, request_.output, ProgressNotes(note_));
    std::ranges::for_each(recording.notes, note_);
    const auto isSaved = [](const CapturedGraph& graph) { return !graph.file.empty(); };
    note_(fmt::format("the program {}; {} saved in {}", howItEnded(recording),
                      counted(std::ranges::count_if(recording.graphs, isSaved), "graph"),
                      folder_.graphFolder()));
    captured_.run = store_.beginRun("capture", join(request_.program, " "));
    examineGraphs();
    store_.finishRun(captured_.run, watch_.seconds());
    listener_.afterExamination(captured_);
    if (request_.shrinks && captured_.verdict.failed()) shrinkFirstFailure();
    return captured_.verdict;
  }

 private:
  void examineGraphs() {
    using Tested = ExaminationOptions::Tested;
    ExaminationOptions options{judge_, shrinking_.subject.reading};
    if (!soughtProperty(judge_).traits().endsTheRun)
      options.tested = watching_.comparesCalls ? Tested::Unchecked : Tested::All;
    options.judge.running.python = shrinking_.test.python;
    options.afterTest = [&](const CapturedGraph& graph, const Case& subject,
                            const Verdict& verdict) {
      note_(fmt::format("{}: {}{}{}", graph.name, nameOf(verdict.status),
                        verdict.summary.empty() ? "" : ": ", verdict.summary));
      if (!verdict.hint.empty()) note_(verdict.hint);
      const int64_t result = store_.addResult(captured_.run, graph.name, subject, verdict);
      store_.attachArguments(result, checkArgumentsOfCaptured(graph.file, shrinking_.test));
    };
    const Examination& found = captured_.examination = examine(captured_.recording, options);
    std::ranges::for_each(found.notes, note_);
    for (const CapturedFailure& failure : found.failures)
      if (!failure.isReproduced)
        store_.addResult(captured_.run, failure.source, {}, failure.verdict);
    captured_.verdict = overallVerdict(captured_.recording, found, options.tested);
    if (watching_.comparesCalls && !captured_.verdict.failed())
      store_.addResult(captured_.run, "compiled calls", {}, captured_.verdict);
  }

  void shrinkFirstFailure() {
    const Examination& found = captured_.examination;
    const CapturedFailure* inGraph = found.failureToShrink();
    const bool mayBeSource = found.failures.empty() || found.failures[0].wasSeenInProgram;
    // Both searches would build the same slow packages, and an exported graph's script is long.
    if (inGraph && mayBeSource && inGraph->graph->isExported()) {
      if (!shrinkAsSource("pith shrinks the source of the program that exports"))
        shrinkAsGraph(inGraph);
      return;
    }
    if (inGraph && (shrinkAsGraph(inGraph) || !mayBeSource)) return;
    if (linesToBeat_ > 0)
      shrinkAsSource("the graph's script is long, so pith shrinks the program's source too");
    else if (inGraph)
      shrinkAsSource(
          "the graph gives no script that fails as the program did, so pith shrinks its source");
    else
      shrinkAsSource("no graph fails that way by itself, so pith shrinks the program's source");
  }

  // Returns whether it has given a confirmed script.
  bool shrinkAsSource(const std::string& why) {
    const std::vector<CapturedFailure>& failures = captured_.examination.failures;
    const CapturedFailure crash{nullptr, "torch.compile", "the program", captured_.verdict};
    note_(why);
    try {
      const SourceResult result =
          shrinkSource(captured_.recording, failures.empty() ? crash : failures[0], watching_,
                       shrinking_, folder_, linesToBeat_, listener_.shrinkingSource);
      listener_.afterSourceShrink(result);
      return result.script.isConfirmed;
    } catch (const Unsupported& error) {
      note_(std::string("the source could not be shrunk: ") + error.what());
      if (!error.hint().empty()) note_(error.hint());
      return false;
    }
  }

  // Returns whether nothing more is to be tried.
  bool shrinkAsGraph(const CapturedFailure* failure) {
    const CapturedGraph& graph = *failure->graph;
    if (shrinking_.test.python.empty()) shrinking_.test.python = graph.origin.python;
    for (const auto& [name, value] : graph.ownVariables())
      shrinking_.subject.variables.push_back(fmt::format("{}={}", name, value));
    // A wrong call's layer has been found by leaving Inductor out, whose tests are slow.
    if (failure->call && failure->stage == "AOTAutograd" &&
        !traitsOf(failure->verdict).hasTraceback)
      shrinking_.subject.backend = kAotEagerBackend;
    if (traitsOf(failure->verdict).killsTheProcess) shrinking_.settings.repeats = kRunsToShowACrash;

    const SearchTag tag(graph.file, failure->verdict.signature, shrinking_.subject.reading);
    if (const auto stopped = tag.findStopped(folder_.earlierGraphFolders())) {
      note_("the failure is the same as before, so the search goes on with " + *stopped);
      if (shrinkGraph(*stopped)) return true;
      if (linesToBeat_ > 0) return false;
    }
    tag.putOn(graph.file);
    return shrinkGraph(graph.file);
  }

  bool shrinkGraph(const std::string& file) {
    shrinking_.subject.file = file;
    const Shrunk shrunk = shrink(shrinking_, listener_.shrinking, &folder_);
    if (!shrunk.canResume) SearchTag::takeOff(file);
    listener_.afterShrink(shrunk);
    const auto& files = shrunk.result.confirmations;
    if (shrunk.canResume) return true;
    if (!shrunk.result.isConfirmed() || !std::ranges::all_of(files, &Confirmation::usesPublicEntry))
      return false;
    const int64_t lines = linesOfCode(readFile(folder_.path() + "/standalone.py"));
    linesToBeat_ = lines > kMostLinesOfAScript ? lines : 0;
    return linesToBeat_ == 0;
  }

  const CaptureRequest& request_;
  const CaptureListener& listener_;
  const Notes& note_;
  ShrinkRequest shrinking_;
  JudgeOptions judge_;
  WatchOptions watching_;
  Stopwatch watch_;
  Store store_;
  ClaimedFolder folder_;
  Captured captured_;
  int64_t linesToBeat_ = 0;
};

}  // namespace

Verdict capture(const CaptureRequest& request, const CaptureListener& listener) {
  return Capture(request, listener).run();
}

}  // namespace pith::minifier

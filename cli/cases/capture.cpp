#include "minifier/workflows/capture.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/cases/shrink.h"
#include "cli/cases/shrink_options.h"
#include "cli/progress.h"
#include "cli/verdicts.h"

namespace pith::cli {
namespace {

struct CaptureOptions {
  minifier::CaptureRequest request;
  ShrinkOptions shrinking;
  bool comparesResults = false;
};

void sayFailure(const minifier::CapturedFailure& failure) {
  const bool hasFile = failure.graph && !failure.graph->file.empty();
  say(fmt::format("FAIL in {}: {}", failure.stage, failure.verdict.summary));
  if (!failure.source.empty()) say("  function:  " + failure.source);
  if (failure.call)
    say(fmt::format("  call:      {}{}", failure.verdict.call + 1,
                    failure.call->isBackward ? ", in its backward pass" : ""));
  if (hasFile)
    say(fmt::format("  graph:     {}{}", failure.graph->file,
                    failure.isReproduced ? "" : ", which does not fail that way by itself"));
  say("  signature: " + failure.verdict.signature.text());
  if (!failure.verdict.hint.empty()) say("  hint:      " + failure.verdict.hint);
}

JsonOutput summaryJson(const minifier::Captured& captured) {
  JsonOutput graphs = JsonOutput::array();
  for (const minifier::CapturedGraph& graph : captured.recording.graphs) {
    const auto tested = captured.examination.verdicts.find(graph.name);
    graphs.push_back({{"name", graph.name},
                      {"file", textOrNull(graph.file)},
                      {"parent", textOrNull(graph.parent)},
                      {"source", graph.source},
                      {"status", tested == captured.examination.verdicts.end()
                                     ? JsonOutput()
                                     : JsonOutput(nameOf(tested->second.status))}});
  }
  const auto verdictFields = [](const Verdict& of) {
    JsonOutput json = minifier::verdictJson(of, {});
    json.erase("backend");
    return json;
  };
  JsonOutput failures = JsonOutput::array();
  for (const minifier::CapturedFailure& failure : captured.examination.failures) {
    failures.push_back({{"file", textOrNull(failure.graph ? failure.graph->file : "")},
                        {"stage", failure.stage},
                        {"source", failure.source},
                        {"reproduced", failure.isReproduced},
                        {"value", textOrNull(failure.call ? failure.call->value : "")},
                        {"backward", failure.call && failure.call->isBackward},
                        {"hint", textOrNull(failure.verdict.hint)}});
    failures.back().update(verdictFields(failure.verdict));
  }
  const minifier::CallCounts& counts = captured.recording.counts;
  JsonOutput json = verdictFields(captured.verdict);
  json.update(
      {{"run", captured.run},
       {"folder", captured.folder},
       {"program",
        {{"code", captured.recording.exit.code}, {"signal", captured.recording.exit.signal}}},
       {"calls",
        {{"made", counts.made},
         {"checked", counts.checked},
         {"backward_passes", counts.backwardPasses}}},
       {"graphs", graphs},
       {"failures", failures}});
  return json;
}

void printCaptured(const minifier::Captured& captured, bool asJson) {
  const Verdict& verdict = captured.verdict;
  const auto& failures = captured.examination.failures;
  if (!verdict.passed() && captured.recording.counts.checked > 0)
    note(captured.recording.counts.text());
  if (!asJson) std::ranges::for_each(failures, sayFailure);
  if (verdict.status == Status::Unsupported) {
    printError("", verdict.summary, verdict.hint);
  } else if (!asJson && failures.empty()) {
    say(verdict.summary);
  }
}

minifier::SourceListener printingSourceListener() {
  const auto progress = std::make_shared<Progress>();
  return {note,
          [progress](const auto& state, double seconds) { progress->afterTest(state, seconds); },
          [progress](const auto& state, double seconds) { progress->print(state, seconds); },
          [progress] { progress->clear(); }};
}

void printScript(const minifier::SourceResult& result, bool asJson) {
  constexpr int64_t kMostLinesShown = 40;
  const minifier::Script& script = result.script;
  if (!script.isConfirmed)
    return printError("", fmt::format("the result in {} could not be confirmed", result.folder),
                      script.remark);
  if (asJson) return;
  say(fmt::format("{} -> {}, in {} and {:.1f} s", result.reduced.start.lines(),
                  counted(script.source.lines(), "line"), counted(result.reduced.tests, "test"),
                  result.seconds));
  if (script.source.lines() <= kMostLinesShown) say("\n" + script.source.text);
  std::ranges::for_each(result.needs(), say);
  say(fmt::format("confirmed and written to {}: standalone.py, report.md", result.folder));
  say("It holds pieces of your code, so read it before you share it.");
}

int captureProgram(const CaptureOptions& options) {
  const bool asJson = options.shrinking.subject.json;
  minifier::CaptureRequest request = options.request;
  request.shrinking = options.shrinking.request();
  request.output = asJson ? Output::ToErrors : Output::Kept;
  request.shrinking.test.skipsAccuracy |= !options.comparesResults;
  JsonOutput json;
  const auto afterExamination = [&](const minifier::Captured& captured) {
    printCaptured(captured, asJson);
    json = summaryJson(captured);
    if (request.shrinks && captured.verdict.failed()) json["shrink"] = nullptr;
  };
  const auto afterShrink = [&](const minifier::Shrunk& shrunk) {
    printShrunk(shrunk, asJson);
    json["shrink"] = minifier::resultJson(shrunk.result);
  };
  const auto afterSourceShrink = [&](const minifier::SourceResult& result) {
    printScript(result, asJson);
    if (!result.isBesideAGraph) json["shrink"] = minifier::resultJson(result);
  };
  const Verdict verdict =
      minifier::capture(request, {afterExamination, printingListener(), afterShrink,
                                  printingSourceListener(), afterSourceShrink});
  if (asJson) printJson(json);
  return exitStatusOf(verdict);
}

}  // namespace

CommandDef captureCommand() {
  return {
      "capture", "Which compiled call of my program fails?", [](Arguments& arguments) {
        const auto options = std::make_shared<CaptureOptions>();
        ShrinkOptions& shrinking = options->shrinking;
        arguments.program(options->request.program);
        arguments.flag("--accuracy", options->comparesResults,
                       "Compare compiled calls with eager: results, gradients and side effects");
        arguments.flag("--all-calls", options->request.checksAllCalls,
                       "Compare every call, and not a thinning sample");
        arguments.flag("--shrink", options->request.shrinks, "Go on to shrink the first failure");
        arguments.option("-o,--output", shrinking.settings.folder, "DIR",
                         "For the graphs and the result; by default a new pith-capture");
        arguments.option("--backend", options->request.backend, "B",
                         "For every torch.compile, in the place of the program's own");
        arguments.repeated("--set", options->request.settings, "KEY=VALUE",
                           "A setting of PyTorch's for the program");
        arguments.choice(
            "--twin", options->request.twin, {"auto", "fork", "in-process"},
            "Where eager runs; by default in a fork, unless CUDA or collectives rule that out");
        shrinking.declareEffort(arguments);
        shrinking.subject.declareReading(arguments);
        shrinking.test.declareJudging(arguments);
        shrinking.database.declare(arguments);
        arguments.example("pith capture --accuracy --shrink -o bug -- python train.py");
        return [options] { return captureProgram(*options); };
      }};
}

}  // namespace pith::cli

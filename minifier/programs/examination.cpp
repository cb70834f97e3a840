#include "minifier/programs/examination.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/formats/pith/text.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/toolchains/endings.h"
#include "minifier/toolchains/torch/backends.h"
#include "minifier/toolchains/torch/toolchain.h"

namespace pith::minifier {
namespace {

// Damage to the heap does not show every time.
constexpr int kRunsAfterACrash = 3;

constexpr int64_t kMostNotes = 10;

// As graphpith/capture/inputs.py writes it.
constexpr std::string_view kStandInRemark = "  # stand-in data\n";

void fitMissingData(const CapturedGraph& graph) {
  const std::string text = readFile(graph.file);
  if (!contains(text, kStandInRemark)) return;
  const TextOptions options{graph.file, parentFolder(graph.file) + "/data"};
  writeFile(graph.file, printCase(fitStandIns(parseCase(text, options), 0), options));
}

using Tested = ExaminationOptions::Tested;

class Examiner {
 public:
  Examiner(const Recording& recording, const ExaminationOptions& options)
      : recording_(recording),
        options_(options),
        crash_(recording.crashSignal()),
        hasDeath_(crash_ != 0 || std::ranges::any_of(recording.incidents, [](const Incident& it) {
                    return it.raised.passed();
                  })) {}

  Examination run() && {
    for (const CapturedGraph& graph : recording_.graphs)
      if (!graph.file.empty()) unlessUnreadable([&] { fitMissingData(graph); });
    for (const CallFinding& call : recording_.calls) follow(call);
    for (const Incident& incident : recording_.incidents)
      if (!isSettledByItsCall(incident)) follow(incident);
    // Inductor's graphs come first, since they shrink faster and further.
    for (const bool ofDynamo : {false, true})
      for (const CapturedGraph& graph : recording_.graphs)
        if (graph.isDynamos() == ofDynamo && isWorthTesting(graph)) test(graph);
    if (crash_ != 0 && !isCrashExplained()) blameLastPlace();
    std::ranges::stable_partition(result_.failures, &CapturedFailure::wasSeenInProgram);
    return std::move(result_);
  }

 private:
  static Verdict unlessUnreadable(const std::function<void()>& read) {
    try {
      read();
      return {};
    } catch (const InputError& error) {
      return Verdict::untested(Status::Unsupported, error.location().text() + ": " + error.what());
    }
  }

  bool isCrashExplained() const {
    return isDeathExcused_ ||
           std::ranges::any_of(result_.failures, [](const CapturedFailure& failure) {
             return traitsOf(failure.verdict).killsTheProcess;
           });
  }

  bool isWorthTesting(const CapturedGraph& graph) const {
    const bool isBlamed = std::ranges::any_of(result_.failures, [&](const CapturedFailure& it) {
      return it.isReproduced && it.graph->parent == graph.name;
    });
    // No call that was checked has run it, so its first inputs are all that there is to go by.
    const bool isUnchecked = options_.tested == Tested::Unchecked && graph.parent.empty() &&
                             result_.failures.empty() && result_.doubt.empty() &&
                             !recording_.checkedGraphs.contains(graph.name);
    return !isBlamed &&
           (options_.tested == Tested::All || isUnchecked || (crash_ != 0 && !isCrashExplained()));
  }

  static bool isPartOf(const Incident& incident, const CallFinding& call) {
    // A backward graph is compiled and run outside its call.
    if (call.isBackward)
      return incident.call.empty() && call.verdict.failed() && isSame(call.verdict, incident);
    return incident.call == call.key && (call.eagerRaises || traitsOf(call.verdict).hasTraceback);
  }

  bool isSettledByItsCall(const Incident& incident) const {
    return std::ranges::any_of(recording_.calls,
                               [&](const CallFinding& it) { return isPartOf(incident, it); });
  }

  // A graph's file has the inputs of its first call, and none of the Python around it.
  std::vector<const CapturedGraph*> suspectsOf(const CallFinding& call) const {
    std::vector<const CapturedGraph*> suspects;
    for (const bool ofDynamo : {false, true}) {
      for (const CapturedGraph& graph : recording_.graphs) {
        if (graph.parent.empty() == ofDynamo && call.stage != "Dynamo" &&
            (ofDynamo || call.stage == "Inductor") &&
            std::ranges::count(call.graphs, ofDynamo ? graph.name : graph.parent) > 0)
          suspects.push_back(&graph);
      }
    }
    return suspects;
  }

  void follow(const CallFinding& call) {
    if (!call.verdict.failed()) {
      const std::string text = fmt::format("{}: {}", call.place(), call.verdict.summary);
      // The program may well expect that error.
      if (call.verdict.status != Status::Invalid || !recording_.exit.succeeded()) doubt(text);
      return;
    }
    const auto incident = std::ranges::find_if(
        recording_.incidents, [&](const Incident& it) { return isPartOf(it, call); });
    const bool hasIncident = incident != recording_.incidents.end();
    const Incident raised = hasIncident ? *incident : Incident{.raised = call.verdict};
    CapturedFailure failure{recording_.graphNamed(raised.graph),
                            call.stage,
                            call.source,
                            call.verdict,
                            false,
                            true,
                            &call};
    for (const CapturedGraph* graph : hasIncident ? suspectsOf(raised) : suspectsOf(call)) {
      const Verdict verdict = verdictOfFile(*graph).second;
      if (!verdict.failed()) continue;
      const bool isAlike = traitsOf(call.verdict).hasTraceback
                               ? isSame(verdict, raised)
                               : &propertyOf(verdict) == &propertyOf(call.verdict);
      if (!isAlike) continue;
      failure.graph = graph;
      failure.isReproduced = true;
      break;
    }
    result_.failures.push_back(std::move(failure));
  }

  std::vector<const CapturedGraph*> suspectsOf(const Incident& incident) const {
    const CapturedGraph* graph = recording_.graphNamed(incident.graph);
    if (!graph) return {};
    std::vector<const CapturedGraph*> suspects = {graph};
    const CapturedGraph* parent = recording_.graphNamed(graph->parent);
    if (!parent) return suspects;
    // A forward graph that damages the heap often gets away with it until the backward one.
    for (const CapturedGraph& other : recording_.graphs)
      if (incident.raised.passed() && other.parent == parent->name && &other != graph)
        suspects.push_back(&other);
    suspects.push_back(parent);
    return suspects;
  }

  void follow(const Incident& incident) {
    for (const CapturedGraph* it : suspectsOf(incident)) {
      const Verdict& verdict = test(*it, &incident);
      if (verdict.failed() && isSame(verdict, incident)) return;
      if (verdict.status != Status::Invalid || incident.stage != "run") continue;
      isDeathExcused_ |= incident.raised.passed();
      return doubt(fmt::format("{} fails without the compiler too: {}", it->name, verdict.summary));
    }
    const std::string place = incident.graph.empty() ? "Dynamo" : incident.graph;
    if (incident.raised.passed()) {
      if (crash_ == 0)
        doubt(fmt::format("a process ended inside {}, and no graph shows why", place));
    } else if (incident.stage == "run") {
      doubt(fmt::format("{} raised an error that the inputs of its first call do not show: {}",
                        place, incident.raised.summary));
    } else if (incident.stage == "dynamo" &&
               incident.raised.signature.type == "TorchRuntimeError") {
      doubt(
          "an op failed as Dynamo traced it, as it would without the compiler if the program is "
          "wrong: " +
          incident.raised.summary);
    } else {
      addUnreproduced(incident, incident.raised);
    }
  }

  void doubt(const std::string& text) {
    if (result_.doubt.empty()) result_.doubt = text;
    if (std::ssize(result_.notes) < kMostNotes) result_.notes.push_back(text);
  }

  static bool isSame(const Verdict& verdict, const Incident& incident) {
    return incident.raised.failed() ? verdict.signature.matches(incident.raised.signature)
                                    : traitsOf(verdict).killsTheProcess;
  }

  void blameLastPlace() {
    for (const Incident& incident : recording_.incidents)
      if (incident.raised.passed()) addUnreproduced(incident, verdictOfSignal(crash_));
  }

  void addUnreproduced(const Incident& incident, const Verdict& verdict) {
    const CapturedGraph* graph = recording_.graphNamed(incident.graph);
    result_.failures.push_back({graph, stageOf(incident, graph),
                                graph ? graph->source : incident.source, verdict, false, true});
  }

  static std::string stageOf(const Incident& incident, const CapturedGraph* graph) {
    if (!graph) return "Dynamo";
    if (graph->isExported()) return "AOTInductor";
    if (!graph->isDynamos() || incident.stage == "inductor") return "Inductor";
    return incident.stage == "aotautograd" ? "AOTAutograd" : "the back end";
  }

  std::string stageOf(const CapturedGraph& graph, const Case& subject, const Verdict& failure) {
    if (!graph.isDynamos()) return graph.isExported() ? "AOTInductor" : "Inductor";
    Context context = subject.context();
    const std::string backend = std::exchange(context.backend, kAotEagerBackend);
    // With no fusion, aot_eager is slow for reasons of its own.
    if (!traitsOf(failure).isTimed) {
      const Verdict without = judgeFor(graph).tryTest(subject.with(context));
      if (without.failed() && without.signature.matches(failure.signature)) return "AOTAutograd";
    }
    return lastLayerOf(backend);
  }

  Judge& judgeFor(const CapturedGraph& graph) {
    JudgeOptions options = options_.judge;
    if (options.running.python.empty()) options.running.python = graph.origin.python;
    if (options.running.python == graph.origin.python)
      options.running.environment = graph.origin.environment;
    Judge& judge = judges_.try_emplace(options.running.python, options).first->second;
    // The program sees the outputs of Dynamo's graph. Those of an ATen graph may be autograd's own.
    judge.setComparesAliasing(graph.parent.empty());
    return judge;
  }

  Case load(const CapturedGraph& graph) {
    const FoundGraph found = readDocument(graph.file, options_.reading).graphs[0];
    for (const std::string& note : found.notes)
      if (std::ranges::count(result_.notes, note) == 0) result_.notes.push_back(note);
    Context context = found.content.context();
    for (const auto& [name, value] : graph.ownVariables()) context.environment[name] = value;
    return found.content.with(context);
  }

  // A wrong result or a damaged heap can pass unseen in the program. An exception cannot.
  bool isOnlyTheReplays(const Verdict& verdict) const {
    const auto isRaisedBy = [&](const CallFinding& call) {
      return verdict.signature.matches(call.verdict.signature);
    };
    return traitsOf(verdict).hasTraceback && std::ranges::none_of(recording_.calls, isRaisedBy) &&
           std::ranges::none_of(recording_.incidents,
                                [&](const Incident& it) { return isSame(verdict, it); });
  }

  // With the case, if this is its first test.
  std::pair<std::optional<Case>, const Verdict&> verdictOfFile(const CapturedGraph& graph) {
    const auto [entry, isNew] = result_.verdicts.try_emplace(graph.name);
    Verdict& verdict = entry->second;
    if (!isNew) return {std::nullopt, verdict};
    Case subject;
    verdict = graph.file.empty() ? Verdict::untested(Status::Unsupported, "it could not be saved")
                                 : unlessUnreadable([&] { subject = load(graph); });
    const bool isCold = judges_.empty();
    for (int run = 0; verdict.passed() && run < (hasDeath_ ? kRunsAfterACrash : 1); ++run) {
      verdict = verdictOf([&] {
        if (isCold && options_.tested == Tested::All) judgeFor(graph).warmUp(subject);
        return judgeFor(graph).test(subject);
      });
    }
    if (isOnlyTheReplays(verdict)) {
      verdict = Verdict::untested(
          Status::Unsupported,
          "pith's replay of it broke with an error that the program did not have: " +
              verdict.summary);
    }
    options_.afterTest(graph, subject, verdict);
    return {subject, verdict};
  }

  const Verdict& test(const CapturedGraph& graph, const Incident* incident = nullptr) {
    const auto [subject, verdict] = verdictOfFile(graph);
    if (!subject || !verdict.failed()) return verdict;
    const bool isSeen = incident && incident->raised.failed() && isSame(verdict, *incident) &&
                        incident->stage != "run";
    const bool isTheCrash = crash_ != 0 && traitsOf(verdict).killsTheProcess;
    result_.failures.push_back(
        {&graph, isSeen ? stageOf(*incident, &graph) : stageOf(graph, *subject, verdict),
         graph.source, verdict, true, isTheCrash || (incident && isSame(verdict, *incident))});
    return verdict;
  }

  const Recording& recording_;
  const ExaminationOptions& options_;
  int crash_;
  bool hasDeath_;  // Of any process.
  bool isDeathExcused_ = false;
  std::map<std::string, Judge> judges_;
  Examination result_;
};

}  // namespace

const CapturedFailure* Examination::failureToShrink() const {
  const auto found = std::ranges::find(failures, true, &CapturedFailure::isReproduced);
  const bool isFit = found != failures.end() && (found == failures.begin() || !failures[0].call) &&
                     found->wasSeenInProgram == failures[0].wasSeenInProgram;
  return isFit ? &*found : nullptr;
}

Examination examine(const Recording& recording, const ExaminationOptions& options) {
  return Examiner(recording, options).run();
}

}  // namespace pith::minifier

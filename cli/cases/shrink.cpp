#include "cli/cases/shrink.h"

#include <fmt/core.h>

#include "cli/claimed_folder.h"
#include "cli/progress.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/store/sweep_rows.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/reduce/case_size.h"
#include "minifier/reduce/report.h"

namespace pith::cli {
namespace {

constexpr int64_t kMostCallsShown = 25;
// A larger case is still on disk where it came from.
constexpr int64_t kLargestSavedAtOnce = int64_t{64} << 20;

JsonOutput sizeJson(const Case& subject) {
  return {{"nodes", subject.graph().callCount()}, {"input_bytes", subject.inputBytes()}};
}

class Shrink {
 public:
  Shrink(ShrinkOptions& options, const ClaimedFolder* folder)
      : options_(options),
        folder_(folder),
        search_(options.forSearch()),
        start_(options.load()),
        oracle_(options.forOracle()),
        store_(options.database.chosen()) {}

  ShrinkOutcome run() {
    catchInterrupts();
    if (!options_.folder.empty()) claimedFolder().requireRoomForResult();
    const minifier::FirstFailure first = findFirstFailure();
    firstTests_ = first.tests;
    firstSeconds_ = watch_.seconds();
    const int64_t run = store_.beginRun("shrink", options_.subject.file);
    const int64_t result =
        store_.addResult(run, options_.subject.file, first.content, first.verdict);
    const int status = first.isFound ? shrink(first, result) : explainNoFailure(first.verdict);
    store_.finishRun(run, watch_.seconds());
    return {status, json_, canResume_};
  }

 private:
  const ClaimedFolder& claimedFolder() {
    if (!folder_) folder_ = &ownFolder_.emplace(options_.folder, "pith-result", inputsOf(options_));
    return *folder_;
  }

  bool testsPyTorch() const {
    return !oracle_.command && minifier::isPyTorchBackend(start_.context().backend);
  }

  minifier::FirstFailure findFirstFailure() {
    const int lanes = options_.lanes(start_);
    pool_.emplace(oracle_, lanes, start_);
    const minifier::HuntOptions hunt{search_.seed, options_.repeats.value_or(1), search_.filter};
    minifier::FirstFailure first = minifier::findFailure(start_, *pool_, hunt);
    if (!first.verdict.passed() || !testsPyTorch()) return first;
    // The warm-up itself may hide a failure of the first compilation in a process.
    pool_.emplace(oracle_, lanes);
    minifier::FirstFailure cold = minifier::testFirst(start_, *pool_, search_.filter);
    cold.tests = ++first.tests;
    return cold.isFound ? cold : first;
  }

  std::string versions() { return pool_->versions(start_); }

  int explainNoFailure(const Verdict& verdict) {
    if (!verdict.passed() && !verdict.failed()) {
      printVerdict(verdict, start_.context(), false);
      json_ = verdictJson(verdict, start_.context());
      return kUntested;
    }
    notes(verdict.notes);
    const Context& context = start_.context();
    const std::string message =
        verdict.failed()
            ? "nothing fails in the way that was asked for: the failure is " + verdict.summary
        : oracle_.command ? "nothing fails: " + verdict.summary
                          : fmt::format("nothing fails: the case passes on {} ({}){}",
                                        context.backend, versions(), plantedMark(context.fault));
    if (verdict.passed() && !oracle_.command && !verdict.summary.empty()) note(verdict.summary);
    json_ = summaryJson({start_, verdict});
    (options_.subject.json ? note : say)(message);
    if (testsPyTorch() && !context.torchVersion.empty() &&
        !contains(versions(), context.torchVersion))
      note(fmt::format("the file was written by torch {}; try that version with --python",
                       context.torchVersion));
    return kFailure;
  }

  int shrink(const minifier::FirstFailure& first, int64_t result) {
    claimedFolder().beginResult(store_.database());
    const std::string& folder = claimedFolder().path();
    if (first.content.inputBytes() <= kLargestSavedAtOnce)
      minifier::saveBestSoFar(folder, first.content);
    notes(first.verdict.notes);
    note(fmt::format("{} fail{}{}: {}", counted(start_.graph().callCount(), "call"),
                     oracle_.command ? "" : " on " + start_.context().backend,
                     plantedMark(start_.context().fault), first.verdict.summary));
    const std::string tested = versions();
    const std::string key = options_.resumeKey(start_, tested);
    search_.earlier = store_.openSearch(result, key);
    if (!search_.earlier.empty())
      note(fmt::format("resuming, with {} of an unfinished search",
                       counted(std::ssize(search_.earlier), "verdict")));
    const minifier::Reduced reduced = search(first, result, folder);
    pool_.reset();
    note("confirming the result in fresh processes");
    const minifier::ResultFolder written =
        minifier::writeResultFolder(folder, start_, reduced, oracle_, tested);
    if (written.isConfirmed) linkRepro(store_.database(), {.id = result}, resolvedPath(folder));
    canResume_ = reduced.wasCutShort && written.isConfirmed;
    if (!canResume_) store_.closeSearches(key);
    if (canResume_) note("the search was stopped early; the same command takes it up again");
    for (const minifier::Confirmation& confirmation : written.confirmations)
      if (!confirmation.failsTheSameWay)
        note(confirmation.file + " does not show the failure: " + confirmation.remark);
    json_ = summaryJson(reduced);
    json_.update({{"folder", folder}, {"confirmed", written.isConfirmed}});
    json_.update(findingsJson(reduced));
    if (!options_.subject.json && written.isConfirmed) printSummary(reduced, folder);
    if (written.isConfirmed) return kDone;
    printError("", fmt::format("the result in {} could not be confirmed", folder),
               "the failure may be flaky, or may depend on what ran before it; see report.md");
    return kUntested;
  }

  minifier::Reduced search(const minifier::FirstFailure& first, int64_t result,
                           const std::string& folder) {
    Progress progress(watch_);
    minifier::SearchOptions options = search_;
    // The limit counts from the start, but even a spent one has to stay a limit.
    if (options_.timeLimit)
      options.seconds = std::max(*options_.timeLimit - watch_.seconds(), 1e-9);
    options.afterTest = [&](const minifier::Reduced& state, const StoredTest& test,
                            bool wasRecalled) {
      progress.afterTest(state);
      if (!wasRecalled) store_.addTest(result, test);
    };
    options.afterImprovement = [&](const minifier::Reduced& state) {
      minifier::saveBestSoFar(folder, state.best);
      progress.afterImprovement(state);
      store_.addStep(result, std::string(state.pass), state.best, state.verdict, state.tests,
                     watch_.seconds());
      steps_.push_back(sizeJson(state.best));
      steps_.back().update({{"calls", minifier::sizeOf(state.best).calls},
                            {"pass", state.pass},
                            {"seconds", watch_.seconds()}});
    };
    return minifier::reduce(first, *pool_, options);
  }

  JsonOutput findingsJson(const minifier::Reduced& reduced) const {
    JsonOutput json = {{"first_test_seconds", firstSeconds_},
                       {"steps", steps_},
                       {"needs", reduced.findings.needs},
                       {"side_findings", JsonOutput::array()}};
    for (size_t i = 0; i < reduced.sideFindings.size(); ++i)
      json["side_findings"].push_back(
          {{"file", minifier::sideFindingPath(i)},
           {"signature", reduced.sideFindings[i].verdict.signature.text()}});
    const minifier::FailureRate rate = reduced.rate.runs > 0 ? reduced.rate : reduced.firstRate;
    if (reduced.firstRate.isFlaky())
      json["flaky"] = {{"failures", rate.failures}, {"runs", rate.runs}};
    return json;
  }

  JsonOutput summaryJson(const minifier::Reduced& reduced) const {
    JsonOutput json = {{"before", sizeJson(start_)}, {"after", sizeJson(reduced.best)}};
    json.update(verdictJson(reduced.verdict, start_.context()));
    json.update({{"tests", reduced.tests + firstTests_}, {"seconds", watch_.seconds()}});
    return json;
  }

  void printSummary(const minifier::Reduced& reduced, const std::string& folder) const {
    const Graph& graph = reduced.best.graph();
    say(fmt::format("{} -> {}, {} -> {} of inputs, in {} and {:.1f} s", start_.graph().callCount(),
                    counted(graph.callCount(), "call"), byteText(start_.inputBytes()),
                    byteText(reduced.best.inputBytes()),
                    counted(reduced.tests + firstTests_, "test"), watch_.seconds()));
    if (graph.callCount() <= kMostCallsShown) say("\n" + minifier::indentedListing(graph) + "\n");
    printVerdict(reduced.verdict, start_.context(), false);
    if (reduced.firstRate.isFlaky()) say("It is flaky: " + minifier::flakinessText(reduced) + ".");
    for (const std::string& need : reduced.findings.needs) say(need);
    if (!reduced.sideFindings.empty())
      say(fmt::format("met on the way, and saved in {}/side-findings: {}", folder,
                      counted(std::ssize(reduced.sideFindings), "other failure")));
    say(fmt::format("confirmed and written to {}: case.pith, repro.py, standalone.py, report.md",
                    folder));
  }

  const ShrinkOptions& options_;
  const ClaimedFolder* folder_;
  std::optional<ClaimedFolder> ownFolder_;
  Stopwatch watch_;
  minifier::SearchOptions search_;
  Case start_;
  minifier::OracleOptions oracle_;
  Store store_;
  std::optional<minifier::TestPool> pool_;
  int64_t firstTests_ = 0;
  double firstSeconds_ = 0;
  bool canResume_ = false;
  JsonOutput json_;
  JsonOutput steps_ = JsonOutput::array();
};

}  // namespace

ShrinkOutcome shrink(ShrinkOptions& options, const ClaimedFolder* folder) {
  return Shrink(options, folder).run();
}

std::vector<std::string> inputsOf(const ShrinkOptions& options) {
  std::vector<std::string> words = options.forOracle().backends.imports;
  const std::string& file = options.subject.file;
  words.push_back(isFolder(file) ? file + "/case.pith" : file);
  for (const std::string_view word : split(options.command, ' ')) words.emplace_back(word);
  return words;
}

CommandDef shrinkCommand() {
  return {"shrink", "What is the smallest case with the same failure?", [](Arguments& arguments) {
            const auto options = std::make_shared<ShrinkOptions>();
            options->declare(arguments);
            arguments.example("pith shrink repro.py --python venv/bin/python -o bug");
            arguments.example("pith shrink repro.py --test ./still-fails.sh --time-limit 600");
            return [options] {
              const ShrinkOutcome outcome = shrink(*options);
              if (options->subject.json) printJson(outcome.json);
              return outcome.status;
            };
          }};
}

CommandDef minifyCommand() {
  return {"minify", "PyTorch's name for shrink", shrinkCommand().declare};
}

}  // namespace pith::cli

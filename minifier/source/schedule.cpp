// The order in which a program's source is shrunk:
//
// 1. Find a start. The program becomes one module, is run in eager as far as its failing call, and
//    loses all that had not run by then.
// 2. Step down the back end, which makes every later test cheaper.
// 3. Run the passes, coarse ones first, until none gains. An edit that has lost the failure once is
//    not tried again, but for one more round if the result is still long.
// 4. While a library is imported, copy in what is used of it and shrink that. This makes the
//    program larger, so the search returns to its best if the import cannot be got rid of.

#include "minifier/source/schedule.h"

#include <set>

#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "minifier/search/search.h"

namespace pith::minifier {
namespace {

using Names = std::initializer_list<const char*>;

constexpr Names kCoarsePasses = {
    "never-ran",   "direct-calls", "keep-calls",      "compile-a-part", "constants",       "inputs",
    "drop-unused", "return-early", "drop-statements", "inline-imports", "inline-functions"};
constexpr Names kMiddlePasses = {"inline-classes", "inline-variables", "cut-values",
                                 "unwrap-blocks",  "unwrap-maps",      "drop-parameters"};
constexpr Names kFinePasses = {"bypass",       "drop-alone", "drop-definitions",
                               "exact-inputs", "drop-parts", "drop-forwarders"};

constexpr int kMostRepairs = 25;
constexpr int kMostLayersOfLibraries = 16;
constexpr int kMostRunsOfAStart = 3;
// An assertion and a seed come on top of these.
constexpr int64_t kFewLines = 9;
constexpr int64_t kManyLines = 12;
constexpr double kEagerSlack = 4;
constexpr double kLeastEagerSeconds = 4;
constexpr int64_t kLeastEagerBytes = int64_t{64} << 20;

Edits<Source> editsOf(Helpers& helpers, const char* pass, const Source& current,
                      const std::set<std::string>& refused) {
  const Json listed = helpers.editor().ask({{"do", "list"},
                                            {"pass", pass},
                                            {"text", current.text},
                                            {"trace", helpers.tracePath(current)},
                                            {"refused", refused}});
  return {listed.value("count", size_t{0}), listed.value("combine", false),
          [&helpers](size_t first, size_t length) -> std::optional<Source> {
            const Json made = helpers.editor()
                                  .ask({{"do", "apply"}, {"first", first}, {"length", length}})
                                  .value("source", Json());
            return made.is_null() ? std::nullopt : std::optional(sourceOf(made));
          }};
}

std::vector<Source> eachEditOf(Helpers& helpers, const char* pass, const Source& current) {
  const Edits<Source> edits = editsOf(helpers, pass, current, {});
  std::vector<Source> sources;
  for (size_t at = 0; at < edits.count; ++at)
    if (std::optional<Source> source = edits.apply(at, 1)) sources.push_back(std::move(*source));
  return sources;
}

class Schedule {
 public:
  Schedule(Helpers& helpers, const Verdict& failure, const SourceSearchOptions& options)
      : helpers_(helpers),
        failure_(failure),
        options_(options),
        workers_(options.workers),
        problem_(helpers, failure, options.testSeconds, {options.testSeconds}) {}

  ReducedSource run() && {
    try {
      if (findStart()) {
        workers_.setDeadline(
            options_.seconds > 0 ? std::max(options_.seconds - watch_.seconds(), 1e-9) : 0);
        shrink();
      }
    } catch (const Interrupted&) {
      if (!search_) throw;
      state_.wasCutShort = true;
    }
    return state_;
  }

 private:
  bool findStart() {
    const Json reply = helpers_.editor().ask({{"do", "starts"}});
    if (reply.contains("fault"))
      throw Unsupported("it cannot be read: " + helpers_.editor().fault());
    const std::vector<Source> starts = sourcesOf(reply);
    std::vector<std::pair<Source, Source>> passing;  // Each start with one of its cuts.
    for (const Source& start : starts) {
      for (const Source& cut : cutsOf(start)) {
        const Verdict verdict = tryStart(start, cut);
        if (search_) return true;
        if (verdict.passed()) passing.emplace_back(start, cut);
      }
    }
    // A flaky failure may need several runs.
    for (int run = 1; run < kMostRunsOfAStart && !search_; ++run)
      for (const auto& [start, cut] : passing)
        if (!search_) tryStart(start, cut);
    return search_.has_value();
  }

  // Drops the statements that a confined process cannot run.
  std::optional<Source> traced(Source source) {
    for (int repairs = 0; repairs < kMostRepairs; ++repairs) {
      const Json reply = problem_.ask("trace", source, 0, {{"stop", helpers_.entry()["stop"]}});
      if (reply.contains("seconds")) {
        eager_ = {kLeastEagerSeconds + kEagerSlack * reply["seconds"].get<double>(),
                  kLeastEagerBytes + 2 * reply["bytes"].get<int64_t>()};
        return source;
      }
      const std::vector<Source> repaired = eachEditOf(helpers_, "drop-raising", source);
      if (repaired.empty() && state_.verdict.summary.empty())
        state_.verdict = verdictOfReply(reply);
      if (repaired.empty()) break;
      source = repaired[0];
    }
    return std::nullopt;
  }

  std::vector<Source> cutsOf(const Source& whole) {
    const std::optional<Source> source = traced(whole);
    if (!source) return {};
    std::vector<Source> cuts = eachEditOf(helpers_, "cut-at-failure", *source);
    // Only a test can say whether the whole runs to its end.
    removePath(helpers_.tracePath(*source));
    std::erase_if(cuts, [&](const Source& cut) { return !cutsSeen_.insert(cut.text).second; });
    return cuts;
  }

  // Begins the search if the cut shows the failure.
  Verdict tryStart(const Source& whole, const Source& cut) {
    const Verdict verdict = problem_.test(cut, 0, Effort::Full);
    ++firstTests_;
    if (problem_.showsFailure(verdict))
      begin(whole, cut, verdict);
    else if (state_.verdict.summary.empty())
      state_.verdict = verdict;
    return verdict;
  }

  void begin(const Source& whole, const Source& cut, const Verdict& verdict) {
    problem_ = {helpers_, failure_, options_.testSeconds, eager_};
    Search<SourceProblem>& search = search_.emplace(problem_, workers_, cut, verdict);
    state_ = {whole, cut, verdict, "cut-at-failure", firstTests_};
    options_.afterImprovement(state_);
    search.tester().recall(options_.earlier);
    search.tester().afterTest = [this](const StoredTest& test, bool wasRecalled) {
      if (!problem_.showsFailure(test.verdict)) refused_.insert(editsByHash_[test.key]);
      state_.tests = firstTests_ + search_->tester().tests();
      state_.pass = search_->pass();
      options_.afterTest(state_, test, wasRecalled);
    };
    search.afterImprovement = [this] {
      state_.best = search_->best();
      state_.verdict = search_->bestVerdict();
      state_.pass = search_->pass();
      options_.afterImprovement(state_);
    };
  }

  Edits<Source> editsFor(const char* pass, const Source& current) {
    // A verdict of an earlier search has left no trace.
    if (!pathExists(helpers_.tracePath(current)))
      workers_.run(
          [problem = problem_, current](int it) { return problem.ask("trace", current, it); });
    Edits<Source> edits = editsOf(helpers_, pass, current, refused_);
    combines_ = edits.combine;
    edits.apply = [this, apply = edits.apply](size_t first, size_t length) {
      std::optional<Source> source = apply(first, length);
      if (source) editsByHash_[SourceProblem::hashOf(*source)] = source->edit;
      return source;
    };
    return edits;
  }

  // A test under Inductor takes seconds, which the last few words are not worth.
  bool isEnough() const {
    const Source& current = search_->current();
    const int64_t lines = current.cost == Source::Cost::BuildsPackages ? kManyLines : kFewLines;
    return current.cost >= Source::Cost::BuildsKernels && current.needs() == 0 &&
           current.lines() <= lines;
  }

  bool runPasses(Names names) {
    bool shrank = false;
    for (const char* name : names) {
      const Pass<Source> pass{name, [=, this](const Source& it) { return editsFor(name, it); }};
      // What was refused is no longer listed, so after a move single edits start from the first.
      bool restarts = true;
      while (restarts) {
        int moves = 0;
        const auto stops = [&] { return isEnough() || (moves++ > 0 && !combines_); };
        const bool moved = search_->runPasses({pass}, stops);
        shrank |= moved;
        restarts = moved && !combines_;
      }
    }
    return shrank;
  }

  void runUntilStuck() {
    for (bool shrank = true; shrank;) {
      shrank = runPasses(kCoarsePasses);
      shrank |= runPasses(kMiddlePasses);
      // The fine passes seldom free a program of a library, and are quicker once it is gone.
      if (search_->current().needs() > 0 && !mayPolishLibraries_) continue;
      shrank = shrank || runPasses(kFinePasses);
    }
  }

  // Takes the first edit that still fails, however large, and shrinks from there.
  bool growAndShrink(const char* pass) {
    const Edits<Source> edits = editsFor(pass, search_->current());
    size_t next = 0;
    const auto taken = search_->moveToFirstFailing([&]() -> std::optional<Candidate<Source>> {
      while (next < edits.count)
        if (std::optional<Source> source = edits.apply(next++, 1))
          return Candidate<Source>{std::move(*source), pass};
      return std::nullopt;
    });
    if (taken) runUntilStuck();
    return taken.has_value();
  }

  void inlineLibraries() {
    if (search_->current().needs() == 0) return;
    for (int layer = 0; layer < kMostLayersOfLibraries && search_->current().needs() > 0; ++layer)
      if (!growAndShrink("inline-libraries") && !growAndShrink("inline-whole")) break;
    mayPolishLibraries_ = true;
    if (search_->current().needs() > 0) runUntilStuck();
    search_->returnToBest();
    runUntilStuck();
  }

  void shrink() {
    runPasses({"step-down"});
    runPasses(kCoarsePasses);
    // If the failure is flaky, an edit may have been refused by chance.
    if (!isEnough() && search_->tester().noticeFlakiness(search_->current())) {
      state_.rate = search_->tester().rate();
      refused_.clear();
    }
    runUntilStuck();
    inlineLibraries();
    if (search_->current().lines() >
        (search_->current().cost == Source::Cost::OnlyTraces ? kFewLines : kManyLines)) {
      refused_.clear();
      runPasses({"step-down"});
      runUntilStuck();
      if (search_->current().lines() > kManyLines) growAndShrink("unroll-loops");
      search_->returnToBest();
    }
    runPasses({"lower-numbers"});
  }

  Helpers& helpers_;
  const Verdict& failure_;
  const SourceSearchOptions& options_;
  Stopwatch watch_;
  Workers workers_;
  SourceProblem problem_;
  std::optional<Search<SourceProblem>> search_;
  ReducedSource state_;
  int64_t firstTests_ = 0;
  EagerLimits eager_;
  bool mayPolishLibraries_ = false;
  bool combines_ = false;  // The pass at hand does.
  std::map<std::string, std::string> editsByHash_;
  std::set<std::string> cutsSeen_;
  std::set<std::string> refused_;
};

}  // namespace

ReducedSource reduceSource(Helpers& helpers, const Verdict& failure,
                           const SourceSearchOptions& options) {
  return Schedule(helpers, failure, options).run();
}

}  // namespace pith::minifier

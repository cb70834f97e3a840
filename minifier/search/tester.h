#pragma once

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/store/store.h"
#include "minifier/search/failure_rate.h"
#include "minifier/search/problem.h"
#include "minifier/search/workers.h"

namespace pith::minifier {

template <typename Content>
struct Candidate {
  Content content;
  std::string_view pass;
  bool runsAlone = false;  // No later one starts beside it.
};

// Another failure that a candidate ran into.
template <typename Content>
struct SideFinding {
  Content content;
  Verdict verdict;
};

// Tests candidates for one failure: in parallel, each only once, and as often as a flaky one needs.
template <Problem P>
class Tester {
 public:
  using Content = typename P::Content;
  // Gives the candidates to try on the assumption that none of the earlier ones fails.
  using Candidates = std::function<std::optional<Candidate<Content>>()>;
  // Returns true to stop.
  using Taker = std::function<bool(size_t index, const Candidate<Content>&, const Verdict&)>;

  Tester(P problem, Workers& workers)
      : problem_(std::make_shared<P>(std::move(problem))), workers_(workers) {}

  // Told of each test, and whether it was recalled.
  std::function<void(const StoredTest&, bool)> afterTest;

  const P& problem() const { return *problem_; }
  const FailureRate& rate() const { return rate_; }
  int64_t tests() const { return tests_; }

  // Verdicts to use instead of testing again.
  void recall(const std::vector<StoredTest>& tests) {
    for (const StoredTest& test : tests)
      if (test.verdict.status != Status::HarnessFault) recalled_.insert_or_assign(test.key, test);
  }

  // Verdicts are taken in order and the rest are thrown away, so the number of workers never
  // changes an answer.
  void testInOrder(const Candidates& next, const Taker& take) {
    std::deque<Pending> window;
    bool hasMore = true;
    for (size_t taken = 0; hasMore || !window.empty();) {
      workers_.waitUntil([&] {
        return (hasMore && hasRoom(window)) || (!window.empty() && window.front().isDone());
      });
      if (!window.empty() && window.front().isDone()) {
        if (take(taken++, window.front().candidate, conclude(window.front()))) break;
        window.pop_front();
      } else if (std::optional<Candidate<Content>> candidate = next()) {
        window.push_back(begin(std::move(*candidate)));
      } else {
        hasMore = false;
      }
    }
    workers_.cancelAll();
  }

  // With no shortcut and no cache.
  Verdict testInFull(const Content& content) {
    return workers_.run([content, problem = problem_](int worker) {
      return problem->test(content, worker, Effort::Full);
    });
  }

  FailureRate measure(const Content& failing, int64_t runs) {
    const auto failures = std::make_shared<std::atomic<int64_t>>(0);
    std::vector<Workers::Ticket> tickets;
    for (int64_t run = 0; run < runs; ++run) {
      tickets.push_back(workers_.submit([failing, failures, problem = problem_](int worker) {
        if (problem->showsFailure(problem->test(failing, worker, Effort::Shortcuts))) ++*failures;
      }));
    }
    for (const Workers::Ticket& ticket : tickets) workers_.wait(ticket);
    return {*failures, runs};
  }

  // Runs failing content again. If it passes even once, measures its rate, and from then on repeats
  // each test to match. Returns whether that has just begun.
  bool noticeFlakiness(const Content& failing) {
    if (rate_.isFlaky()) return false;
    FailureRate rate = measure(failing, kRunsToNoticeFlakiness);
    if (!rate.isFlaky()) return false;
    while (!rate.isSettled()) {
      const FailureRate more = measure(failing, kRunsInABatch);
      rate = {rate.failures + more.failures, rate.runs + more.runs};
    }
    rate_ = rate;
    return true;
  }

  // The smallest content of each of a few signatures, if it fails that way again in a full test.
  std::vector<SideFinding<Content>> confirmedSideFindings() {
    std::vector<SideFinding<Content>> findings;
    size_t tried = 0;
    for (const auto& [signature, finding] : sideFindings_) {
      if (problem_->extentOf(finding.content).bytes > kLargestSideFinding ||
          ++tried > kMostSideFindings)
        continue;
      const Verdict verdict = testInFull(finding.content);
      if (verdict.failed() && verdict.signature.matches(finding.verdict.signature))
        findings.push_back({finding.content, verdict});
    }
    return findings;
  }

 private:
  static constexpr int kRunsToNoticeFlakiness = 4;
  static constexpr int kRunsInABatch = 10;
  // How many verdicts for each worker may wait behind a slow test.
  static constexpr size_t kLookAhead = 8;
  static constexpr size_t kMostSideFindings = 5;
  static constexpr int64_t kLargestSideFinding = int64_t{64} << 20;

  struct Pending {
    Candidate<Content> candidate;
    std::string key;
    Workers::Ticket ticket;  // Null if the verdict is known.
    std::shared_ptr<StoredTest> test;

    bool isDone() const { return !ticket || ticket->isDone; }
  };

  // Nothing behind a candidate that still fails is likely to be wanted.
  bool hasRoom(const std::deque<Pending>& window) const {
    return std::ranges::count(window, false, &Pending::isDone) < workers_.count() &&
           window.size() < kLookAhead * workers_.count() &&
           std::ranges::none_of(
               window,
               [&](const Pending& pending) {
                 return pending.isDone() ? problem_->showsFailure(pending.test->verdict)
                                         : pending.candidate.runsAlone;
               });
  }

  // One flaky failure could be a fluke, and a chain of flukes would end in content that hardly ever
  // fails. So a flaky candidate has to fail twice.
  static Verdict testAtRate(const P& problem, const Content& content, int worker,
                            FailureRate rate) {
    const int needed = rate.isFlaky() ? 2 : 1;
    int failures = 0;
    Verdict verdict;
    for (int left = rate.runsToShow(); left > 0 && failures < needed; --left) {
      verdict = problem.test(content, worker, Effort::Shortcuts);
      if (!verdict.passed() && !verdict.failed()) break;
      if (!problem.showsFailure(verdict)) continue;
      ++failures;
      left = rate.runsToShow() + 1;
    }
    return failures > 0 && failures < needed
               ? Verdict::untested(Status::Unsupported, "it fails too rarely")
               : verdict;
  }

  Pending begin(Candidate<Content> candidate) {
    const Content& content = candidate.content;
    const std::string key = problem_->hashOf(content) + (rate_.isFlaky() ? " repeated" : "");
    const Extent extent = problem_->extentOf(content);
    const auto test = std::make_shared<StoredTest>(
        StoredTest{key, std::string(candidate.pass), extent.parts, extent.bytes});
    Workers::Ticket ticket;
    if (const auto known = verdicts_.find(key); known != verdicts_.end()) {
      test->verdict = known->second;
    } else if (const auto earlier = recalled_.find(key); earlier != recalled_.end()) {
      *test = earlier->second;
    } else {
      ticket = workers_.submit([content, test, problem = problem_, rate = rate_](int worker) {
        const Stopwatch watch;
        test->verdict = testAtRate(*problem, content, worker, rate);
        test->seconds = watch.seconds();
      });
    }
    return {std::move(candidate), key, ticket, test};
  }

  const Verdict& conclude(const Pending& pending) {
    if (pending.ticket) workers_.wait(pending.ticket);
    const Verdict& verdict = pending.test->verdict;
    const auto [known, isNew] = verdicts_.try_emplace(pending.key, verdict);
    if (!isNew) return known->second;
    // These are large, and only the best content needs them.
    known->second.wrongTensor = nullptr;
    known->second.errors = {};
    known->second.coverage.compared = {};
    ++tests_;
    if (afterTest) afterTest(*pending.test, !pending.ticket);
    if (problem_->showsAnother(verdict)) {
      const SideFinding<Content> found{pending.candidate.content, known->second};
      auto& kept = sideFindings_.try_emplace(verdict.signature.text(), found).first->second;
      if (problem_->sizeOf(found.content) < problem_->sizeOf(kept.content)) kept = found;
    }
    return verdict;
  }

  std::shared_ptr<const P> problem_;  // Shared with tests that may outlive the tester.
  Workers& workers_;
  FailureRate rate_;
  int64_t tests_ = 0;
  std::unordered_map<std::string, Verdict> verdicts_;
  std::unordered_map<std::string, StoredTest> recalled_;
  std::map<std::string, SideFinding<Content>> sideFindings_;
};

}  // namespace pith::minifier

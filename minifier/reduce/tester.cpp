#include "minifier/reduce/tester.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/support/error.h"
#include "minifier/reduce/case_size.h"

namespace pith::minifier {
namespace {

// The chance, for a flaky failure, of missing it in a candidate that has it.
constexpr double kMissAllowed = 0.02;
constexpr int kMostRepeats = 300;
// A rate is measured until it rests on this many failures and runs.
constexpr int64_t kFailuresForRate = 4;
constexpr int64_t kRunsForRate = 20;
constexpr int64_t kMostRunsForRate = 80;
// How many verdicts for each lane may wait behind a slow test.
constexpr size_t kLookAhead = 8;
constexpr size_t kMostSideFindings = 5;
constexpr int64_t kLargestSideFinding = int64_t{64} << 20;

// One candidate that cannot be tested must not cost the user the search.
Verdict testOnce(Oracle& oracle, const Case& subject, const Shortcuts& shortcuts) {
  try {
    return oracle.test(subject, shortcuts);
  } catch (const UserError& error) {
    return Verdict::untested(Status::HarnessFault, error.what());
  }
}

}  // namespace

int FailureRate::runsToShow() const {
  // With no failure to go by, any number of repeats would be a guess.
  if (!isFlaky() || failures == 0) return 1;
  const double passing = 1 - static_cast<double>(failures) / static_cast<double>(runs + 1);
  return std::min(kMostRepeats,
                  static_cast<int>(std::ceil(std::log(kMissAllowed) / std::log(passing))));
}

struct Tester::Pending {
  Candidate candidate;
  std::string key;
  TestPool::Ticket ticket;  // Null if the verdict is known.
  std::shared_ptr<StoredTest> test;

  bool isDone() const { return !ticket || ticket->isDone; }
};

Tester::Tester(TestPool& pool, FailureLock lock, Shortcuts shortcuts)
    : pool_(pool),
      lock_(std::make_shared<FailureLock>(std::move(lock))),
      shortcuts_(std::move(shortcuts)) {}

void Tester::recall(const std::vector<StoredTest>& tests) {
  for (const StoredTest& test : tests)
    if (test.verdict.status != Status::HarnessFault) recalled_.insert_or_assign(test.key, test);
}

Tester::Pending Tester::begin(Candidate candidate) {
  const Case& subject = candidate.content;
  const std::string key = caseHash(subject) + (rate_.isFlaky() ? " repeated" : "");
  const auto test = std::make_shared<StoredTest>(StoredTest{
      key, std::string(candidate.pass), subject.graph().callCount(), subject.inputBytes()});
  TestPool::Ticket ticket;
  if (const auto known = verdicts_.find(key); known != verdicts_.end()) {
    test->verdict = known->second;
  } else if (const auto earlier = recalled_.find(key); earlier != recalled_.end()) {
    *test = earlier->second;
  } else {
    ticket = pool_.submit(
        [subject, test, lock = lock_, shortcuts = shortcuts_, rate = rate_](Oracle& oracle) {
          const Stopwatch watch;
          // One failure could be a fluke, and a chain of those would end in a case that hardly
          // fails.
          const int needed = rate.isFlaky() ? 2 : 1;
          int failures = 0;
          for (int left = rate.runsToShow(); left > 0 && failures < needed; --left) {
            test->verdict = testOnce(oracle, subject, shortcuts);
            if (!test->verdict.passed() && !test->verdict.failed()) break;
            if (!lock->holds(test->verdict)) continue;
            ++failures;
            left = rate.runsToShow() + 1;
          }
          if (failures > 0 && failures < needed)
            test->verdict = Verdict::untested(Status::Unsupported, "it fails too rarely");
          test->seconds = watch.seconds();
        });
  }
  return {std::move(candidate), key, ticket, test};
}

const Verdict& Tester::conclude(const Pending& pending) {
  if (pending.ticket) pool_.wait(pending.ticket);
  const Verdict& verdict = pending.test->verdict;
  const auto [known, isNew] = verdicts_.try_emplace(pending.key, verdict);
  if (!isNew) return known->second;
  known->second.wrongTensor = nullptr;
  known->second.errors = {};
  ++tests_;
  if (afterTest) afterTest(*pending.test, !pending.ticket);
  if (lock_->isAnother(verdict)) {
    const SideFinding found{pending.candidate.content, known->second};
    SideFinding& kept = sideFindings_.try_emplace(verdict.signature.text(), found).first->second;
    if (sizeOf(found.content) < sizeOf(kept.content)) kept = found;
  }
  return verdict;
}

void Tester::testInOrder(const Candidates& next, const Taker& take) {
  std::deque<Pending> window;
  const auto running = [&] { return std::ranges::count(window, false, &Pending::isDone); };
  // Nothing behind a candidate that still fails is likely to be wanted.
  const auto hasRoom = [&] {
    return running() < pool_.lanes() && window.size() < kLookAhead * pool_.lanes() &&
           std::ranges::none_of(
               window,
               [&](const Pending& pending) {
                 return pending.isDone() ? lock_->holds(pending.test->verdict)
                                         : pending.candidate.runsAlone;
               });
  };
  bool hasMore = true;
  for (size_t taken = 0; hasMore || !window.empty();) {
    pool_.waitUntil(
        [&] { return (hasMore && hasRoom()) || (!window.empty() && window.front().isDone()); });
    if (!window.empty() && window.front().isDone()) {
      if (take(taken++, window.front().candidate, conclude(window.front()))) break;
      window.pop_front();
    } else if (std::optional<Candidate> candidate = next()) {
      window.push_back(begin(std::move(*candidate)));
    } else {
      hasMore = false;
    }
  }
  pool_.cancelAll();
}

Verdict Tester::testInFull(const Case& subject) {
  const Shortcuts none{.needsReference = shortcuts_.needsReference, .seconds = shortcuts_.seconds};
  return pool_.run([=](Oracle& oracle) { return testOnce(oracle, subject, none); });
}

FailureRate Tester::measure(const Case& failing, int64_t runs) {
  const auto failures = std::make_shared<std::atomic<int64_t>>(0);
  std::vector<TestPool::Ticket> tickets;
  for (int64_t run = 0; run < runs; ++run) {
    tickets.push_back(pool_.submit([=, lock = lock_, shortcuts = shortcuts_](Oracle& oracle) {
      if (lock->holds(testOnce(oracle, failing, shortcuts))) ++*failures;
    }));
  }
  for (const TestPool::Ticket& ticket : tickets) pool_.wait(ticket);
  return {*failures, runs};
}

bool Tester::noticeFlakiness(const Case& failing, int runs) {
  if (rate_.isFlaky()) return false;
  FailureRate rate = measure(failing, runs);
  if (!rate.isFlaky()) return false;
  while (rate.runs < kRunsForRate ||
         (rate.failures < kFailuresForRate && rate.runs < kMostRunsForRate)) {
    const FailureRate more = measure(failing, kRunsForRate / 2);
    rate = {rate.failures + more.failures, rate.runs + more.runs};
  }
  rate_ = rate;
  return true;
}

std::vector<SideFinding> Tester::confirmedSideFindings() {
  std::vector<SideFinding> findings;
  size_t tried = 0;
  for (const auto& [signature, finding] : sideFindings_) {
    if (finding.content.inputBytes() > kLargestSideFinding || ++tried > kMostSideFindings) continue;
    const Verdict verdict = testInFull(finding.content);
    if (verdict.failed() && verdict.signature.matches(finding.verdict.signature))
      findings.push_back({finding.content, verdict});
  }
  return findings;
}

}  // namespace pith::minifier

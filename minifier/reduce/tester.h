#pragma once

#include <unordered_map>

#include "core/store/store.h"
#include "minifier/reduce/failure_lock.h"
#include "minifier/reduce/test_pool.h"

namespace pith::minifier {

struct Candidate {
  Case content;
  std::string_view pass;
  bool runsAlone = false;  // No later one starts beside it.
};

struct FailureRate {
  int64_t failures = 0;
  int64_t runs = 0;

  bool isFlaky() const { return failures < runs; }
  // How many runs show the failure all but surely.
  int runsToShow() const;
};

// Another failure that a candidate ran into.
struct SideFinding {
  Case content;
  Verdict verdict;
};

// Tests candidates for one failure: in parallel, each only once, and as often as a flaky one needs.
class Tester {
 public:
  // Gives the candidates to try on the assumption that none of the earlier ones fails.
  using Candidates = std::function<std::optional<Candidate>()>;
  // Returns true to stop.
  using Taker = std::function<bool(size_t index, const Candidate&, const Verdict&)>;

  Tester(TestPool& pool, FailureLock lock, Shortcuts shortcuts);

  // Verdicts to use instead of testing again.
  void recall(const std::vector<StoredTest>& tests);
  // Told of each test, and whether it was recalled.
  std::function<void(const StoredTest&, bool)> afterTest;

  // Verdicts are taken in order and the rest are thrown away, so the lanes never change an answer.
  void testInOrder(const Candidates& next, const Taker& take);
  // With no shortcut and no cache.
  Verdict testInFull(const Case& subject);

  // Runs a failing case again. If it passes even once, measures its rate, and from then on repeats
  // each test to match. Returns whether that has just begun.
  bool noticeFlakiness(const Case& failing, int runs);
  FailureRate measure(const Case& failing, int64_t runs);
  const FailureRate& rate() const { return rate_; }

  const FailureLock& lock() const { return *lock_; }
  const Shortcuts& shortcuts() const { return shortcuts_; }
  int64_t tests() const { return tests_; }
  // The smallest case of each of a few signatures, if it fails that way again in a full test.
  std::vector<SideFinding> confirmedSideFindings();

 private:
  struct Pending;

  Pending begin(Candidate candidate);
  const Verdict& conclude(const Pending& pending);

  TestPool& pool_;
  std::shared_ptr<const FailureLock> lock_;
  Shortcuts shortcuts_;
  FailureRate rate_;
  int64_t tests_ = 0;
  std::unordered_map<std::string, Verdict> verdicts_;
  std::unordered_map<std::string, StoredTest> recalled_;
  std::map<std::string, SideFinding> sideFindings_;
};

}  // namespace pith::minifier

#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "core/support/stopwatch.h"
#include "minifier/oracle/oracle.h"
#include "minifier/reduce/subject.h"

namespace pith::minifier {

// Lanes that each run one test at a time, on an oracle of their own. All calls come from one
// thread.
class TestPool {
 public:
  struct Task {
    std::function<void(Oracle&)> work;
    std::atomic<bool> isDone = false;
    std::exception_ptr error;
  };
  using Ticket = std::shared_ptr<Task>;

  // Each lane first warms up for cases like `sample`, if there is one.
  TestPool(const OracleOptions& options, int lanes, const std::optional<Case>& sample = {});
  ~TestPool();
  TestPool(const TestPool&) = delete;
  TestPool& operator=(const TestPool&) = delete;

  int lanes() const { return static_cast<int>(lanes_.size()); }

  // The work may outlive its caller's interest in it, so it has to own what it uses.
  Ticket submit(std::function<void(Oracle&)> work);
  // Calls off all the work that has been submitted.
  void cancelAll();
  // Throws Interrupted on Ctrl-C or past the deadline, and cancels all work.
  void waitUntil(const std::function<bool()>& isReady);
  // Throws what the work threw.
  void wait(const Ticket& ticket);

  template <typename Work>
  auto run(const Work& work) {
    const auto result = std::make_shared<std::invoke_result_t<Work, Oracle&>>();
    wait(submit([=](Oracle& oracle) { *result = work(oracle); }));
    return std::move(*result);
  }

  // As the oracle's, on a lane.
  Verdict tryTest(const Case& subject, const Shortcuts& shortcuts);
  std::string versions(const Case& subject);

  // From now; 0 for none.
  void setDeadline(double seconds);
  void checkDeadline();

 private:
  struct Lane {
    std::atomic<bool> isCancelled = false;
    bool hasTask = false;
    std::thread thread;
  };

  void serve(Lane& lane, const OracleOptions& options, const std::optional<Case>& sample);
  Ticket nextTask(Lane& lane);

  std::deque<Lane> lanes_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Ticket> queue_;
  bool isClosing_ = false;
  Stopwatch watch_;
  double deadline_ = 0;
};

Subject::Tracer tracerOn(TestPool& pool);

}  // namespace pith::minifier

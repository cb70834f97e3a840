#pragma once

#include "minifier/judge/judge.h"
#include "minifier/search/workers.h"

namespace pith::minifier {

// Workers that each have a judge of their own. All calls come from one other thread.
class TestPool {
 public:
  // Each worker first warms up for cases like `sample`, if there is one.
  TestPool(const JudgeOptions& options, int workers, const std::optional<Case>& sample = {});

  const JudgeOptions& options() const { return options_; }
  Workers& workers() { return workers_; }
  // Only for work that runs on that worker.
  Judge& judgeOf(int worker);

  // Until one has warmed up.
  void waitForAWorker() {
    workers_.wait(workers_.submit([](int) {}));
  }

  // As those of Workers.
  Workers::Ticket submit(const std::function<void(Judge&)>& work);
  template <typename Work>
  auto run(const Work& work) {
    return workers_.run([this, work](int worker) { return work(judgeOf(worker)); });
  }

  // As the judge's, on a worker.
  Verdict tryTest(const Case& subject, const Shortcuts& shortcuts);
  std::string versions(const Case& subject);
  Tracer tracer();

 private:
  void warmUp(int worker, const Case& sample);

  JudgeOptions options_;
  std::vector<std::unique_ptr<Judge>> judges_;
  Workers workers_;  // Last, so that its threads end before what they use.
};

}  // namespace pith::minifier

#include "minifier/judge/test_pool.h"

namespace pith::minifier {

// A child process dies with the thread that started it, so each judge stays on its worker.
TestPool::TestPool(const JudgeOptions& options, int workers, const std::optional<Case>& sample)
    : options_(options),
      judges_(std::max(workers, 1)),
      workers_(
          workers,
          [this, sample](int worker) {
            if (sample) warmUp(worker, *sample);
          },
          [this](int worker) { judges_[worker].reset(); }) {}

Judge& TestPool::judgeOf(int worker) {
  std::unique_ptr<Judge>& judge = judges_[worker];
  if (judge) return *judge;
  JudgeOptions own = options_;
  if (std::vector<std::string>& gpus = own.running.gpus; !gpus.empty())
    gpus = {gpus[worker % gpus.size()]};
  judge = std::make_unique<Judge>(own);
  return *judge;
}

void TestPool::warmUp(int worker, const Case& sample) {
  try {
    judgeOf(worker).warmUp(sample);
  } catch (const std::exception&) {
    // The first task meets the same error, and has a caller to report it to.
  }
}

Workers::Ticket TestPool::submit(const std::function<void(Judge&)>& work) {
  return workers_.submit([this, work](int worker) { work(judgeOf(worker)); });
}

Verdict TestPool::tryTest(const Case& subject, const Shortcuts& shortcuts) {
  return run([=](Judge& judge) { return judge.tryTest(subject, shortcuts); });
}

std::string TestPool::versions(const Case& subject) {
  return run([=](Judge& judge) { return judge.versions(subject); });
}

Tracer TestPool::tracer() {
  return [this](const Case& subject, const std::vector<NodeId>& wanted, int64_t spare) {
    return run([=](Judge& judge) { return judge.trace(subject, wanted, spare); });
  };
}

}  // namespace pith::minifier

#include "minifier/reduce/test_pool.h"

#include "core/process/interrupt.h"

namespace pith::minifier {

TestPool::TestPool(const OracleOptions& options, int lanes, const std::optional<Case>& sample) {
  for (int i = 0; i < std::max(lanes, 1); ++i) {
    Lane& lane = lanes_.emplace_back();
    OracleOptions own = options;
    if (std::vector<std::string>& gpus = own.backends.gpus; !gpus.empty())
      gpus = {gpus[i % gpus.size()]};
    lane.thread = std::thread([this, &lane, own, sample] { serve(lane, own, sample); });
  }
}

TestPool::~TestPool() {
  {
    const std::lock_guard lock(mutex_);
    isClosing_ = true;
    for (Lane& lane : lanes_) lane.isCancelled = true;
  }
  changed_.notify_all();
  for (Lane& lane : lanes_) lane.thread.join();
}

// A child process dies with the thread that started it, so each oracle stays on its lane.
void TestPool::serve(Lane& lane, const OracleOptions& options, const std::optional<Case>& sample) {
  const CancelledBy cancellation(lane.isCancelled);
  std::optional<Oracle> oracle;
  try {
    oracle.emplace(options);
    if (sample) oracle->warmUp(*sample);
  } catch (const std::exception&) {
    // The first task meets the same error, and has a caller to report it to.
  }
  while (const Ticket task = nextTask(lane)) {
    try {
      if (!oracle) oracle.emplace(options);
      task->work(*oracle);
    } catch (...) {
      task->error = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    task->isDone = true;
    changed_.notify_all();
  }
}

TestPool::Ticket TestPool::nextTask(Lane& lane) {
  std::unique_lock lock(mutex_);
  lane.hasTask = false;
  changed_.wait(lock, [&] { return isClosing_ || !queue_.empty(); });
  if (isClosing_) return nullptr;
  lane.hasTask = true;
  lane.isCancelled = false;
  Ticket task = std::move(queue_.front());
  queue_.pop_front();
  return task;
}

TestPool::Ticket TestPool::submit(std::function<void(Oracle&)> work) {
  auto task = std::make_shared<Task>();
  task->work = std::move(work);
  const std::lock_guard lock(mutex_);
  queue_.push_back(task);
  changed_.notify_all();
  return task;
}

void TestPool::cancelAll() {
  const std::lock_guard lock(mutex_);
  queue_.clear();
  for (Lane& lane : lanes_)
    if (lane.hasTask) lane.isCancelled = true;
}

void TestPool::setDeadline(double seconds) {
  deadline_ = seconds > 0 ? watch_.seconds() + seconds : 0;
}

void TestPool::checkDeadline() {
  try {
    checkInterrupt();
    if (deadline_ > 0 && watch_.seconds() > deadline_) throw Interrupted();
  } catch (const Interrupted&) {
    cancelAll();
    throw;
  }
}

void TestPool::waitUntil(const std::function<bool()>& isReady) {
  while (true) {
    checkDeadline();
    std::unique_lock lock(mutex_);
    if (changed_.wait_for(lock, std::chrono::milliseconds(20), isReady)) return;
  }
}

void TestPool::wait(const Ticket& ticket) {
  waitUntil([&] { return ticket->isDone.load(); });
  if (ticket->error) std::rethrow_exception(ticket->error);
}

Verdict TestPool::tryTest(const Case& subject, const Shortcuts& shortcuts) {
  return run([=](Oracle& oracle) { return oracle.tryTest(subject, shortcuts); });
}

std::string TestPool::versions(const Case& subject) {
  return run([=](Oracle& oracle) { return oracle.versions(subject); });
}

Subject::Tracer tracerOn(TestPool& pool) {
  return [&pool](const Case& subject, const std::vector<NodeId>& wanted, int64_t spare) {
    return pool.run([=](Oracle& oracle) { return oracle.trace(subject, wanted, spare); });
  };
}

}  // namespace pith::minifier

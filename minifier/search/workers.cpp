#include "minifier/search/workers.h"

#include "core/process/interrupt.h"

namespace pith::minifier {

Workers::Workers(int count, const Work& setUp, const Work& tearDown) {
  for (int number = 0; number < std::max(count, 1); ++number) {
    Worker& worker = workers_.emplace_back();
    worker.thread = std::thread([this, &worker, number, setUp, tearDown] {
      const CancelledBy cancellation(worker.isCancelled);
      if (setUp) setUp(number);
      serve(worker, number);
      if (tearDown) tearDown(number);
    });
  }
}

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    isClosing_ = true;
    for (Worker& worker : workers_) worker.isCancelled = true;
  }
  changed_.notify_all();
  for (Worker& worker : workers_) worker.thread.join();
}

void Workers::serve(Worker& worker, int number) {
  while (const Ticket task = nextTask(worker)) {
    try {
      task->work(number);
    } catch (...) {
      task->error = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    task->isDone = true;
    changed_.notify_all();
  }
}

Workers::Ticket Workers::nextTask(Worker& worker) {
  std::unique_lock lock(mutex_);
  worker.hasTask = false;
  changed_.wait(lock, [&] { return isClosing_ || !queue_.empty(); });
  if (isClosing_) return nullptr;
  worker.hasTask = true;
  worker.isCancelled = false;
  Ticket task = std::move(queue_.front());
  queue_.pop_front();
  return task;
}

Workers::Ticket Workers::submit(Work work) {
  auto task = std::make_shared<Task>();
  task->work = std::move(work);
  const std::lock_guard lock(mutex_);
  queue_.push_back(task);
  changed_.notify_all();
  return task;
}

void Workers::cancelAll() {
  const std::lock_guard lock(mutex_);
  queue_.clear();
  for (Worker& worker : workers_)
    if (worker.hasTask) worker.isCancelled = true;
}

void Workers::setDeadline(double seconds) {
  deadline_ = seconds > 0 ? watch_.seconds() + seconds : 0;
}

void Workers::checkDeadline() {
  try {
    checkInterrupt();
    if (deadline_ > 0 && watch_.seconds() > deadline_) throw Interrupted();
  } catch (const Interrupted&) {
    cancelAll();
    throw;
  }
}

void Workers::waitUntil(const std::function<bool()>& isReady) {
  while (true) {
    checkDeadline();
    std::unique_lock lock(mutex_);
    if (changed_.wait_for(lock, std::chrono::milliseconds(20), isReady)) return;
  }
}

void Workers::wait(const Ticket& ticket) {
  waitUntil([&] { return ticket->isDone.load(); });
  if (ticket->error) std::rethrow_exception(ticket->error);
}

}  // namespace pith::minifier

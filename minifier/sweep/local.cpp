#include "minifier/sweep/local.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "core/process/interrupt.h"
#include "minifier/sweep/machine.h"
#include "minifier/sweep/trial.h"

namespace pith::minifier {
namespace {

// The cases of a batch take their samples in turn, so that a busy moment spoils one of each.
constexpr size_t kTimedInABatch = 24;
constexpr int kSamples = 7;

using Tasks = std::span<const Task* const>;

std::string gpuOf(const WorkerOptions& workers, size_t worker) {
  return workers.gpus.empty() ? "" : workers.gpus[worker % workers.gpus.size()];
}

// Threads that test, and hand their results to the one that made them.
class LocalWorkers {
 public:
  LocalWorkers(Tasks tasks, const WorkerOptions& options) : tasks_(tasks) {
    for (size_t worker = 0; worker < std::min<size_t>(options.count, tasks.size()); ++worker) {
      threads_.emplace_back([this, &flag = cancelled_.emplace_back(false),
                             gpu = gpuOf(options, worker)] { serve(flag, gpu); });
    }
  }
  LocalWorkers(const LocalWorkers&) = delete;
  LocalWorkers& operator=(const LocalWorkers&) = delete;
  ~LocalWorkers() {
    next_ = tasks_.size();
    for (std::atomic<bool>& flag : cancelled_) flag = true;
  }

  void deliver(const ResultSink& sink, const std::function<void()>& onTick) {
    for (size_t left = tasks_.size(); left > 0; onTick()) {
      std::unique_lock lock(mutex_);
      arrived_.wait_for(lock, std::chrono::milliseconds(100),
                        [this] { return !done_.empty() || error_; });
      const auto done = std::exchange(done_, {});
      const std::exception_ptr error = error_;
      lock.unlock();
      for (const auto& [task, result] : done) sink(*task, result);
      left -= done.size();
      if (error) std::rethrow_exception(error);
      checkInterrupt();
    }
  }

 private:
  void serve(std::atomic<bool>& isCancelled, const std::string& gpu) try {
    const CancelledBy scope(isCancelled);
    Trials trials(gpu);
    for (size_t at = next_++; at < tasks_.size(); at = next_++) {
      const MachineLock shared(MachineLock::Use::Shared);
      TaskResult result = trials.test(*tasks_[at]);
      const std::lock_guard lock(mutex_);
      done_.emplace_back(tasks_[at], std::move(result));
      arrived_.notify_one();
    }
  } catch (...) {
    const std::lock_guard lock(mutex_);
    error_ = std::current_exception();
  }

  Tasks tasks_;
  std::atomic<size_t> next_ = 0;
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::vector<std::pair<const Task*, TaskResult>> done_;
  std::exception_ptr error_;
  std::deque<std::atomic<bool>> cancelled_;
  std::vector<std::jthread> threads_;  // Last, so that they are joined first.
};

void runTimed(Tasks batch, const WorkerOptions& workers, const ResultSink& sink,
              const std::function<void()>& onTick) {
  std::vector<std::pair<const Task*, TaskResult>> passed;
  LocalWorkers(batch, workers)
      .deliver(
          [&](const Task& task, TaskResult result) {
            if (result.row.status != RowStatus::Pass) return sink(task, std::move(result));
            passed.emplace_back(&task, std::move(result));
          },
          onTick);
  Trials trials(gpuOf(workers, 0));
  for (int sample = 0; sample < kSamples; ++sample) {
    for (auto& [task, result] : passed) {
      const MachineLock alone(MachineLock::Use::Alone);
      trials.time(*task, result.row);
      onTick();
    }
  }
  for (auto& [task, result] : passed) sink(*task, std::move(result));
}

}  // namespace

void runLocally(const std::vector<Task>& tasks, const WorkerOptions& workers,
                const ResultSink& sink, const std::function<void()>& onTick) {
  std::vector<const Task*> plain;
  std::vector<const Task*> timed;
  for (const Task& task : tasks) (task.isTimed ? timed : plain).push_back(&task);
  LocalWorkers(plain, workers).deliver(sink, onTick);
  const size_t batches = (timed.size() + kTimedInABatch - 1) / kTimedInABatch;
  for (size_t batch = 0; batch < batches; ++batch) {
    const size_t first = timed.size() * batch / batches;
    runTimed(Tasks(timed).subspan(first, timed.size() * (batch + 1) / batches - first), workers,
             sink, onTick);
  }
}

}  // namespace pith::minifier

#pragma once

#include "minifier/toolchains/toolchain.h"
#include "minifier/toolchains/torch/worker/worker.h"

namespace pith::minifier {

// Runs all of PyTorch's back ends in forks of one worker.
class TorchRunner final : public Runner {
 public:
  TorchRunner(const RunnerOptions& options, Exchange& exchange)
      : options_(options), exchange_(exchange), worker_(options) {}

  Outcome run(const std::string& backend, const Case& subject, const Job& job) override;
  std::string versions() override { return worker_.versions(); }
  void warmUp(const Case& subject) override;

 private:
  void startWorkerFor(const Case& subject, const Job& job);

  const RunnerOptions& options_;
  Exchange& exchange_;
  TorchWorker worker_;
};

}  // namespace pith::minifier

#pragma once

#include "minifier/oracle/torch_worker.h"

namespace pith::minifier {

// One of the back ends of the user's PyTorch.
class TorchBackend final : public Backend {
 public:
  // `name` goes without "torch:".
  TorchBackend(std::string name, const BackendOptions& options, Exchange& exchange,
               TorchWorker& worker)
      : name_(std::move(name)), options_(options), exchange_(exchange), worker_(worker) {}

  Outcome run(const Case& subject, const Job& job) override;
  std::string versions() override { return worker_.versions(); }
  void warmUp(const Case& subject) override;

 private:
  std::string name_;
  const BackendOptions& options_;
  Exchange& exchange_;
  TorchWorker& worker_;
};

}  // namespace pith::minifier

#pragma once

#include <map>
#include <memory>
#include <string>

#include "minifier/oracle/backend.h"
#include "minifier/oracle/exchange.h"

namespace pith {

// The Python process that imports torch once and forks for each request.
class TorchWorker {
 public:
  using Environment = std::map<std::string, std::string>;

  TorchWorker(const BackendOptions& options, Exchange& exchange)
      : options_(options), exchange_(exchange) {}

  // PyTorch reads many variables on import, so a change of environment restarts the worker.
  // Throws Unsupported if the interpreter has no usable torch.
  void start(const Environment& environment);
  void stop() { child_.reset(); }
  // One line of JSON each way.
  std::string ask(const std::string& request);
  const std::string& versions();

 private:
  [[noreturn]] void reportDeath(std::string_view when);

  const BackendOptions& options_;
  Exchange& exchange_;
  std::unique_ptr<Child> child_;
  Environment environment_;
  std::string versions_;
};

// What a test's process gets on top of the case's own variables: no cache of whole graphs, which
// could answer for the compiler, but a lasting one of compiled kernels.
TorchWorker::Environment testEnvironment(TorchWorker::Environment own);

}  // namespace pith

#pragma once

#include <optional>
#include <string>

#include "minifier/toolchains/exchange.h"
#include "minifier/toolchains/job.h"
#include "minifier/toolchains/torch/worker/environment.h"
#include "minifier/toolchains/torch/worker/line_server.h"

namespace pith::minifier {

// The Python process that imports torch once and forks for each request.
class TorchWorker {
 public:
  TorchWorker(const RunnerOptions& options, Exchange& exchange)
      : options_(options), exchange_(exchange) {}

  // PyTorch reads many variables on import, so a change of environment restarts the worker.
  // Throws Unsupported if the interpreter has no usable torch.
  void start(const Environment& environment);
  // From its next start on, the worker compiles a sample in this way before it forks.
  void warmUpFor(std::string_view backend, std::string_view level);
  // One line of JSON each way, or nothing if the worker has died or hung; start() then replaces it.
  // If the wait is interrupted, the request is called off.
  std::optional<std::string> ask(const std::string& request);
  const std::string& versions();

 private:
  void launch(const Environment& environment);
  void awaitGreeting();
  double secondsToAnswer() const;

  const RunnerOptions& options_;
  Exchange& exchange_;
  std::optional<LineServer> server_;
  Environment environment_;
  std::string warmUp_;
  bool hasGreeted_ = false;
  std::string versions_;
};

}  // namespace pith::minifier

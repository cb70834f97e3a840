#pragma once

#include <optional>
#include <string>

#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/worker/zygote.h"

namespace pith::minifier {

// A Python process that has torch imported, and forks for each request.
class TorchWorker {
 public:
  explicit TorchWorker(const RunnerOptions& options) : options_(options) {}

  // PyTorch reads many variables on import, so a change of environment needs another zygote.
  // Throws Unsupported if the interpreter has no usable torch.
  void start(const Environment& environment);
  // From its next start on, the worker has compiled a sample in this way.
  void warmUpFor(std::string_view backend, std::string_view level);
  // One message each way, or nothing if the worker has died or hung; start() then replaces it.
  // If the wait is interrupted, the request is called off.
  std::optional<Json> ask(Json request);
  const std::string& versions();

 private:
  void giveUp();
  double secondsToAnswer() const;

  const RunnerOptions& options_;
  std::shared_ptr<Zygote> zygote_;
  // A search that has tried a case without its variables often comes back to them.
  std::shared_ptr<Zygote> previous_;
  std::optional<LineServer> server_;
  bool servesOnce_ = false;
  std::string warmUp_;
  std::string versions_;
};

}  // namespace pith::minifier

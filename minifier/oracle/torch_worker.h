#pragma once

#include <map>
#include <memory>
#include <optional>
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
  // From its next start on, the worker compiles a sample in this way before it forks.
  void warmUpFor(std::string_view backend, std::string_view level);
  // One line of JSON each way, or nothing if the worker has died or hung; start() then replaces it.
  // If the wait is interrupted, the request is called off.
  std::optional<std::string> ask(const std::string& request);
  const std::string& versions();

 private:
  void launch(const Environment& environment);
  void awaitGreeting();
  std::optional<std::string> awaitAnswer();
  [[noreturn]] void reportFailedStart();

  const BackendOptions& options_;
  Exchange& exchange_;
  std::unique_ptr<Child> child_;
  Environment environment_;
  std::string warmUp_;
  bool hasGreeted_ = false;
  bool owesAnswer_ = false;
  std::string versions_;
};

// The folder for Inductor's compiled kernels, unless the user has named one.
std::string kernelCacheFor(const TorchWorker::Environment& own);

// What a test's process gets on top of the case's own variables: no cache of whole graphs, which
// could answer for the compiler, but a lasting one of compiled kernels.
TorchWorker::Environment testEnvironment(TorchWorker::Environment own);

// Has glibc check each block as it is freed, so that an overflow aborts on every run instead of
// now and then. A MALLOC_CHECK_ of the user's own is left alone.
TorchWorker::Environment withHeapChecks(TorchWorker::Environment own);
constexpr std::string_view kHeapCheckLibrary = "libc_malloc_debug.so.0";

}  // namespace pith

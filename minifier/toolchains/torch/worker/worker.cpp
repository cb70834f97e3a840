#include "minifier/toolchains/torch/worker/worker.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/toolchains/plugin/library.h"
#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/worker/package.h"

namespace pith::minifier {
namespace {

// Importing torch from a network drive can take minutes.
constexpr double kStartSeconds = 600;
// The worker enforces a test's time limit itself; this only catches a worker that hangs.
constexpr double kGraceSeconds = 120;
constexpr const char* kNamePythonHint =
    "name the Python that has your PyTorch with --python or $PITH_PYTHON";

}  // namespace

void TorchWorker::warmUpFor(std::string_view backend, std::string_view level) {
  warmUp_ = fmt::format("{} {}", level, backend);
}

// Any of the waits may be interrupted, and the next call takes it up again.
void TorchWorker::start(const Environment& environment) {
  if (environment == environment_ && owesAnswer_) awaitAnswer();
  if (!child_ || environment != environment_) launch(environment);
  if (!hasGreeted_) awaitGreeting();
}

void TorchWorker::launch(const Environment& environment) {
  child_.reset();
  hasGreeted_ = owesAnswer_ = false;
  if (!findProgram(options_.python)) {
    throw MissingBackend(
        Unsupported(fmt::format("there is no interpreter {}", pythonString(options_.python)))
            .withHint(kNamePythonHint));
  }
  const std::string folder = exchange_.root() + "/python";
  writeFile(folder + "/pith_worker.py", scriptRunning("graphpith", "worker.server"));

  Command command{
      options_.python, {folder + "/pith_worker.py", warmUp_}, testEnvironment(environment)};
  // Neither a pool of compile processes nor a CUDA context survives a fork.
  command.environment["TORCHINDUCTOR_COMPILE_THREADS"] = "1";
  if (!options_.gpus.empty()) command.environment[kVisibleGpus] = options_.gpus[0];
  command.environment["PYTORCH_NVML_BASED_CUDA_CHECK"] = "1";
  std::ranges::remove_copy_if(options_.imports, std::back_inserter(command.args), isPluginPath);
  child_ = std::make_unique<Child>(command);
  environment_ = environment;
}

void TorchWorker::awaitGreeting() {
  // A wrapper script or a site file may print before the worker does.
  std::optional<std::string> line;
  while ((line = child_->readLine(kStartSeconds)) && !line->starts_with("{\"pith\"")) {
  }
  if (!line) reportFailedStart();
  const Json greeting = Json::parse(*line);
  if (greeting.contains("error")) {
    child_.reset();
    throw MissingBackend(
        Unsupported(fmt::format("{} cannot import {}: {}", options_.python,
                                greeting["module"].get<std::string>(),
                                greeting["error"].get<std::string>()))
            .withHint(greeting["module"] == "torch"
                          ? kNamePythonHint
                          : "--import takes a module on that interpreter's path, or a .py file"));
  }
  versions_ = greeting["versions"];
  hasGreeted_ = true;
  if (greeting["can_fork"]) return;
  warmUp_.clear();
  launch(environment_);
  awaitGreeting();
}

std::optional<std::string> TorchWorker::awaitAnswer() {
  const double limit = options_.limits.seconds;
  std::optional<std::string> line = child_->readLine(limit > 0 ? limit + kGraceSeconds : 0);
  if (!line) child_.reset();
  owesAnswer_ = false;
  return line;
}

std::optional<std::string> TorchWorker::ask(const std::string& request) {
  // Half a request would garble the next one.
  std::unique_ptr<Child> child = std::move(child_);
  child->send(request);
  child_ = std::move(child);
  owesAnswer_ = true;
  try {
    return awaitAnswer();
  } catch (const Interrupted&) {
    child_->send("\n");
    throw;
  }
}

const std::string& TorchWorker::versions() {
  if (versions_.empty()) start({});
  return versions_;
}

void TorchWorker::reportFailedStart() {
  const Exit exit = child_->finish(1);
  child_.reset();
  const std::string_view errors = trim(exit.errors);
  const std::string how =
      exit.signal != 0 ? signalName(exit.signal) : fmt::format("status {}", exit.code);
  throw MissingBackend(
      Unsupported(fmt::format("the PyTorch worker under {} ended at start-up with {}{}{}",
                              options_.python, how, errors.empty() ? "" : ": ",
                              errors.substr(errors.rfind('\n') + 1)))
          .withHint("check that this is Python 3.8 or later, and that it can run `import torch`"));
}

}  // namespace pith::minifier

#include "minifier/toolchains/torch/worker/worker.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/toolchains/plugin/library.h"
#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/worker/package.h"

namespace pith::minifier {
namespace {

// The worker enforces a test's time limit itself; this only catches a worker that hangs.
constexpr double kGraceSeconds = 120;
constexpr const char* kNamePythonHint =
    "name the Python that has your PyTorch with --python or $PITH_PYTHON";

}  // namespace

void TorchWorker::warmUpFor(std::string_view backend, std::string_view level) {
  warmUp_ = fmt::format("{} {}", level, backend);
}

void TorchWorker::start(const Environment& environment) {
  if (!server_ || environment != environment_ || !server_->isReady(secondsToAnswer()))
    launch(environment);
  if (!hasGreeted_) awaitGreeting();
}

void TorchWorker::launch(const Environment& environment) {
  server_.reset();
  hasGreeted_ = false;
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
  server_.emplace(command);
  environment_ = environment;
}

void TorchWorker::awaitGreeting() {
  const std::optional<std::string> line = server_->greeting();
  if (!line) {
    throw MissingBackend(
        Unsupported(fmt::format("the PyTorch worker under {} ended at start-up with {}",
                                options_.python, server_->end()))
            .withHint(
                "check that this is Python 3.8 or later, and that it can run `import torch`"));
  }
  const Json greeting = Json::parse(*line);
  if (greeting.contains("error")) {
    server_.reset();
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

double TorchWorker::secondsToAnswer() const {
  return options_.limits.seconds > 0 ? options_.limits.seconds + kGraceSeconds : 0;
}

std::optional<std::string> TorchWorker::ask(const std::string& request) {
  std::optional<std::string> answer = server_->ask(request, secondsToAnswer());
  if (!answer) server_.reset();
  return answer;
}

const std::string& TorchWorker::versions() {
  if (versions_.empty()) start({});
  return versions_;
}

}  // namespace pith::minifier

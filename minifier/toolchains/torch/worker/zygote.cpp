#include "minifier/toolchains/torch/worker/zygote.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "core/process/interrupt.h"
#include "core/process/local_socket.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/toolchains/plugin/library.h"
#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/worker/package.h"

namespace pith::minifier {
namespace {

constexpr const char* kNamePythonHint =
    "name the Python that has your PyTorch with --python or $PITH_PYTHON";

struct Running {
  std::recursive_mutex mutex;
  std::vector<std::weak_ptr<Zygote>> zygotes;
};

Running& running() {
  static Running all;
  return all;
}

std::string awaitVersions(const std::shared_ptr<Child>& child, const std::string& python) {
  LineServer server(child);
  const std::optional<std::string>& line = server.greeting();
  if (!line) {
    throw MissingBackend(
        Unsupported(fmt::format("the PyTorch worker under {} ended at start-up with {}", python,
                                endOf(*child)))
            .withHint(
                "check that this is Python 3.8 or later, and that it can run `import torch`"));
  }
  const Json greeting = Json::parse(*line);
  if (greeting.contains("error")) {
    throw MissingBackend(
        Unsupported(fmt::format("{} cannot import {}: {}", python,
                                greeting["module"].get<std::string>(),
                                greeting["error"].get<std::string>()))
            .withHint(greeting["module"] == "torch"
                          ? kNamePythonHint
                          : "--import takes a module on that interpreter's path, or a .py file"));
  }
  return greeting["versions"];
}

}  // namespace

Zygote::Setup zygoteSetupOf(const RunnerOptions& options, const Environment& environment) {
  Zygote::Setup setup{options.python, {}, testEnvironment(environment)};
  std::ranges::remove_copy_if(options.imports, std::back_inserter(setup.imports), isPluginPath);
  // Neither a pool of compile processes nor a CUDA context survives a fork.
  setup.environment["TORCHINDUCTOR_COMPILE_THREADS"] = "1";
  setup.environment["PYTORCH_NVML_BASED_CUDA_CHECK"] = "1";
  if (!options.gpus.empty()) setup.environment[kVisibleGpus] = options.gpus[0];
  return setup;
}

std::shared_ptr<Zygote> Zygote::runningFor(const Setup& setup, const std::string& warmUp) {
  const std::lock_guard lock(running().mutex);
  std::erase_if(running().zygotes, [](const auto& zygote) { return zygote.expired(); });
  for (const std::weak_ptr<Zygote>& known : running().zygotes)
    if (auto zygote = known.lock(); zygote && !zygote->isRetired_ && zygote->setup_ == setup &&
                                    (warmUp.empty() || zygote->warmUp_ == warmUp))
      return zygote;
  return nullptr;
}

std::shared_ptr<Zygote> Zygote::sharedFor(const Setup& setup, const std::string& warmUp) {
  const std::lock_guard lock(running().mutex);
  if (auto known = runningFor(setup, warmUp)) return known;
  auto started = std::make_shared<Zygote>(setup, warmUp);
  running().zygotes.push_back(started);
  return started;
}

Zygote::Zygote(Setup setup, std::string warmUp)
    : setup_(std::move(setup)), warmUp_(std::move(warmUp)) {
  if (!findProgram(setup_.python)) {
    throw MissingBackend(
        Unsupported(fmt::format("there is no interpreter {}", pythonString(setup_.python)))
            .withHint(kNamePythonHint));
  }
  std::promise<std::string> versions;
  versions_ = versions.get_future();
  keeper_ = std::thread(&Zygote::keepRunning, this, std::move(versions));
}

Zygote::~Zygote() {
  isCancelled_ = true;
  keeper_.join();
}

void Zygote::keepRunning(std::promise<std::string> versions) {
  const CancelledBy cancellation(isCancelled_);
  std::shared_ptr<Child> child;
  try {
    const std::string script = folder_.file("pith_worker.py");
    writeFile(script, scriptRunning("graphpith", "worker.serving.zygote"));
    Command command{setup_.python, {script, warmUp_}, setup_.environment};
    command.args.insert(command.args.end(), setup_.imports.begin(), setup_.imports.end());
    child = std::make_shared<Child>(command);
    versions.set_value(awaitVersions(child, setup_.python));
  } catch (...) {
    retire();
    versions.set_exception(std::current_exception());
    return;
  }
  try {
    // Its pipes would fill if nobody read them.
    while (child->readLine(0)) {
    }
  } catch (const Interrupted&) {
    // The last worker has let go of it.
  }
  retire();
}

const std::string& Zygote::versions() const {
  while (versions_.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
    checkInterrupt();
  return versions_.get();
}

LineServer Zygote::fork(bool warm) {
  LineServer worker(std::make_shared<LocalSocket>(folder_.path(), warm ? "warm" : "cold"));
  const std::optional<std::string>& greeting = worker.greeting();
  if (!warm) return worker;
  // The warm-up has crashed, or has opened a GPU, which no fork could use.
  if (!greeting) return fork(false);
  const std::lock_guard lock(mutex_);
  const Json probes = Json::parse(*greeting).at("probe_results");
  probes_ = {probes.at("variables"), probes.at("are_rebuilt")};
  return worker;
}

Zygote::Probes Zygote::probes() const {
  const std::lock_guard lock(mutex_);
  return probes_;
}

}  // namespace pith::minifier

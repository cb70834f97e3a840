#include "minifier/source/helpers.h"

#include <fmt/core.h>

#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/hash.h"
#include "core/support/text.h"
#include "minifier/toolchains/torch/worker/environment.h"
#include "minifier/toolchains/torch/worker/package.h"

namespace pith::minifier {
namespace {

// Others say where files go or what is logged.
bool isSetting(std::string_view name) {
  const bool isPyTorchs =
      name.starts_with("TORCH") || name.starts_with("PYTORCH") || name.starts_with("ATEN");
  return isPyTorchs && !contains(name, "_DIR") && !contains(name, "_LOGS") &&
         !contains(name, "_HOME") && !contains(name, "_TRACE");
}

// A script has to run without the launcher of several ranks.
bool isLaunchers(std::string_view name) {
  return contains(name, "ELASTIC") || name.starts_with("MASTER_") || name.ends_with("RANK") ||
         name.ends_with("WORLD_SIZE");
}

}  // namespace

void Helper::launch() {
  child_ = std::make_unique<Child>(command_);
  greeting_ = nullptr;
  owesAnswer_ = false;
}

const Json& Helper::greeting() {
  if (!child_) launch();
  while (greeting_.is_null()) {
    const std::optional<std::string> line = child_->readLine(0);
    if (!line) {
      const std::string errors(trim(std::exchange(child_, nullptr)->finish(1).errors));
      throw Unsupported(fmt::format("{} could not start to shrink the source: {}", command_.program,
                                    errors.substr(errors.rfind('\n') + 1)));
    }
    // A site file may print first.
    if (line->starts_with("{\"pith\"")) greeting_ = Json::parse(*line);
  }
  return greeting_;
}

Json Helper::awaitAnswer() {
  const std::optional<std::string> line = child_->readLine(0);
  owesAnswer_ = false;
  if (line) return Json::parse(*line);
  return {{"fault", std::exchange(child_, nullptr)->finish(1).errors}};
}

Json Helper::ask(const Json& request) {
  if (owesAnswer_) awaitAnswer();
  greeting();
  // Half a request would garble the next one.
  std::unique_ptr<Child> child = std::move(child_);
  child->send(jsonLine(request));
  child_ = std::move(child);
  owesAnswer_ = true;
  try {
    return awaitAnswer();
  } catch (const Interrupted&) {
    child_->send("\n");
    throw;
  }
}

Helpers::Helpers(const HelperOptions& options) : entry_(Json::parse(options.entry)) {
  Environment variables;
  std::vector<std::string> ownVariables = {"PYTHONPATH", "TORCHINDUCTOR_COMPILE_THREADS",
                                           "PYTORCH_NVML_BASED_CUDA_CHECK"};
  for (const auto& [name, value] : entry_["variables"].items()) {
    if (isLaunchers(name)) continue;
    variables[name] = value;
    if (!isSetting(name)) continue;
    settings_[name] = value;
    ownVariables.push_back(name);
  }
  // A candidate may write there, so it is never the user's own.
  const std::string cache = kernelCacheFor(variables);
  makeFolders(cache);
  variables["TORCHINDUCTOR_CACHE_DIR"] = cache;
  // Neither a pool of compile processes nor a CUDA context survives a fork.
  variables["TORCHINDUCTOR_COMPILE_THREADS"] = variables["PYTORCH_NVML_BASED_CUDA_CHECK"] = "1";

  const WatchOptions& watching = options.watching;
  Json setup = entry_;
  setup.update(Json::parse(watchingText(watching)));
  setup.update({{"scratch", scratch_.path()},
                {"cache", cache},
                {"type", options.failureType},
                {"stage", options.stage},
                {"value", options.wrongValue},
                {"is_trusted", options.isTrusted},
                {"own_variables", ownVariables}});
  writeFile(scratch_.file("setup.json"), jsonLine(setup));
  const auto start = [&](const std::string& name, std::string_view module) {
    const std::string script = scratch_.file("python/" + name);
    writeFile(script, scriptRunning(kHookPackage, module));
    return std::make_unique<Helper>(
        Command{entry_["python"], {script, scratch_.file("setup.json")}, variables});
  };
  for (int worker = 0; worker < options.workers; ++worker)
    runners_.push_back(start("pith_runner.py", "source.running.server"));
  editor_ = start("pith_editor.py", "source.editor");
}

std::string Helpers::tracePath(const Source& source) const {
  return scratch_.file(contentHash(source.text) + ".json");
}

Source sourceOf(const Json& json) {
  return {json["text"], json["size"], json["backend"], json["cost"], json["edit"]};
}

std::vector<Source> sourcesOf(const Json& reply) {
  std::vector<Source> sources;
  for (const Json& json : reply.value("sources", Json::array())) sources.push_back(sourceOf(json));
  return sources;
}

}  // namespace pith::minifier

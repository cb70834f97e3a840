#include "minifier/source/helpers.h"

#include <fmt/core.h>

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

Json Helper::greeting() {
  if (!server_.isReady(0)) {
    child_ = std::make_shared<Child>(command_);
    server_ = LineServer(child_);
  }
  if (const std::optional<std::string>& line = server_.greeting()) return Json::parse(*line);
  throw Unsupported(fmt::format("{} ended at start-up with {}", command_.program, endOf(*child_)));
}

Json Helper::ask(const Json& request) {
  greeting();
  const std::optional<std::string> line = server_.ask(jsonLine(request), 0);
  const Json reply = line ? Json::parse(*line) : Json{{"fault", "it ended with " + endOf(*child_)}};
  if (reply.contains("fault")) {
    const std::string_view text = trim(reply["fault"].get_ref<const std::string&>());
    fault_ = text.substr(text.rfind('\n') + 1);
  }
  return reply;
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

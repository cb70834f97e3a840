#include "minifier/toolchains/torch/worker/package.h"

#include <fmt/core.h>

#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"
#include "minifier/toolchains/torch/worker/worker_files.h"

namespace pith::minifier {
namespace {

// Returns the folder that holds it.
std::string install(std::string_view package) {
  std::string all;
  for (const WorkerFile& file : workerFiles()) all.append(file.path).append(file.text);
  const std::string folder =
      fmt::format("{}/python/{}-{}", absolutePath(userFolder("XDG_CACHE_HOME", ".cache")), package,
                  contentHash(all));
  for (const WorkerFile& file : workerFiles()) {
    const std::string path =
        fmt::format("{}/{}{}", folder, package, file.path.substr(file.path.find('/')));
    if (!isRegularFile(path) || readFile(path) != file.text) writeFile(path, file.text);
  }
  return folder;
}

}  // namespace

std::string importingText(std::string_view package) {
  return fmt::format("import sys\n\nsys.path.insert(0, {})\nimport {}\n\ndel sys.path[0]\n",
                     pythonString(install(package)), package);
}

std::string scriptRunning(std::string_view package, std::string_view module) {
  return fmt::format("{}from {}.{} import main\n\nmain()\n", importingText(package), package,
                     module);
}

}  // namespace pith::minifier

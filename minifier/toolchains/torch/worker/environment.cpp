#include "minifier/toolchains/torch/worker/environment.h"

#include <fmt/core.h>

#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"

namespace pith::minifier {

// Inductor remembers which instruction sets loaded. With other libraries in the process, its
// kernels would then fail to load, which would look like a bug.
std::string kernelCacheFor(const Environment& own) {
  std::string libraries;
  for (const char* name : {"LD_PRELOAD", "LD_LIBRARY_PATH"}) {
    const std::string value = own.contains(name) ? own.at(name) : environmentVariable(name);
    for (const std::string_view library : split(value, ':'))
      if (library != kHeapCheckLibrary) libraries += library;
  }
  const std::string folder = absolutePath(userFolder("XDG_CACHE_HOME", ".cache")) + "/inductor";
  return libraries.empty() ? folder : fmt::format("{}/with-{:x}", folder, stableHash(libraries));
}

Environment testEnvironment(Environment own) {
  own["TORCHINDUCTOR_FX_GRAPH_CACHE"] = "0";
  own["TORCHINDUCTOR_AUTOGRAD_CACHE"] = "0";
  if (environmentVariable("TORCHINDUCTOR_CACHE_DIR").empty())
    own.emplace("TORCHINDUCTOR_CACHE_DIR", kernelCacheFor(own));
  return own;
}

Environment variablesOf(const Case& subject, const RunnerOptions& options) {
  Environment variables = subject.context().environment;
  variables.insert(options.environment.begin(), options.environment.end());
  return variables;
}

Environment withHeapChecks(Environment own) {
  if (own.contains("MALLOC_CHECK_") || !environmentVariable("MALLOC_CHECK_").empty()) return own;
  own["MALLOC_CHECK_"] = "3";
  // Last, so that an allocator that the user preloads stays in charge.
  std::string& preloaded =
      own.emplace("LD_PRELOAD", environmentVariable("LD_PRELOAD")).first->second;
  preloaded += fmt::format("{}{}", preloaded.empty() ? "" : ":", kHeapCheckLibrary);
  return own;
}

}  // namespace pith::minifier

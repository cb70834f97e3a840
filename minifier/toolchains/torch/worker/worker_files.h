#pragma once

#include <span>
#include <string_view>

namespace pith::minifier {

struct WorkerFile {
  std::string_view path;
  std::string_view text;
};

// The `graphpith` package, embedded at build time.
std::span<const WorkerFile> workerFiles();

}  // namespace pith::minifier

#pragma once

#include <string>
#include <vector>

namespace pith::compiler {

// Where a CUDA toolkit may be, likeliest first: $CUDA_HOME, $CUDA_PATH, above the ptxas on PATH,
// and the usual places. They need not exist.
std::vector<std::string> toolkitFolders();
// The first of them that has this file, as its whole path, or "".
std::string toolkitFile(const std::string& relativePath);

}  // namespace pith::compiler

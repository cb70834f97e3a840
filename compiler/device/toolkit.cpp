#include "compiler/device/toolkit.h"

#include <filesystem>

#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::compiler {

std::vector<std::string> toolkitFolders() {
  std::vector<std::string> folders = {environmentVariable("CUDA_HOME"),
                                      environmentVariable("CUDA_PATH")};
  const std::string path = environmentVariable("PATH");
  for (const std::string_view folder : split(path, ':')) {
    std::error_code error;
    const auto ptxas = std::filesystem::canonical(std::filesystem::path(folder) / "ptxas", error);
    if (!error) folders.push_back(ptxas.parent_path().parent_path());
  }
  folders.insert(folders.end(), {"/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"});
  std::erase(folders, "");
  return folders;
}

std::string toolkitFile(const std::string& relativePath) {
  for (const std::string& folder : toolkitFolders())
    if (std::string path = std::filesystem::path(folder) / relativePath; pathExists(path))
      return path;
  return "";
}

}  // namespace pith::compiler

#include "minifier/toolchains/exchange.h"

#include <fmt/core.h>

#include "core/ir/input_values.h"
#include "core/support/hash.h"

namespace pith::minifier {
namespace {

// Data that the current case does not use is deleted once there is more than this.
constexpr int64_t kMostSpareBytes = int64_t{1} << 30;
constexpr size_t kMostSpareFiles = 10'000;

std::string nameOf(const StorageSpec& storage) {
  if (storage.data) return storage.data->hash();
  const Recipe& recipe = storage.recipe;
  return contentHash(fmt::format("{} {} {} {} {} {}", static_cast<int>(recipe.kind), recipe.a,
                                 recipe.b, recipe.seed, shortName(storage.dtype),
                                 storage.bytes.hint()));
}

}  // namespace

std::string Exchange::beginJob(const Case& subject) {
  std::map<std::string, int64_t> used;
  for (const auto& storage : subject.storages()) used[nameOf(*storage)] = storage->bytes.hint();
  int64_t spare = totalBytes_;
  for (const auto& [name, bytes] : used) spare -= fileSizes_.contains(name) ? bytes : 0;
  if (spare > kMostSpareBytes || fileSizes_.size() > used.size() + kMostSpareFiles) {
    for (const auto& [name, bytes] : fileSizes_)
      if (!used.contains(name)) removePath(dataFolder() + "/" + name);
    fileSizes_.clear();
    totalBytes_ = 0;
  }
  for (const auto& [name, bytes] : used)
    totalBytes_ += fileSizes_.emplace(name, bytes).second ? bytes : 0;

  std::string folder = scratch_.file("job");
  removePath(folder);
  makeFolders(folder);
  return folder;
}

std::string Exchange::fileOf(const StorageSpec& storage) {
  std::string path = dataFolder() + "/" + nameOf(storage);
  if (!pathExists(path)) {
    const std::shared_ptr<const Storage> data = storage.data ? storage.data : makeStorage(storage);
    writeFile(path, data->bytes());
  }
  return path;
}

}  // namespace pith::minifier

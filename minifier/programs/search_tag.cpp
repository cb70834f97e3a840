#include "minifier/programs/search_tag.h"

#include "core/ir/editor.h"
#include "core/store/store.h"
#include "core/support/files.h"

namespace pith::minifier {
namespace {

constexpr const char* kTag = "/.pith-unfinished";

}  // namespace

SearchTag::SearchTag(const std::string& graphFile, const Signature& failure,
                     const ReadOptions& reading) {
  const Case withoutData =
      mapStorages(readDocument(graphFile, reading).graphs[0].content,
                  [](const StorageSpec& it) { return StorageSpec{it.bytes, it.dtype, it.device}; });
  key_ = caseHash(withoutData) + " " + failure.text() + "\n";
}

std::optional<std::string> SearchTag::findStopped(
    const std::vector<std::string>& graphFolders) const {
  for (const std::string& folder : graphFolders) {
    if (!isRegularFile(folder + kTag)) continue;
    const std::string tag = readFile(folder + kTag);
    if (!tag.starts_with(key_)) continue;
    std::string file = folder + "/" + tag.substr(key_.size());
    if (isRegularFile(file)) return file;
  }
  return std::nullopt;
}

void SearchTag::putOn(const std::string& graphFile) const {
  writeFile(parentFolder(graphFile) + kTag, key_ + graphFile.substr(graphFile.rfind('/') + 1));
}

void SearchTag::takeOff(const std::string& graphFile) {
  removePath(parentFolder(graphFile) + kTag);
}

}  // namespace pith::minifier

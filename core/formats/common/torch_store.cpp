#include "core/formats/common/torch_store.h"

#include "core/formats/common/archive.h"
#include "core/support/error.h"
#include "core/support/files.h"

namespace pith::inline core {
namespace {

std::string littleEndian(uint64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

std::string pickledString(const std::string& text) {
  return "X" + littleEndian(text.size(), 4) + text;
}

// A pickle that holds only the persistent id ('storage', ByteStorage, '0', device, size).
std::string storagePickle(int64_t size, const std::string& device) {
  const std::string count =
      size <= INT32_MAX ? "J" + littleEndian(size, 4) : "\x8a\x08" + littleEndian(size, 8);
  return "\x80\x02(" + pickledString("storage") + "ctorch\nByteStorage\n" + pickledString("0") +
         pickledString(device) + count + "tQ.";
}

}  // namespace

bool isHashName(std::string_view name) {
  return !name.empty() && name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool leadsOutOfFolder(const std::string& path) {
  return parentFolder(resolvedPath(path)) != resolvedPath(parentFolder(path));
}

std::shared_ptr<const Storage> TensorStore::load(const std::string& name, int64_t bytes) {
  if (!isHashName(name)) return nullptr;
  for (const std::string& folder : folders_) {
    for (const std::string& path : {folder + "/storages/" + name, folder + "/" + name}) {
      if (!isRegularFile(path) || leadsOutOfFolder(path)) continue;
      try {
        std::shared_ptr<const Storage>& data = loaded_[path];
        if (!data) {
          const Archive archive = Archive::open(path);
          data = archive.storage(archive.find("data/0"));
        }
        if (data->size() == bytes) return data;
      } catch (const InputError&) {
        continue;  // The caller reports it as lost, and another folder may have a sound copy.
      }
    }
  }
  return nullptr;
}

std::string savedStorage(const Storage& storage, const std::string& device) {
  const std::string pickle = storagePickle(storage.size(), device);
  const auto bytesOf = [](std::string_view text) { return std::as_bytes(std::span(text)); };
  return packArchive({{"archive/data.pkl", bytesOf(pickle)},
                      {"archive/byteorder", bytesOf("little")},
                      {"archive/data/0", storage.bytes()},
                      {"archive/version", bytesOf("3\n")}});
}

}  // namespace pith::inline core

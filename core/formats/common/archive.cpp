#include "core/formats/common/archive.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <unordered_set>

#include "core/formats/common/limits.h"
#include "core/formats/common/source.h"
#include "core/support/text.h"

namespace pith::inline core {

Archive Archive::open(const std::string& path) {
  struct stat status{};
  const bool exists = stat(path.c_str(), &status) == 0;
  return {exists ? zip_open(path.c_str(), ZIP_RDONLY, nullptr) : nullptr, path, status.st_size};
}

Archive Archive::view(std::string_view bytes, std::string name) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip* handle = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
  if (!handle) zip_source_free(source);
  return {handle, std::move(name), std::ssize(bytes)};
}

Archive::Archive(zip* handle, std::string name, int64_t packedBytes) : name_(std::move(name)) {
  if (!handle) fail("this is not a whole zip archive");
  handle_.reset(handle, zip_discard);
  const auto limit =
      static_cast<uint64_t>(std::max(kArchiveAllowance, packedBytes * kMaxArchiveGrowth));
  uint64_t unpacked = 0;
  std::unordered_set<std::string> seen;
  for (int64_t index = 0; index < zip_get_num_entries(handle, 0); ++index) {
    zip_stat_t status;
    if (zip_stat_index(handle, index, 0, &status) != 0) fail(zip_strerror(handle));
    if (status.size > limit || (unpacked += status.size) > limit) {
      throw InputError({name_}, fmt::format("this archive unpacks to more than {}",
                                            byteText(static_cast<int64_t>(limit))))
          .withHint("PyTorch does not compress its archives; docs/formats.md lists the limits");
    }
    if (seen.emplace(status.name).second) members_.emplace_back(status.name);
  }
  unpackedBytes_ = static_cast<int64_t>(unpacked);
}

void Archive::fail(const std::string& problem) const {
  throw InputError({name_}, problem).withHint("the archive may be cut off; copy it again");
}

std::string Archive::find(std::string_view path) const {
  const auto found = std::ranges::find_if(members_, [&](std::string_view member) {
    return member == path ||
           (member.ends_with(path) && member[member.size() - path.size() - 1] == '/');
  });
  return found == members_.end() ? "" : *found;
}

int64_t Archive::sizeOf(const std::string& member) const {
  zip_stat_t status;
  if (zip_stat(handle_.get(), member.c_str(), 0, &status) != 0)
    fail("it has no member " + excerpt(member));
  return static_cast<int64_t>(status.size);
}

void Archive::readInto(const std::string& member, std::span<std::byte> bytes) const {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen(handle_.get(), member.c_str(), 0), zip_fclose);
  while (file && !bytes.empty()) {
    const int64_t count = zip_fread(file.get(), bytes.data(), bytes.size());
    if (count <= 0) break;
    bytes = bytes.subspan(count);
  }
  // The checksum is compared on reading past the end. PyTorch can be told to write 0 for it.
  zip_stat_t facts;
  std::byte beyond{};
  const bool isChanged = file && zip_stat(handle_.get(), member.c_str(), 0, &facts) == 0 &&
                         facts.crc != 0 && zip_fread(file.get(), &beyond, 1) != 0;
  if (!file || !bytes.empty() || isChanged)
    fail(fmt::format("its member {} is damaged", excerpt(member)));
}

std::string Archive::text(const std::string& member) const {
  std::string content(sizeOf(member), '\0');
  readInto(member, std::as_writable_bytes(std::span(content)));
  return content;
}

std::shared_ptr<Storage> Archive::storage(const std::string& member) const {
  auto content = Storage::uninitialised(sizeOf(member));
  readInto(member, content->bytes());
  return content;
}

std::string packArchive(const std::vector<ArchiveMember>& members) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> target(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip* archive = zip_open_from_source(target.get(), ZIP_TRUNCATE, nullptr);
  CHECK(archive != nullptr);
  zip_source_keep(target.get());
  for (const ArchiveMember& member : members) {
    zip_source_t* content = zip_source_buffer(archive, member.bytes.data(), member.bytes.size(), 0);
    const int64_t index = zip_file_add(archive, member.name.c_str(), content, 0);
    CHECK(index >= 0, zip_strerror(archive));
    zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    constexpr uint16_t kFirstDosDate = 1 << 5 | 1;
    zip_file_set_dostime(archive, index, 0, kFirstDosDate, 0);
  }
  CHECK(zip_close(archive) == 0, zip_strerror(archive));

  zip_stat_t status;
  CHECK(zip_source_stat(target.get(), &status) == 0 && zip_source_open(target.get()) == 0);
  std::string bytes(status.size, '\0');
  CHECK(zip_source_read(target.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  return bytes;
}

}  // namespace pith::inline core

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/tensor/storage.h"

struct zip;

namespace pith::inline core {

// A zip file that is read in memory and never unpacked to disk. Errors are InputErrors, as is
// growth past the limit.
class Archive {
 public:
  static bool startsLikeOne(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }
  static Archive open(const std::string& path);
  // The caller keeps `bytes` alive.
  static Archive view(std::string_view bytes, std::string name);

  const std::string& name() const { return name_; }
  const std::vector<std::string>& members() const { return members_; }
  int64_t unpackedBytes() const { return unpackedBytes_; }
  // The member that has this path, at the top or below any folder; "" if there is none.
  std::string find(std::string_view path) const;
  std::string text(const std::string& member) const;
  std::shared_ptr<Storage> storage(const std::string& member) const;

 private:
  Archive(zip* handle, std::string name, int64_t packedBytes);
  int64_t sizeOf(const std::string& member) const;
  void readInto(const std::string& member, std::span<std::byte> bytes) const;
  [[noreturn]] void fail(const std::string& problem) const;

  std::shared_ptr<zip> handle_;
  std::string name_;
  std::vector<std::string> members_;  // Each name once.
  int64_t unpackedBytes_ = 0;
};

struct ArchiveMember {
  std::string name;
  std::span<const std::byte> bytes;
};

// Uncompressed, and the same bytes for the same members.
std::string packArchive(const std::vector<ArchiveMember>& members);

}  // namespace pith::inline core

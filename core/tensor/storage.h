#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>

namespace pith::inline core {

// Bytes that tensors are views of, aligned for vector loads.
class Storage {
 public:
  static std::shared_ptr<Storage> zeroed(int64_t bytes);
  static std::shared_ptr<Storage> uninitialised(int64_t bytes);
  static std::shared_ptr<Storage> copyOf(std::span<const std::byte> bytes);

  // Takes over `block`, which came from malloc and has room for aligning `size` bytes.
  Storage(void* block, int64_t size);
  // The same bytes with a hash of their own. It keeps `owner` alive.
  explicit Storage(std::shared_ptr<Storage> owner);
  ~Storage();
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;

  int64_t size() const { return size_; }
  std::byte* data() { return data_; }
  std::span<std::byte> bytes() { return {data_, static_cast<size_t>(size_)}; }
  std::span<const std::byte> bytes() const { return {data_, static_cast<size_t>(size_)}; }

  // Computed once, so ask only when the bytes will no longer change.
  const std::string& hash() const;

 private:
  void* block_ = nullptr;
  std::shared_ptr<Storage> owner_;
  std::byte* data_;
  int64_t size_;
  mutable std::once_flag hashed_;
  mutable std::string hash_;
};

}  // namespace pith::inline core

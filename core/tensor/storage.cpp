#include "core/tensor/storage.h"

#include <algorithm>
#include <cstdlib>
#include <new>

#include "core/support/hash.h"

namespace pith::inline core {
namespace {

constexpr size_t kAlignment = 64;
// One spare line keeps element 0 readable even in an empty storage; masked lanes load it.
constexpr size_t kSlack = 2 * kAlignment;

}  // namespace

std::shared_ptr<Storage> Storage::zeroed(int64_t bytes) {
  return std::make_shared<Storage>(std::calloc(bytes + kSlack, 1), bytes);
}

std::shared_ptr<Storage> Storage::uninitialised(int64_t bytes) {
  return std::make_shared<Storage>(std::malloc(bytes + kSlack), bytes);
}

std::shared_ptr<Storage> Storage::copyOf(std::span<const std::byte> bytes) {
  auto storage = uninitialised(static_cast<int64_t>(bytes.size()));
  std::ranges::copy(bytes, storage->data());
  return storage;
}

Storage::Storage(void* block, int64_t size) : block_(block), size_(size) {
  if (!block) throw std::bad_alloc();
  size_t space = size + kSlack;
  data_ = static_cast<std::byte*>(std::align(kAlignment, size, block, space));
}

Storage::Storage(std::shared_ptr<Storage> owner)
    : owner_(std::move(owner)), data_(owner_->data()), size_(owner_->size()) {}

Storage::~Storage() { std::free(block_); }

const std::string& Storage::hash() const {
  std::call_once(hashed_, [this] { hash_ = contentHash(bytes()); });
  return hash_;
}

}  // namespace pith::inline core

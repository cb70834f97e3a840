#include "compiler/runtime/allocation.h"

#include <sys/mman.h>

namespace pith::compiler {
namespace {

// Only whole pages within the storage, so that no more memory becomes resident.
void askForHugePages(Storage& storage) {
  constexpr size_t kHugePage = 2 << 20;
  void* first = storage.data();
  auto bytes = static_cast<size_t>(storage.size());
  if (std::align(kHugePage, kHugePage, first, bytes))
    madvise(first, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
}

}  // namespace

std::shared_ptr<Storage> Recycled::take(int64_t bytes) {
  if (block_.use_count() != 1 || block_->size() != bytes) {
    block_.reset();
    block_ = Storage::uninitialised(bytes);
    askForHugePages(*block_);
  }
  return std::make_shared<Storage>(block_);
}

}  // namespace pith::compiler

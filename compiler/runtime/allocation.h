#pragma once

#include <memory>

#include "core/tensor/storage.h"

namespace pith::compiler {

// Memory that serves one run after another. Fresh memory costs a page fault for every 4 KiB, which
// is more than most kernels spend on it.
class Recycled {
 public:
  // The same memory as last time if nothing refers to that any more, and if it has this size.
  std::shared_ptr<Storage> take(int64_t bytes);

 private:
  std::shared_ptr<Storage> block_;
};

}  // namespace pith::compiler

#pragma once

// The folder in which PyTorch's repro tools keep tensor data: a `torch.save` file for each storage.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/tensor/storage.h"

namespace pith {

class TensorStore {
 public:
  TensorStore() = default;
  // Each folder may hold `storages/`, or be it.
  explicit TensorStore(std::vector<std::string> folders) : folders_(std::move(folders)) {}

  // Null if no folder has a sound file of this name and size. The pickle in it is never read.
  std::shared_ptr<const Storage> load(const std::string& name, int64_t bytes) const;

 private:
  std::vector<std::string> folders_;
};

// The file that `torch.save` writes for an untyped storage on `device`.
std::string savedStorage(const Storage& storage, const std::string& device);

}  // namespace pith

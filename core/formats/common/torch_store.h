#pragma once

// The folder in which PyTorch's repro tools keep tensor data: a `torch.save` file for each storage.

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/tensor/storage.h"

namespace pith::inline core {

// A name that is only a hash cannot lead out of a folder, but a link of that name can.
bool isHashName(std::string_view name);
bool leadsOutOfFolder(const std::string& path);

class TensorStore {
 public:
  TensorStore() = default;
  // Each folder may hold `storages/`, or be it.
  explicit TensorStore(std::vector<std::string> folders) : folders_(std::move(folders)) {}

  // Null if no folder has a sound file of this name and size. The pickle in it is never read.
  std::shared_ptr<const Storage> load(const std::string& name, int64_t bytes);

 private:
  std::vector<std::string> folders_;
  std::map<std::string, std::shared_ptr<const Storage>> loaded_;  // By path.
};

// The file that `torch.save` writes for an untyped storage on `device`.
std::string savedStorage(const Storage& storage, const std::string& device);

}  // namespace pith::inline core

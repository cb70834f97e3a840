#pragma once

#include <string>
#include <vector>

#include "core/formats/common/archive.h"
#include "core/tensor/tensor.h"

namespace pith::inline core::pt2 {

struct SavedTensor {
  std::string key;  // In the dict that holds it, if one does.
  Tensor tensor;
};

// The tensors of a `torch.save` file, in the order of its pickle. The pickle is read as data: what
// it would call or import is only compared with the names that rebuild a tensor. Throws InputError.
std::vector<SavedTensor> readSavedTensors(const Archive& saved);

}  // namespace pith::inline core::pt2

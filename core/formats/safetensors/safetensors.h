#pragma once

#include <string>
#include <vector>

#include "core/tensor/tensor.h"

namespace pith::inline core {

struct NamedTensor {
  std::string name;
  Tensor tensor;
};

// Writes the logical values in row-major order, whatever the layouts.
void writeSafetensors(const std::string& path, const std::vector<NamedTensor>& tensors);
// In the order of their data. Throws InputError.
std::vector<NamedTensor> readSafetensors(const std::string& path);

}  // namespace pith::inline core

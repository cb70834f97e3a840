#pragma once

#include <cstdint>

#include "core/tensor/dtype.h"

namespace pith::inline core {

// Conversions for the float types narrower than float32. Encoding rounds to nearest, ties to even.
float decodeSmallFloat(DType dtype, uint16_t bits);
uint16_t encodeSmallFloat(DType dtype, float value);

}  // namespace pith::inline core

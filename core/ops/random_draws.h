#pragma once

// How the built-in back ends turn the words of randomWord() into draws. The numbers are not
// PyTorch's, but they are the same on each of them and at every precision.

#include <cstdint>

#include "core/support/hash.h"

namespace pith::inline core {

// In [0, 1), from the top 24 bits, which float32 holds exactly.
constexpr double unitDraw(uint64_t seed, uint64_t counter) {
  return static_cast<double>(randomWord(seed, counter) >> 40) * 0x1p-24;
}

// Not negative, from the top 63 bits.
constexpr int64_t integerDraw(uint64_t seed, uint64_t counter) {
  return static_cast<int64_t>(randomWord(seed, counter) >> 1);
}

constexpr bool survivesDropout(uint64_t seed, uint64_t counter, double rate) {
  return unitDraw(seed, counter) >= static_cast<float>(rate);
}

}  // namespace pith::inline core

#pragma once

#include <cstdint>
#include <memory>

#include "core/tensor/dtype.h"
#include "core/tensor/storage.h"

namespace pith::inline core {

// Stand-in data: how to make a storage whose real bytes are not known. `.pith` files store recipes,
// so the values that one gives are part of that format.
struct Recipe {
  enum class Kind : uint8_t {
    Normal,    // Mean `a`, standard deviation `b`.
    Uniform,   // From `a` up to `b`.
    Integers,  // Whole numbers from `a` up to, but not including, `b`.
    Constant,  // Every element is `a`.
  };

  Kind kind = Kind::Normal;
  double a = 0;
  double b = 1;
  uint64_t seed = 0;

  bool operator==(const Recipe&) const = default;
};

// The plainest data with few ties counts from 1 to this, which every dtype of numbers holds, and
// then starts again.
constexpr int64_t kCountingPeriod = 127;

// For a storage about whose uses nothing is known.
Recipe plainRecipe(DType dtype, uint64_t seed);

std::shared_ptr<Storage> makeStorage(const Recipe& recipe, DType dtype, int64_t bytes);

}  // namespace pith::inline core

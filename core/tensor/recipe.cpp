#include "core/tensor/recipe.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/support/error.h"
#include "core/support/hash.h"
#include "core/support/parallel.h"
#include "core/tensor/tensor.h"

namespace pith::inline core {
namespace {

double draw(const Recipe& recipe, uint64_t position) {
  const double unit = randomUnit(recipe.seed, 2 * position);
  switch (recipe.kind) {
    case Recipe::Kind::Normal: {
      const double angle = 2 * std::numbers::pi * randomUnit(recipe.seed, 2 * position + 1);
      return recipe.a + recipe.b * std::sqrt(-2 * std::log(1 - unit)) * std::cos(angle);
    }
    case Recipe::Kind::Uniform: return recipe.a + (recipe.b - recipe.a) * unit;
    case Recipe::Kind::Integers: return recipe.a + std::floor((recipe.b - recipe.a) * unit);
    case Recipe::Kind::Constant: return recipe.a;
  }
  UNREACHABLE();
}

}  // namespace

Recipe plainRecipe(DType dtype, uint64_t seed) {
  if (isInexact(dtype)) return {Recipe::Kind::Normal, 0, 1, seed};
  return {Recipe::Kind::Integers, 0, dtype == DType::Bool ? 2.0 : 10.0, seed};
}

std::shared_ptr<Storage> makeStorage(const Recipe& recipe, DType dtype, int64_t bytes) {
  // Real and imaginary parts are drawn alike.
  if (isComplex(dtype)) dtype = dtype == DType::C64 ? DType::F32 : DType::F64;
  const Tensor flat(Storage::zeroed(bytes), dtype, {bytes / byteWidth(dtype)}, {1});
  parallelFor(flat.count(), 1 << 15, [&](int64_t begin, int64_t end) {
    std::vector<double> block;
    for (int64_t first = begin; first < end; first += std::ssize(block)) {
      block.resize(std::min<int64_t>(2048, end - first));
      for (int64_t i = 0; i < std::ssize(block); ++i) block[i] = draw(recipe, first + i);
      flat.write<double>(first, block);
    }
  });
  return flat.storage();
}

}  // namespace pith::inline core

#include "core/ops/kernels/resample.h"

#include <cmath>

#include "core/ops/kernels/wide.h"

namespace pith::inline core {
namespace {

constexpr double kA = -0.75;

}  // namespace

void resample(const Tensor& out, const Tensor& source, const std::vector<Stencil>& stencils) {
  Shape sizes = source.sizes();
  std::vector<double> values = load<double>(source);
  auto axis = sizes.end() - std::ssize(stencils);
  for (const Stencil& stencil : stencils) {
    const int64_t outer = elementCount({sizes.begin(), axis});
    const int64_t inner = elementCount({axis + 1, sizes.end()});
    std::vector<double> next(outer * stencil.size() * inner);
    for (int64_t row = 0; row < outer * std::ssize(stencil); ++row) {
      for (const Tap& tap : stencil[row % stencil.size()]) {
        const int64_t from = row / std::ssize(stencil) * *axis + tap.source;
        for (int64_t i = 0; i < inner; ++i)
          next[row * inner + i] += tap.weight * values[from * inner + i];
      }
    }
    values = std::move(next);
    *axis++ = std::ssize(stencil);
  }
  store(out, values);
}

void resampleBack(const Tensor& out, const Tensor& gradient, const std::vector<Stencil>& stencils) {
  std::vector<Stencil> transposed;
  auto size = out.sizes().end() - std::ssize(stencils);
  for (const Stencil& stencil : stencils) {
    transposed.emplace_back(*size++);
    for (int64_t i = 0; i < std::ssize(stencil); ++i)
      for (const Tap& tap : stencil[i]) transposed.back()[tap.source].push_back({i, tap.weight});
  }
  resample(out, gradient, transposed);
}

double cubicWeight(double distance) {
  const double x = std::abs(distance);
  return x <= 1 ? ((kA + 2) * x - (kA + 3)) * x * x + 1 : (((x - 5) * x + 8) * x - 4) * kA;
}

double cubicSlope(double distance) {
  const double x = std::abs(distance);
  const double slope = x <= 1 ? (3 * (kA + 2) * x - 2 * (kA + 3)) * x : ((3 * x - 10) * x + 8) * kA;
  return distance < 0 ? -slope : slope;
}

}  // namespace pith::inline core

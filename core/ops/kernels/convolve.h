#pragma once

#include <vector>

#include "core/ops/kernels/matrix.h"
#include "core/ops/kernels/window.h"

namespace pith::inline core {

// A convolution ties three arrays together, and its two gradients are the same sum of products
// solved for another of them. A transposed convolution swaps the roles of image and features.
template <typename T>
struct Convolution {
  Window window;
  int64_t batch;
  int64_t groups;
  int64_t channels;  // Of the image, in one group.
  int64_t filters;   // In one group.

  std::vector<T> image;     // [batch, groups, channels, window.input...]
  std::vector<T> weights;   // [groups, filters, channels, window.kernel...]
  std::vector<T> features;  // [batch, groups, filters, window.output...]
};

enum class Unknown : uint8_t { Image, Weights, Features };

// Adds to the unknown array the products of the other two.
template <typename T>
void convolve(Convolution<T>& problem, Unknown unknown, Method method = Method::BySize);

}  // namespace pith::inline core

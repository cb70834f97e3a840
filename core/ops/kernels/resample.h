#pragma once

// Linear maps that treat each spatial axis of an image on its own: averaging and interpolation.

#include <vector>

#include "core/tensor/tensor.h"

namespace pith::inline core {

struct Tap {
  int64_t source;
  double weight = 1;
};

// For each coordinate of the result along one axis, the coordinates that it is made from.
using Stencil = std::vector<std::vector<Tap>>;

// The stencils are for the last axes.
void resample(const Tensor& out, const Tensor& source, const std::vector<Stencil>& stencils);
// The transposed map, which takes the gradient of the result to that of the source.
void resampleBack(const Tensor& out, const Tensor& gradient, const std::vector<Stencil>& stencils);

// Keys' cubic convolution kernel with a = -3/4, and its slope, at a distance from the centre.
double cubicWeight(double distance);
double cubicSlope(double distance);

}  // namespace pith::inline core

#pragma once

// Moving elements about. An op says where each one comes from or goes to, as a position in
// row-major order, and these functions do the rest for any dtype.

#include <functional>
#include <vector>

#include "core/tensor/tensor.h"

namespace pith::inline core {

using Positions = std::vector<int64_t>;

// 0, step, 2 * step, ...
Positions evenSteps(int64_t count, int64_t step);
// Every sum of one entry from each list, the last list changing fastest.
Positions everySum(const std::vector<Positions>& lists);
// For a result whose coordinate i on each axis stands for source(axis, i) in a tensor of `from`.
Positions mapCoordinates(const Shape& result, const Shape& from,
                         const std::function<int64_t(int64_t axis, int64_t i)>& source);

// Of the elements that are not zero.
Positions truePositions(const Tensor& tensor);

enum class Negatives : uint8_t { Invalid, CountFromEnd };
// Throws InvalidCase unless the index lies within `extent`.
int64_t checkedIndex(int64_t index, int64_t extent, Negatives negatives = Negatives::Invalid);

// out[i] = source[positions[i]]
void takeElements(const Tensor& out, const Tensor& source, const Positions& positions);
// target[positions[i]] = values[i], in order, so the last of several wins.
void putElements(const Tensor& target, const Positions& positions, const Tensor& values);
// target[positions[i]] += values[i]
void addElements(const Tensor& target, const Positions& positions, const Tensor& values);

}  // namespace pith::inline core

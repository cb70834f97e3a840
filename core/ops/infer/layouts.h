#pragma once

// The strides that eager PyTorch gives to results on the CPU.

#include <optional>
#include <vector>

#include "core/ops/schema/operands.h"

namespace pith::inline core {

// For rank 4 or 5.
Sizes channelsLastStrides(const Sizes& sizes);

bool isContiguous(const TensorType& type, Constraints& constraints);
// Whether ops that have a channels-last kernel would pick it for this tensor.
bool looksChannelsLast(const TensorType& type, Constraints& constraints);

// A fresh tensor, channels-last if `model` looks so and has the same rank, and else contiguous.
TensorType inFormatOf(const TensorType& model, const Sizes& sizes, Constraints& constraints);
// A fresh, dense tensor that keeps the order of the axes of `model`.
TensorType denseLike(const TensorType& model, DType dtype, Constraints& constraints);
// A fresh tensor like `model`, laid out as the call's `memory_format` asks.
TensorType inRequestedFormat(const Operands& call, const TensorType& model, DType dtype);

// For an elementwise result. Where the operands disagree about the order of axes, the first wins.
Sizes elementwiseStrides(const Sizes& sizes, const std::vector<TensorType>& operands,
                         Constraints& constraints);

// The strides that show the same elements in the same order under other sizes, if there are any.
std::optional<Sizes> viewStrides(const TensorType& type, const Sizes& sizes,
                                 Constraints& constraints);

}  // namespace pith::inline core

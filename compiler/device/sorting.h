#pragma once

// A bitonic network sorts each row's places by their keys, and equal keys by place. Its step
// (size, stride) orders pairs within runs of 2 * stride: mirrored ones if that is `size`, and else
// those `stride` apart. Every step puts the lesser first, so a row of any length sorts as if it
// were padded to a power of two with the greatest key.

#include "compiler/device/device.h"

namespace pith::compiler {

// Takes keys, order, length, tiles in a row, first size and last size. A block runs, for those
// sizes, all the steps that stay within its tile, which has two places for each thread. A first
// size of 2 starts from the places in order.
constexpr const char* kSortTilesKernel = "sort_tiles";
// Takes keys, order, length, blocks in a row, size and stride. A thread orders one pair.
constexpr const char* kSortAcrossKernel = "sort_across";
// A key and a place.
constexpr int kSharedBytesForAPlace = 16;

// LibraryOp::SortingOrder.
LibraryRoutine prepareSort(Device& device, const Shape& sizes);

}  // namespace pith::compiler

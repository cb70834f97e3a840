#include "compiler/device/sorting.h"

#include <algorithm>
#include <bit>

namespace pith::compiler {

LibraryRoutine prepareSort(Device& device, const Shape& sizes) {
  const int64_t length = sizes.back();
  const int64_t count = elementCount(sizes);
  const auto padded = static_cast<int64_t>(std::bit_ceil<uint64_t>(std::max<int64_t>(length, 2)));
  const int threads = static_cast<int>(std::clamp<int64_t>(padded / 2, kWarpSize, kLargestBlock));
  const int tile = 2 * threads;
  const int64_t tiles = (length + tile - 1) / tile;

  std::vector<Launch> launches;
  const auto add = [&](const char* kernel, int64_t blocks, int shared, int64_t a, int64_t b) {
    launches.push_back(
        {kernel, "a sort", count / length * blocks, threads, shared, {}, {length, blocks, a, b}});
  };
  add(kSortTilesKernel, tiles, tile * kSharedBytesForAPlace, 2, std::min<int64_t>(padded, tile));
  for (int64_t size = int64_t{2} * tile; size <= padded; size *= 2) {
    for (int64_t stride = size / 2; stride >= tile; stride /= 2)
      add(kSortAcrossKernel, padded / tile, 0, size, stride);
    add(kSortTilesKernel, tiles, tile * kSharedBytesForAPlace, size, size);
  }
  return {[&device, launches, bytes = count * byteWidth(DType::I64)](const LibraryArguments& data,
                                                                     std::byte*) mutable {
    for (Launch& launch : launches) {
      launch.buffers = {DeviceSpan(static_cast<std::byte*>(data.left), bytes),
                        DeviceSpan(static_cast<std::byte*>(data.result), bytes)};
      device.launch(launch);
    }
  }};
}

}  // namespace pith::compiler

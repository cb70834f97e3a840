#pragma once

// What the files that drive a real GPU share.

#include <string_view>

#include "compiler/device/device.h"

namespace pith::compiler::nvidia {

[[noreturn]] void rejectMissingGpu(std::string_view reason);
// Throws DeviceFault, or Unsupported where memory has run out.
void checkDriver(int result);
// The same for a call of cuBLAS or cuDNN.
void checkLibrary(int result, std::string_view library);

// The one stream of this process. It makes the GPU's context current for the calling thread.
void* stream();
DeviceMemory allocate(int64_t bytes);

LibraryRoutine cublasMatmul(const LibraryProblem& problem, bool usesTf32);
// All three tensors are contiguous float32.
LibraryRoutine cudnnConvolution(const LibraryProblem& problem, bool usesTf32);

}  // namespace pith::compiler::nvidia

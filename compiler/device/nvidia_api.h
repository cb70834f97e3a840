#pragma once

// The parts of NVIDIA's libraries that pith calls, declared here so that it builds with no toolkit.
// A handle is a void*, and an enumeration is an int. A test compares each entry with the toolkit's
// headers.

#include <array>
#include <cstddef>
#include <cstdint>

// clang-format off
#define PITH_DRIVER_FUNCTIONS(X)                                                      \
  X(cuInit, (unsigned))                                                               \
  X(cuGetErrorName, (int, const char**))                                              \
  X(cuGetErrorString, (int, const char**))                                            \
  X(cuDeviceGet, (int*, int))                                                         \
  X(cuDeviceGetName, (char*, int, int))                                               \
  X(cuDeviceGetAttribute, (int*, int, int))                                           \
  X(cuDevicePrimaryCtxRetain, (void**, int))                                          \
  X(cuCtxSetCurrent, (void*))                                                         \
  X(cuStreamCreate, (void**, unsigned))                                               \
  X(cuStreamSynchronize, (void*))                                                     \
  X(cuModuleLoadDataEx, (void**, const void*, unsigned, int*, void**))                \
  X(cuModuleUnload, (void*))                                                          \
  X(cuModuleGetFunction, (void**, void*, const char*))                                \
  X(cuLaunchKernel, (void*, unsigned, unsigned, unsigned, unsigned, unsigned,         \
                     unsigned, unsigned, void*, void**, void**))                      \
  X(cuMemAlloc_v2, (Address*, size_t))                                                \
  X(cuMemFree_v2, (Address))                                                          \
  X(cuMemcpyHtoDAsync_v2, (Address, const void*, size_t, void*))                      \
  X(cuMemcpyDtoHAsync_v2, (void*, Address, size_t, void*))                            \
  X(cuMemcpyDtoDAsync_v2, (Address, Address, size_t, void*))                          \
  X(cuMemsetD8Async, (Address, unsigned char, size_t, void*))                         \
  X(cuEventCreate, (void**, unsigned))                                                \
  X(cuEventRecord, (void*, void*))                                                    \
  X(cuEventSynchronize, (void*))                                                      \
  X(cuEventElapsedTime, (float*, void*, void*))                                       \
  X(cuStreamBeginCapture_v2, (void*, int))                                            \
  X(cuStreamEndCapture, (void*, void**))                                              \
  X(cuGraphInstantiateWithFlags, (void**, void*, unsigned long long))                 \
  X(cuGraphLaunch, (void*, void*))                                                    \
  X(cuGraphDestroy, (void*))                                                          \
  X(cuGraphExecDestroy, (void*))

#define PITH_CUBLAS_FUNCTIONS(X)                                                      \
  X(cublasCreate_v2, (void**))                                                        \
  X(cublasSetStream_v2, (void*, void*))                                               \
  X(cublasSetWorkspace_v2, (void*, void*, size_t))                                    \
  X(cublasGemmStridedBatchedEx_64,                                                    \
    (void*, int, int, int64_t, int64_t, int64_t, const void*, const void*, int,       \
     int64_t, long long, const void*, int, int64_t, long long, const void*, void*,    \
     int, int64_t, long long, int64_t, int, int))

// The three directions of a convolution take their two operands and their result alike.
#define PITH_CUDNN_DIRECTION(X, Direction)                                            \
  X(cudnnGetConvolution##Direction##Algorithm_v7,                                     \
    (void*, void*, void*, void*, void*, int, int*, RankedAlgorithm*))                 \
  X(cudnnGetConvolution##Direction##WorkspaceSize,                                    \
    (void*, void*, void*, void*, void*, int, size_t*))                                \
  X(cudnnConvolution##Direction, (void*, const void*, void*, const void*, void*,      \
                                  const void*, void*, int, void*, size_t,             \
                                  const void*, void*, void*))

#define PITH_CUDNN_FUNCTIONS(X)                                                       \
  X(cudnnCreate, (void**))                                                            \
  X(cudnnSetStream, (void*, void*))                                                   \
  X(cudnnCreateTensorDescriptor, (void**))                                            \
  X(cudnnDestroyTensorDescriptor, (void*))                                            \
  X(cudnnSetTensorNdDescriptor, (void*, int, int, const int*, const int*))            \
  X(cudnnCreateFilterDescriptor, (void**))                                            \
  X(cudnnDestroyFilterDescriptor, (void*))                                            \
  X(cudnnSetFilterNdDescriptor, (void*, int, int, int, const int*))                   \
  X(cudnnCreateConvolutionDescriptor, (void**))                                       \
  X(cudnnDestroyConvolutionDescriptor, (void*))                                       \
  X(cudnnSetConvolutionNdDescriptor,                                                  \
    (void*, int, const int*, const int*, const int*, int, int))                       \
  X(cudnnSetConvolutionGroupCount, (void*, int))                                      \
  X(cudnnSetConvolutionMathType, (void*, int))                                        \
  PITH_CUDNN_DIRECTION(X, Forward)                                                    \
  PITH_CUDNN_DIRECTION(X, BackwardData)                                               \
  PITH_CUDNN_DIRECTION(X, BackwardFilter)

#define PITH_NVIDIA_CONSTANTS(X)                                                      \
  X(kOutOfMemory, CUDA_ERROR_OUT_OF_MEMORY, 2)                                        \
  X(kUnsupportedPtx, CUDA_ERROR_UNSUPPORTED_PTX_VERSION, 222)                         \
  X(kMajorCapability, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 75)               \
  X(kNonBlockingStream, CU_STREAM_NON_BLOCKING, 1)                                    \
  X(kCaptureThisThread, CU_STREAM_CAPTURE_MODE_THREAD_LOCAL, 1)                       \
  X(kJitErrorLog, CU_JIT_ERROR_LOG_BUFFER, 5)                                         \
  X(kJitErrorLogSize, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, 6)                          \
  X(kCublasOutOfMemory, CUBLAS_STATUS_ALLOC_FAILED, 3)                                \
  X(kAsItIs, CUBLAS_OP_N, 0)                                                          \
  X(kTransposed, CUBLAS_OP_T, 1)                                                      \
  X(kDataF32, CUDA_R_32F, 0)                                                          \
  X(kDataF64, CUDA_R_64F, 1)                                                          \
  X(kDataF16, CUDA_R_16F, 2)                                                          \
  X(kDataBF16, CUDA_R_16BF, 14)                                                       \
  X(kComputeF32, CUBLAS_COMPUTE_32F, 68)                                              \
  X(kComputeF64, CUBLAS_COMPUTE_64F, 70)                                              \
  X(kComputeTf32, CUBLAS_COMPUTE_32F_FAST_TF32, 77)                                   \
  X(kDefaultGemm, CUBLAS_GEMM_DEFAULT, -1)                                            \
  X(kCudnnFloat, CUDNN_DATA_FLOAT, 0)                                                 \
  X(kRowMajorFilter, CUDNN_TENSOR_NCHW, 0)                                            \
  X(kCrossCorrelation, CUDNN_CROSS_CORRELATION, 1)                                    \
  X(kMathWithTf32, CUDNN_DEFAULT_MATH, 0)                                             \
  X(kMathInF32, CUDNN_FMA_MATH, 3)                                                    \
  X(kForwardImplicit, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, 0)                    \
  X(kForwardPrecomputed, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, 1)         \
  X(kForwardGemm, CUDNN_CONVOLUTION_FWD_ALGO_GEMM, 2)                                 \
  X(kData0, CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, 0)                                     \
  X(kData1, CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, 1)                                     \
  X(kFilter0, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, 0)                                 \
  X(kFilter1, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, 1)                                 \
  X(kFilter3, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3, 3)
// clang-format on

namespace pith::compiler::nvidia {

using Address = unsigned long long;

// What cuDNN's heuristics give, for any direction.
struct RankedAlgorithm {
  int algorithm;
  int status;
  float time;
  size_t memory;
  int determinism;
  int mathType;
  std::array<int, 3> reserved;
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name.
#define PITH_CONSTANT(name, theirs, value) constexpr int name = value;
PITH_NVIDIA_CONSTANTS(PITH_CONSTANT)
#undef PITH_CONSTANT

// Each function returns 0, or the number of an error.
// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)
#define PITH_POINTER(name, parameters) int(*name) parameters;
struct Driver {
  PITH_DRIVER_FUNCTIONS(PITH_POINTER)
};
struct Cublas {
  PITH_CUBLAS_FUNCTIONS(PITH_POINTER)
};
struct Cudnn {
  PITH_CUDNN_FUNCTIONS(PITH_POINTER)
};
#undef PITH_POINTER
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

// Each is loaded when it is first asked for. The first throws MissingBackend, the others
// Unsupported.
const Driver& driver();
const Cublas& cublas();
const Cudnn& cudnn();

}  // namespace pith::compiler::nvidia

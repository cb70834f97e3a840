#include "compiler/device/gpu.h"
#include "compiler/device/nvidia_api.h"
#include "core/support/error.h"

namespace pith::compiler::nvidia {
namespace {

void check(int result) {
  if (result == kCublasOutOfMemory) checkDriver(kOutOfMemory);
  checkLibrary(result, "cuBLAS");
}

// With a workspace of its own, cuBLAS allocates nothing while a graph is recorded.
void* handle() {
  constexpr int64_t kWorkspaceBytes = 32 << 20;
  static const DeviceMemory workspace = allocate(kWorkspaceBytes);
  static void* const made = [] {
    void* created = nullptr;
    check(cublas().cublasCreate_v2(&created));
    check(cublas().cublasSetStream_v2(created, stream()));
    check(cublas().cublasSetWorkspace_v2(created, workspace.get(), kWorkspaceBytes));
    return created;
  }();
  return made;
}

int dataType(DType dtype) {
  switch (dtype) {
    case DType::F16: return kDataF16;
    case DType::BF16: return kDataBF16;
    case DType::F32: return kDataF32;
    case DType::F64: return kDataF64;
    default: UNREACHABLE();
  }
}

template <typename Number>
LibraryRoutine multiplyIn(int computeType, const LibraryProblem& problem) {
  return {[computeType, a = asMatrices(problem.left), b = asMatrices(problem.right),
           resultType = dataType(problem.result.dtype),
           library = handle()](const LibraryArguments& data, std::byte*) {
    const auto order = [](const Layout& m) { return isByRows(m) ? kAsItIs : kTransposed; };
    const Number one = 1;
    const Number zero = 0;
    const int64_t rows = a.sizes[1];
    const int64_t columns = b.sizes[2];
    // cuBLAS goes by columns, so it is asked for the transpose: the operands change places.
    check(cublas().cublasGemmStridedBatchedEx_64(
        library, order(b), order(a), columns, rows, a.sizes[2], &one, data.right, dataType(b.dtype),
        leadingStride(b), b.strides[0], data.left, dataType(a.dtype), leadingStride(a),
        a.strides[0], &zero, data.result, resultType, columns, rows * columns, a.sizes[0],
        computeType, kDefaultGemm));
  }};
}

}  // namespace

LibraryRoutine cublasMatmul(const LibraryProblem& problem, bool usesTf32) {
  if (problem.result.dtype == DType::F64) return multiplyIn<double>(kComputeF64, problem);
  return multiplyIn<float>(
      usesTf32 && problem.left.dtype == DType::F32 ? kComputeTf32 : kComputeF32, problem);
}

}  // namespace pith::compiler::nvidia

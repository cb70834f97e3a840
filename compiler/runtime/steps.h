#pragma once

#include <functional>
#include <map>
#include <span>
#include <stdexcept>

#include "compiler/runtime/binding.h"
#include "compiler/runtime/library/library.h"

namespace pith::compiler {

using KernelFunction = std::function<KernelSignature>;

// Compiled code touched memory outside a buffer, which is a bug of the compiler's.
class AccessOutOfBounds : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

// A NaN in every float type that has one at all ones, and an index that is far out of range.
constexpr std::byte kPoison{0xff};

// For kBadIndex.
[[noreturn]] void rejectBadIndex();

// Where a buffer is during one run.
struct Region {
  std::byte* data = nullptr;
  int64_t count = 0;
};

// A step at known sizes.
struct PreparedStep {
  std::function<void(std::span<const Region> buffers, std::byte* workspace)> run;
  int64_t workspaceBytes = 0;
};

// A BufferView at known sizes.
struct Window {
  Window(const BufferView& view, const Binding& sizes);

  // Throws AccessOutOfBounds.
  Region in(std::span<const Region> buffers) const;
  int64_t bytes() const { return span * width; }

  BufferId buffer;
  int64_t offset;
  int64_t span;
  int64_t width;
};

// Equal problems share a routine.
using RoutineCache = std::map<LibraryProblem, LibraryRoutine>;

// The steps refer to the calls and the kernels that they are given.
PreparedStep prepareKernel(const KernelCall& call, const KernelFunction& kernel,
                           const Binding& sizes);
PreparedStep prepareLibraryCall(
    const LibraryCall& call, const Binding& sizes, RoutineCache& cache,
    const std::function<LibraryRoutine(const LibraryProblem&)>& prepare);
// A kernel with `blockRows`, and the products around it.
PreparedStep prepareBlocks(const LibraryCall& before, const KernelCall& call,
                           const KernelFunction& kernel, const LibraryCall& after,
                           const Procedure& procedure, const Binding& sizes);

}  // namespace pith::compiler

#include "compiler/runtime/steps.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/runtime/arena.h"
#include "compiler/runtime/library/onednn.h"
#include "compiler/runtime/threads.h"
#include "core/support/parallel.h"

namespace pith::compiler {
namespace {

Layout layoutOf(const BufferView& view, const Binding& sizes) {
  return {view.type.dtype, sizes(view.type.sizes), sizes(view.type.strides)};
}

// The two tables that a kernel takes.
class KernelArguments {
 public:
  KernelArguments(const KernelCall& call, const Binding& sizes)
      : call_(&call), addresses_(call.buffers.size()), numbers_(sizes.values()) {
    numbers_.resize(numbers_.size() + addresses_.size());
  }

  void pointAt(std::span<const Region> buffers) {
    for (size_t i = 0; i < addresses_.size(); ++i) {
      addresses_[i] = buffers[call_->buffers[i]].data;
      numbers_[numbers_.size() - addresses_.size() + i] = buffers[call_->buffers[i]].count;
    }
  }
  void move(size_t argument, int64_t bytes) {
    addresses_[argument] = static_cast<std::byte*>(addresses_[argument]) + bytes;
  }
  int32_t run(const KernelFunction& kernel, int64_t begin, int64_t end) const {
    return kernel(addresses_.data(), numbers_.data(), begin, end);
  }

 private:
  const KernelCall* call_;
  std::vector<void*> addresses_;
  std::vector<int64_t> numbers_;
};

void requireSuccess(int32_t result, const KernelCall& call) {
  if (result == kBadIndex) rejectBadIndex();
  if (result >= kOutOfBounds) {
    throw AccessOutOfBounds(
        fmt::format("a kernel reaches outside a buffer\nIt computes '{}', and the buffer is b{}.",
                    call.name, call.buffers[result - kOutOfBounds]));
  }
}

// Each thread takes blocks of rows through the first product, the kernel and the second product.
// So the matrices between them are never whole, and stay in the cache.
class Blocks {
 public:
  Blocks(const LibraryCall& before, const KernelCall& call, const KernelFunction& kernel,
         const LibraryCall& after, const Procedure& procedure, const Binding& sizes)
      : call_(&call),
        kernel_(&kernel),
        scores_(before.result.buffer),
        weights_(after.left.buffer),
        arguments_(coreCount(), KernelArguments(call, sizes)) {
    for (const BufferId id : call.buffers) {
      const Buffer& buffer = procedure.buffers[id];
      threadBytes_[id] =
          buffer.isPerThread ? inWholeLines(sizes(buffer.count) * byteWidth(buffer.dtype)) : 0;
    }
    for (const BufferView* view : {&before.left, &before.right, &after.right, &after.result}) {
      windows_.emplace_back(*view, sizes);
      layouts_.push_back(asMatrices(layoutOf(*view, sizes)));
    }
    weightsLayout_ = layoutOf(after.left, sizes);
    const Shape& queries = layouts_[kQueries].sizes;
    rows_ = queries[1];
    blocksInMatrix_ = (rows_ + call.blockRows - 1) / call.blockRows;
    constexpr int64_t kProductsInInstruction = 16;
    work_ = sizes(call.work) + elementCount(weightsLayout_.sizes) *
                                   (queries[2] + layouts_[kValues].sizes[2]) /
                                   kProductsInInstruction;
  }

  void operator()(std::span<const Region> buffers, std::byte* /*workspace*/) {
    std::array<float*, 4> stacks{};
    for (size_t i = 0; i < stacks.size(); ++i)
      stacks[i] = reinterpret_cast<float*>(windows_[i].in(buffers).data);
    const auto runPart = [&](int64_t thread, int64_t begin, int64_t end) {
      KernelArguments& arguments = arguments_[thread];
      arguments.pointAt(buffers);
      for (size_t i = 0; i < call_->buffers.size(); ++i)
        arguments.move(i, thread * threadBytes_.at(call_->buffers[i]));
      const auto own = [&](BufferId id) {
        return reinterpret_cast<float*>(buffers[id].data + thread * threadBytes_.at(id));
      };
      int32_t result = 0;
      for (int64_t block = begin; block < end && result == 0; ++block) {
        const int64_t matrix = block / blocksInMatrix_;
        const int64_t row = block % blocksInMatrix_ * call_->blockRows;
        const int64_t count = std::min(call_->blockRows, rows_ - row);
        const auto at = [&](size_t i, int64_t first) {
          return stacks[i] + matrix * layouts_[i].strides[0] + first * layouts_[i].strides[1];
        };
        multiplyBlock(count, at(kQueries, row), layouts_[kQueries], at(kKeys, 0), layouts_[kKeys],
                      own(scores_));
        result = arguments.run(*kernel_, matrix * rows_ + row, matrix * rows_ + row + count);
        multiplyBlock(count, own(weights_), weightsLayout_, at(kValues, 0), layouts_[kValues],
                      at(kResult, row));
      }
      return result;
    };
    requireSuccess(inParallel(layouts_[kQueries].sizes[0] * blocksInMatrix_, work_, runPart),
                   *call_);
  }

 private:
  static constexpr size_t kQueries = 0;
  static constexpr size_t kKeys = 1;
  static constexpr size_t kValues = 2;
  static constexpr size_t kResult = 3;

  const KernelCall* call_;
  const KernelFunction* kernel_;
  BufferId scores_;
  BufferId weights_;
  std::map<BufferId, int64_t> threadBytes_;
  std::vector<KernelArguments> arguments_;  // By thread.
  std::vector<Window> windows_;
  std::vector<Layout> layouts_;
  Layout weightsLayout_{};
  int64_t rows_;
  int64_t blocksInMatrix_;
  int64_t work_;
};

}  // namespace

void rejectBadIndex() {
  throw std::out_of_range("a compiled kernel met an index that is out of range");
}

Window::Window(const BufferView& view, const Binding& sizes)
    : buffer(view.buffer),
      offset(sizes(view.type.offset)),
      span(storageSpan(sizes(view.type.sizes), sizes(view.type.strides))),
      width(byteWidth(view.type.dtype)) {}

Region Window::in(std::span<const Region> buffers) const {
  if (span == 0) return {buffers[buffer].data, 0};
  if (offset < 0 || offset + span > buffers[buffer].count)
    throw AccessOutOfBounds(fmt::format("a call reaches outside a buffer\nThat is b{}.", buffer));
  return {buffers[buffer].data + offset * width, span};
}

PreparedStep prepareKernel(const KernelCall& call, const KernelFunction& kernel,
                           const Binding& sizes) {
  return {[&call, &kernel, arguments = KernelArguments(call, sizes), tasks = sizes(call.tasks),
           work = sizes(call.work)](std::span<const Region> buffers, std::byte*) mutable {
    arguments.pointAt(buffers);
    const auto runPart = [&](int64_t, int64_t begin, int64_t end) {
      return arguments.run(kernel, begin, end);
    };
    requireSuccess(inParallel(tasks, work, runPart), call);
  }};
}

PreparedStep prepareLibraryCall(
    const LibraryCall& call, const Binding& sizes, RoutineCache& cache,
    const std::function<LibraryRoutine(const LibraryProblem&)>& prepare) {
  const LibraryProblem problem{call.op,
                               layoutOf(call.left, sizes),
                               layoutOf(call.right, sizes),
                               layoutOf(call.result, sizes),
                               call.geometry,
                               call.bias.has_value(),
                               call.epilogue};
  LibraryRoutine& routine = cache[problem];
  if (!routine.run) routine = prepare(problem);
  std::vector<Window> windows;
  for (const BufferView& view : call.views()) windows.emplace_back(view, sizes);
  return {[&routine, &call, windows](std::span<const Region> buffers, std::byte* workspace) {
            auto window = windows.begin();
            const auto next = [&] { return window++->in(buffers).data; };
            LibraryArguments data{next(), next(), next(), call.bias ? next() : nullptr};
            for (size_t i = 0; i < call.epilogueOperands.size(); ++i)
              data.epilogueOperands.at(i) = next();
            routine.run(data, workspace);
          },
          routine.workspaceBytes};
}

PreparedStep prepareBlocks(const LibraryCall& before, const KernelCall& call,
                           const KernelFunction& kernel, const LibraryCall& after,
                           const Procedure& procedure, const Binding& sizes) {
  return {Blocks(before, call, kernel, after, procedure, sizes)};
}

}  // namespace pith::compiler

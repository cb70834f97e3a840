#include "compiler/cuda/sort.h"

#include <llvm/IR/Module.h>

#include "compiler/cuda/block.h"
#include "compiler/device/sorting.h"
#include "compiler/emit/flow.h"

namespace pith::compiler::cuda {
namespace {

using llvm::Value;

class SortEmitter {
 public:
  SortEmitter(llvm::Module& module, const char* name)
      : ir_(module.getContext()),
        kernel_(beginKernel(module, ir_, name, 2, 4, kLargestBlock)),
        length_(kernel_->getArg(2)),
        thread_(widened(block_.thread())),
        threads_(widened(block_.size())) {
    Value* block = widened(block_.number());
    rowStart_ = ir_.CreateMul(ir_.CreateUDiv(block, kernel_->getArg(3)), length_);
    part_ = ir_.CreateURem(block, kernel_->getArg(3));
  }

  void emitAcross() && {
    const auto [low, high] = pairOf(ir_.CreateAdd(ir_.CreateMul(part_, threads_), thread_),
                                    kernel_->getArg(4), kernel_->getArg(5));
    flow_.emitIf(ir_.CreateICmpSLT(high, length_), [&, low = low, high = high] {
      const Entry a = entryOf(read(placeAt(low)));
      const Entry b = entryOf(read(placeAt(high)));
      flow_.emitIf(comesBefore(b, a), [&] {
        ir_.CreateStore(b.place, placeAt(low));
        ir_.CreateStore(a.place, placeAt(high));
      });
    });
    ir_.CreateRetVoid();
  }

  void emitTiles() && {
    Value* start = ir_.CreateMul(part_, ir_.CreateShl(threads_, 1));
    const auto forOwnPlaces = [&](const std::function<void(Value*, Value*)>& body) {
      for (Value* within : {thread_, ir_.CreateAdd(thread_, threads_)}) {
        Value* at = ir_.CreateAdd(start, within);
        flow_.emitIf(ir_.CreateICmpSLT(at, length_), [&] { body(within, at); });
      }
    };
    Value* goesOn = ir_.CreateICmpNE(kernel_->getArg(4), ir_.getInt64(2));
    forOwnPlaces([&](Value* within, Value* at) {
      Value* earlier = flow_.valueIf(goesOn, [&] { return read(placeAt(at)); });
      share(within, entryOf(ir_.CreateSelect(goesOn, earlier, at)));
    });

    llvm::AllocaInst* size = flow_.newVariable(kernel_->getArg(4));
    flow_.emitRepeat([&] {
      emitStepsInTile(flow_.read(size), ir_.CreateSub(length_, start));
      ir_.CreateStore(ir_.CreateShl(flow_.read(size), 1), size);
      return ir_.CreateICmpSLE(flow_.read(size), kernel_->getArg(5));
    });
    block_.barrier();
    forOwnPlaces(
        [&](Value* within, Value* at) { ir_.CreateStore(shared(within).place, placeAt(at)); });
    ir_.CreateRetVoid();
  }

 private:
  struct Entry {
    Value* key;
    Value* place;
  };

  Value* widened(Value* value) { return ir_.CreateZExt(value, ir_.getInt64Ty()); }
  Value* read(Value* address) { return ir_.CreateLoad(ir_.getInt64Ty(), address); }

  Value* inRow(unsigned buffer, Value* at) {
    return ir_.CreateGEP(ir_.getInt64Ty(), kernel_->getArg(buffer), ir_.CreateAdd(rowStart_, at));
  }

  Value* placeAt(Value* at) { return inRow(1, at); }
  Entry entryOf(Value* place) { return {read(inRow(0, place)), place}; }

  Entry shared(Value* at) {
    return {read(block_.shared(0, at, kSharedBytesForAPlace)),
            read(block_.shared(sizeof(int64_t), at, kSharedBytesForAPlace))};
  }

  void share(Value* at, const Entry& entry) {
    ir_.CreateStore(entry.key, block_.shared(0, at, kSharedBytesForAPlace));
    ir_.CreateStore(entry.place, block_.shared(sizeof(int64_t), at, kSharedBytesForAPlace));
  }

  Value* comesBefore(const Entry& a, const Entry& b) {
    return ir_.CreateSelect(ir_.CreateICmpEQ(a.key, b.key), ir_.CreateICmpSLT(a.place, b.place),
                            ir_.CreateICmpSLT(a.key, b.key));
  }

  // The two positions of pair `number` in a step.
  std::pair<Value*, Value*> pairOf(Value* number, Value* size, Value* stride) {
    Value* within = ir_.CreateAnd(number, ir_.CreateSub(stride, ir_.getInt64(1)));
    Value* low = ir_.CreateSub(ir_.CreateShl(number, 1), within);
    Value* isMirrored = ir_.CreateICmpEQ(ir_.CreateShl(stride, 1), size);
    Value* flipped = ir_.CreateSelect(isMirrored, ir_.CreateSub(size, ir_.getInt64(1)), stride);
    return {low, ir_.CreateXor(low, flipped)};
  }

  void emitStepsInTile(Value* size, Value* filled) {
    llvm::AllocaInst* stride = flow_.newVariable(
        ir_.CreateBinaryIntrinsic(llvm::Intrinsic::umin, ir_.CreateLShr(size, 1), threads_));
    flow_.emitRepeat([&] {
      block_.barrier();
      const auto [low, high] = pairOf(thread_, size, flow_.read(stride));
      flow_.emitIf(ir_.CreateICmpSLT(high, filled), [&, low = low, high = high] {
        const Entry a = shared(low);
        const Entry b = shared(high);
        flow_.emitIf(comesBefore(b, a), [&] {
          share(low, b);
          share(high, a);
        });
      });
      ir_.CreateStore(ir_.CreateLShr(flow_.read(stride), 1), stride);
      return ir_.CreateIsNotNull(flow_.read(stride));
    });
  }

  llvm::IRBuilder<> ir_;
  Flow flow_{ir_};
  Block block_{ir_};
  llvm::Function* kernel_;
  Value* length_;
  Value* thread_;
  Value* threads_;
  Value* rowStart_;
  Value* part_;  // Of its row, which the block works on.
};

}  // namespace

void emitSortingKernels(llvm::Module& module) {
  SortEmitter(module, kSortTilesKernel).emitTiles();
  SortEmitter(module, kSortAcrossKernel).emitAcross();
}

}  // namespace pith::compiler::cuda

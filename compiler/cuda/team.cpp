#include "compiler/cuda/team.h"

#include "compiler/loop/threads.h"

namespace pith::compiler::cuda {

using llvm::Value;

Team::Team(llvm::IRBuilder<>& ir, Elements& elements, const ThreadMapping& threads,
           const Gate& gate)
    : ir_(ir),
      elements_(elements),
      block_(ir),
      threads_(threads),
      omitsBarrier_(gate.planted(Fault::MissingBarrier)),
      thread_(block_.thread()) {
  Value* across = ir_.getInt32(threads.isByColumns ? threads.teamsInBlock() : threads.team);
  number_ = ir_.CreateUDiv(thread_, across);
  rank_ = ir_.CreateURem(thread_, across);
  if (threads.isByColumns) std::swap(number_, rank_);
}

std::vector<Value*> Team::exchange(DType dtype, Value* value, const std::vector<Value*>& sources) {
  ir_.CreateStore(elements_.toMemory(value, dtype), block_.shared(0, thread_, kSlotBytes));
  if (!omitsBarrier_) block_.barrier();
  std::vector<Value*> values;
  for (Value* source : sources) {
    values.push_back(elements_.fromMemory(
        ir_.CreateLoad(elements_.memoryType(dtype), block_.shared(0, source, kSlotBytes)), dtype));
  }
  // The slots are used again.
  block_.barrier();
  return values;
}

Value* Team::total(Fn combine, DType dtype, Value* value) {
  // The members differ in the bits of their thread numbers from `lowest` up to `end`.
  const int lowest = threads_.isByColumns ? threads_.teamsInBlock() : 1;
  const int end = lowest * threads_.team;
  for (int bit = lowest; bit < std::min(end, kWarpSize); bit *= 2) {
    value = elements_.apply(combine, dtype,
                            {value, block_.shuffle(value, ir_.CreateXor(thread_, bit))});
  }
  if (!spansWarps(threads_)) return value;

  const int step = std::max(lowest, kWarpSize);
  Value* first = ir_.CreateAnd(thread_, ir_.getInt32(~(end - lowest)));
  std::vector<Value*> sources;
  for (int offset = 0; offset < end; offset += step)
    sources.push_back(ir_.CreateAdd(first, ir_.getInt32(offset)));
  std::vector<Value*> parts = exchange(dtype, value, sources);
  for (size_t half = parts.size() / 2; half > 0; half /= 2)
    for (size_t i = 0; i < half; ++i)
      parts[i] = elements_.apply(combine, dtype, {parts[i], parts[i + half]});
  return parts[0];
}

Team::Scanned Team::scan(Fn combine, DType dtype, Value* value) {
  const auto joinedIf = [&](Value* condition, Value* earlier, Value* later) {
    return ir_.CreateSelect(condition, elements_.apply(combine, dtype, {earlier, later}), later);
  };
  const int inWarp = std::min(threads_.team, kWarpSize);
  Value* place = ir_.CreateAnd(rank_, inWarp - 1);
  for (int distance = 1; distance < inWarp; distance *= 2) {
    value = joinedIf(ir_.CreateICmpUGE(place, ir_.getInt32(distance)),
                     block_.shuffle(value, ir_.CreateSub(thread_, ir_.getInt32(distance))), value);
  }
  if (!spansWarps(threads_))
    return {value, block_.shuffle(value, ir_.CreateOr(thread_, inWarp - 1))};

  std::vector<Value*> lastLanes;
  for (int last = kWarpSize - 1; last < threads_.team; last += kWarpSize)
    lastLanes.push_back(ir_.CreateAdd(ir_.CreateSub(thread_, rank_), ir_.getInt32(last)));
  const std::vector<Value*> parts = exchange(dtype, value, lastLanes);
  Scanned scanned{value, parts[0]};
  Value* warp = ir_.CreateUDiv(rank_, ir_.getInt32(kWarpSize));
  for (size_t i = 1; i < parts.size(); ++i) {
    scanned.upToHere =
        joinedIf(ir_.CreateICmpEQ(warp, ir_.getInt32(i)), scanned.total, scanned.upToHere);
    scanned.total = elements_.apply(combine, dtype, {scanned.total, parts[i]});
  }
  return scanned;
}

}  // namespace pith::compiler::cuda

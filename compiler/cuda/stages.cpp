#include "compiler/cuda/stages.h"

#include <algorithm>

#include "compiler/loop/threads.h"
#include "core/ops/infer/promotion.h"

namespace pith::compiler::cuda {

using llvm::Value;
using Op = Instr::Op;

DType Stages::totalDtype(const Instr& instr) const {
  // Past this many terms for a thread, float32 sums go in float64 so that their error does not
  // grow.
  constexpr int64_t kLongSum = 256;
  const Expr length = product(kernel_.inner());
  const bool isLongSum = instr.combine == Fn::Add &&
                         (!length.isConstant() || length.hint() > kLongSum * kernel_.threads.team);
  if (instr.dtype == DType::F32 && (isLongSum || instr.runsInFloat64())) return DType::F64;
  return arithmeticDtype(instr.dtype);
}

void Stages::startTotals(const Stage& stage) {
  for (const Instr& instr : stage.body) {
    if (!instr.accumulates()) continue;
    const DType dtype = totalDtype(instr);
    totals_[&instr] =
        flow_.newVariable(elements_.constant(dtype, identityOf(*instr.combine, dtype)));
  }
}

void Stages::emitBody(const Stage& stage, std::vector<Lane> lanes, size_t width) {
  Pass pass{std::move(lanes), width, {}};
  for (const Instr& instr : stage.body) pass.values.push_back(emitInstr(stage, instr, pass));
}

// Whether the lane would compute just what the one before it has.
bool Stages::repeats(const Instr& instr, const Pass& pass, size_t lane) const {
  const auto isSame = [&](int at) { return pass.values[at][lane] == pass.values[at][lane - 1]; };
  return lane % pass.width != 0 && std::ranges::all_of(instr.args, isSame) &&
         (instr.mask < 0 || isSame(instr.mask)) &&
         pass.lanes[lane].indices.agreesOn(instr.index, pass.lanes[lane - 1].indices);
}

Value* Stages::conditionOf(const Instr& instr, const Pass& pass, size_t lane) {
  Value* live = pass.lanes[lane].live;
  if (instr.mask < 0) return live;
  Value* mask = pass.values[instr.mask][lane];
  return live ? ir_.CreateAnd(live, mask) : mask;
}

Stages::Values Stages::emitInstr(const Stage& stage, const Instr& instr, Pass& pass) {
  if (instr.op == Op::Load) return emitLoad(instr, pass);
  if (instr.op == Op::Store) {
    emitStore(instr, pass);
    return {};
  }
  Values values;
  for (size_t lane = 0; lane < pass.lanes.size(); ++lane) {
    Values args;
    for (const int arg : instr.args) args.push_back(pass.values[arg][lane]);
    if (instr.accumulates()) {
      values.push_back(accumulate(instr, pass.lanes[lane], args[0]));
    } else if (repeats(instr, pass, lane)) {
      values.push_back(values.back());
    } else if (instr.op == Op::Constant) {
      values.push_back(elements_.constant(instr.dtype, instr.value));
    } else if (instr.op == Op::Index) {
      values.push_back(ir_.CreateSExt(pass.lanes[lane].indices(instr.index), ir_.getInt64Ty()));
    } else if (instr.op == Op::Bind) {
      values.push_back(emitBind(instr, pass, lane));
    } else {
      values.push_back(
          elements_.compute(instr.fn, stage.body[instr.args.back()].dtype, instr.dtype, args));
    }
    if (instr.op == Op::Bind) pass.lanes[lane].indices.bind(instr.name, values.back());
  }
  return values;
}

Value* Stages::emitBind(const Instr& bind, Pass& pass, size_t lane) {
  const Indices& indices = pass.lanes[lane].indices;
  Value* value = pass.values[bind.args[0]][lane];
  Value* isInside = ir_.CreateICmpULT(value, ir_.CreateZExt(indices(bind.index), value->getType()));
  Value* isError = ir_.CreateNot(isInside);
  if (Value* matters = conditionOf(bind, pass, lane)) isError = ir_.CreateAnd(isError, matters);
  flow_.emitIf(isError, [&] { ir_.CreateStore(ir_.getInt32(kBadIndex), status_); });
  return indices.fitted(ir_.CreateSelect(isInside, value, ir_.getInt64(0)));
}

// How many lanes from `first` on make one access.
size_t Stages::accessWidth(const Instr& access, const Pass& pass, size_t first) const {
  if (first % pass.width != 0 || !isVectorAccess(kernel_, access, static_cast<int>(pass.width)))
    return 1;
  const int last = kernel_.lastLoop();
  const Expr start = access.index - loopVariable(last, kernel_.loops[last]);
  for (size_t lane = first + 1; lane < first + pass.width; ++lane) {
    if (!pass.lanes[lane].indices.agreesOn(start, pass.lanes[first].indices) ||
        (access.mask >= 0 && pass.values[access.mask][lane] != pass.values[access.mask][first]))
      return 1;
  }
  return pass.width;
}

Stages::Values Stages::emitLoad(const Instr& load, const Pass& pass) {
  Values values;
  while (values.size() < pass.lanes.size()) {
    const size_t lane = values.size();
    if (Value* known = memory_.recall(load, pass.lanes[lane])) {
      values.push_back(known);
      continue;
    }
    if (repeats(load, pass, lane)) {
      values.push_back(values.back());
    } else {
      const auto lanes = std::span(pass.lanes).subspan(lane, accessWidth(load, pass, lane));
      for (Value* value : memory_.load(load, lanes, conditionOf(load, pass, lane)))
        values.push_back(value);
    }
    for (size_t done = lane; done < values.size() && load.mask < 0; ++done)
      memory_.remember(load, pass.lanes[done], values[done]);
  }
  return values;
}

void Stages::emitStore(const Instr& store, const Pass& pass) {
  const Values& values = pass.values[store.args[0]];
  if (pass.lanes[0].slot == Lane::kWholePoint)
    return storeForPoint(store, pass.lanes[0], values[0]);
  for (size_t lane = 0; lane < values.size();) {
    const size_t count = accessWidth(store, pass, lane);
    Value* when = conditionOf(store, pass, lane);
    if (store.combine) {
      memory_.update(store, pass.lanes[lane], when, values[lane]);
    } else {
      memory_.store(store, std::span(pass.lanes).subspan(lane, count), when,
                    std::span(values).subspan(lane, count));
    }
    lane += count;
  }
  // Only fusion makes a kernel read what it wrote, and it leaves scatters alone.
  for (size_t lane = 0; lane < values.size() && !kernel_.overwrites; ++lane)
    memory_.remember(store, pass.lanes[lane], values[lane]);
}

void Stages::storeForPoint(const Instr& write, const Lane& point, Value* value) {
  memory_.remember(write, point, value);
  if (kernel_.threads.team == 1) return memory_.store(write, {&point, 1}, point.live, {&value, 1});
  if (!write.isLocal) waiting_.push_back({&write, point, value});
}

Value* Stages::accumulate(const Instr& instr, const Lane& lane, Value* value) {
  const DType dtype = totalDtype(instr);
  const Fn combine = *instr.combine;
  value = elements_.convert(value, instr.dtype, dtype);
  if (lane.live) {
    value =
        ir_.CreateSelect(lane.live, value, elements_.constant(dtype, identityOf(combine, dtype)));
  }
  Value* before = flow_.read(totals_.at(&instr));
  const bool isShared = instr.op == Op::Running && kernel_.threads.team > 1;
  const auto [upToHere, whole] =
      isShared ? team_.scan(combine, dtype, value) : Team::Scanned{value, value};
  Value* total = elements_.apply(combine, dtype, {before, whole});
  ir_.CreateStore(total, totals_.at(&instr));
  if (instr.op == Op::Reduce) return nullptr;
  return elements_.convert(isShared ? elements_.apply(combine, dtype, {before, upToHere}) : total,
                           dtype, instr.dtype);
}

void Stages::finishTotals(const Stage& stage, const Lane& point) {
  for (const Instr& instr : stage.body) {
    if (instr.op != Op::Reduce) continue;
    const DType dtype = totalDtype(instr);
    Value* total = team_.total(*instr.combine, dtype, flow_.read(totals_.at(&instr)));
    storeForPoint(instr, point, elements_.convert(total, dtype, instr.dtype));
  }
}

void Stages::finishPoint() {
  // An update in place must not overtake the loads of the team's other threads.
  if (std::ranges::any_of(waiting_, [&](const WaitingStore& store) {
        return memory_.hasLoadedFrom(store.write->buffer);
      }))
    Block(ir_).barrier();
  for (const auto& [write, point, value] : waiting_) {
    Value* leads = ir_.CreateIsNull(team_.rank());
    memory_.store(*write, {&point, 1}, point.live ? ir_.CreateAnd(point.live, leads) : leads,
                  {&value, 1});
  }
  waiting_.clear();
}

}  // namespace pith::compiler::cuda

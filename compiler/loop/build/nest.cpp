#include "compiler/loop/build/nest.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/loop/reshape_loops.h"
#include "core/support/error.h"

namespace pith::compiler {

using Op = Instr::Op;

Nest::Nest(NestContext& context, const Sizes& domain, Origin origin)
    : context_(&context), domain_(domain), position_(loopVariables(domain)), origin_(origin) {}

int Nest::add(Fn fn, DType dtype, std::vector<int> args) {
  return writer_.add({.op = Op::Compute, .dtype = dtype, .args = std::move(args), .fn = fn});
}

int Nest::constant(DType dtype, const Scalar& value) {
  return writer_.add({.op = Op::Constant, .dtype = dtype, .value = value});
}

int Nest::evaluate(PrimId id, const Sizes& at, int mask) {
  if (const std::optional<BufferView>& view = context_->views[id])
    return writer_.add(
        {Op::Load, view->type.dtype, {}, offsetOf(view->type, at), view->buffer, mask});
  const std::string key = fmt::format("{} {} {}", id, mask, listText(at));
  if (const auto found = evaluated_.find(key); found != evaluated_.end()) return found->second;
  const int value = compute(id, at, mask);
  evaluated_.emplace(key, value);
  return value;
}

int Nest::compute(PrimId id, const Sizes& at, int mask) {
  const PrimNode& node = context_->graph.nodes[id];
  switch (node.prim) {
    case Prim::Constant: return constant(node.dtype, node.value);
    case Prim::Index:
      return writer_.add({Op::Index, DType::I64, {}, evaluateAt(node.map.targets[0], at)});
    case Prim::Map: {
      std::vector<int> args;
      for (const PrimId operand : node.operands) args.push_back(evaluate(operand, at, mask));
      if (context_->gate.planted(Fault::FusedReluSum) && node.isMap(Fn::Max) &&
          baseName(node.origin->target) == "relu" && baseName(origin_->target) == "sum")
        return args[0];
      if (context_->gate.planted(Fault::FusedShiftLost) && node.isMap(Fn::Exp) &&
          baseName(origin_->target) == "sum") {
        const PrimNode& shifted = context_->graph.nodes[node.operands[0]];
        if (shifted.isMap(Fn::Sub) && !context_->views[node.operands[0]])
          args[0] = evaluate(shifted.operands[0], at, mask);
      }
      return add(node.fn, node.dtype, std::move(args));
    }
    case Prim::Reindex: {
      const Target source = follow(node, at, mask);
      const int value = evaluate(node.operands[0], source.position, source.mask);
      if (source.mask == mask) return value;
      return add(Fn::Select, node.dtype, {source.mask, value, constant(node.dtype, node.value)});
    }
    default: UNREACHABLE();
  }
}

Nest::Target Nest::follow(const PrimNode& node, const Sizes& at, int mask) {
  const IndexMap& map = node.map;
  const auto narrowMask = [&](const Expr& condition) {
    if (provablyNonNegative(condition)) return;
    const int index = writer_.add({Op::Index, DType::I64, {}, condition});
    const int holds = add(Fn::LessEqual, DType::Bool, {constant(DType::I64, 0), index});
    mask = mask < 0 ? holds : add(Fn::And, DType::Bool, {mask, holds});
  };
  Sizes indirects;
  for (size_t i = 0; i < map.limits.size(); ++i) {
    const int index =
        evaluate(node.operands[node.operands.size() - map.limits.size() + i], at, mask);
    const std::string name = fmt::format("v.{}", context_->variables++);
    writer_.add({.op = Op::Bind,
                 .dtype = DType::I64,
                 .args = {index},
                 .index = map.limits[i],
                 .mask = mask,
                 .name = name});
    indirects.push_back(Expr::variable(name, map.limits[i]));
  }
  for (const Expr& condition : evaluateAt(map.conditions, at, indirects)) narrowMask(condition);
  return {evaluateAt(map.targets, at, indirects), mask};
}

void Nest::store(const BufferView& view, const Target& target, int value,
                 std::optional<Fn> combine) {
  writer_.add({.op = Op::Store,
               .dtype = view.type.dtype,
               .args = {value},
               .index = offsetOf(view.type, target.position),
               .buffer = view.buffer,
               .mask = target.mask,
               .combine = combine});
}

int Nest::runningTotal(int value, DType dtype, Fn combine) {
  return writer_.add({.op = Op::Running, .dtype = dtype, .args = {value}, .combine = combine});
}

void Nest::reduceInto(const BufferView& view, const Sizes& at, int value, Fn combine) {
  writer_.add({.op = Op::Reduce,
               .dtype = view.type.dtype,
               .args = {value},
               .index = offsetOf(view.type, at),
               .buffer = view.buffer,
               .combine = combine});
}

std::vector<int64_t> Nest::inReadingOrder(std::vector<int64_t> axes) const {
  std::erase_if(axes, [&](int64_t axis) { return domain_[axis] == 1; });
  for (const Instr& instr : stage_.body) {
    if (instr.op != Op::Load) continue;
    std::vector<int64_t> strides(domain_.size());
    for (const int64_t axis : axes) {
      const std::string name = loopName(axis);
      const int64_t next =
          instr.index.evaluate([&](const Atom& leaf) { return leaf.text == name ? 1 : leaf.hint; });
      strides[axis] = std::abs(next - instr.index.hint());
    }
    if (std::ranges::any_of(axes, [&](int64_t axis) { return strides[axis] == 0; })) continue;
    std::vector<int64_t> sorted = axes;
    std::ranges::stable_sort(sorted, [&](int64_t a, int64_t b) { return strides[a] > strides[b]; });
    return sorted == axes || context_->gate.allow("reorder-loops", origin_) ? sorted : axes;
  }
  return axes;
}

Kernel Nest::finish(const std::vector<int64_t>& outer, const std::vector<int64_t>& inner) && {
  Sizes loops;
  Sizes values(domain_.size());
  const auto addLoops = [&](const std::vector<int64_t>& axes) {
    for (const int64_t axis : axes) {
      if (domain_[axis] == 1) continue;
      values[axis] = loopVariable(std::ssize(loops), domain_[axis]);
      loops.push_back(domain_[axis]);
    }
    return static_cast<int>(loops.size());
  };
  const int outerCount = addLoops(outer);
  stage_.looped = addLoops(inner) > outerCount;
  Kernel kernel{.stages = {std::move(stage_)}, .origins = {origin_}};
  replaceLoops(kernel, loops, outerCount, values);
  return kernel;
}

}  // namespace pith::compiler

#include "compiler/loop/ir.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

std::string loopLine(const Kernel& kernel, int loop) {
  return fmt::format("{:{}}for {} < {}{}{}{}\n", "", 2 * loop + 2, loopName(loop),
                     kernel.loops[loop].text(), loop == kernel.parallelLoop ? ", parallel" : "",
                     loop == kernel.vectorLoop ? ", vector" : "",
                     kernel.isTiled && loop == kernel.lastLoop() ? ", tiled" : "");
}

void verifyStage(const LoopProgram& program, const Kernel& kernel, const Stage& stage,
                 std::vector<bool>& written, std::string_view afterPass) {
  const auto require = [&](bool holds, std::string_view problem) {
    CHECK(holds, fmt::format("after {}: {}\n{}", afterPass, problem, kernel.text()));
  };
  std::set<std::string> variables;
  for (int loop = 0; loop < kernel.outerCount; ++loop) variables.insert(loopName(loop));
  const std::set<std::string> outer = variables;
  for (int loop = 0; stage.looped && loop < std::ssize(kernel.loops); ++loop)
    variables.insert(loopName(loop));

  for (int at = 0; at < std::ssize(stage.body); ++at) {
    const Instr& instr = stage.body[at];
    require(instr.mask < at && std::ranges::all_of(
                                   instr.args, [&](int arg) { return arg < at; }),
            "a value is used before it is defined");
    instr.index.forEachLeaf([&](const Atom& leaf) {
      require(leaf.kind == Atom::Kind::Symbol ||
                  (instr.op == Instr::Op::Reduce ? outer : variables).contains(leaf.text),
              "an index uses a variable that is not in scope");
    });
    if (instr.op == Instr::Op::Bind) variables.insert(instr.name);
    if (!instr.accessesMemory()) continue;
    const Buffer& buffer = program.buffers[instr.buffer];
    require(buffer.dtype == instr.dtype, "an access has another dtype than its buffer");
    if (instr.writes()) written[instr.buffer] = true;
    require(written[instr.buffer] || buffer.role == Buffer::Role::Input || buffer.count == 0,
            "a buffer is read before it is written");
  }
}

}  // namespace

std::string loopName(int64_t loop) { return "i." + std::to_string(loop); }

Expr loopVariable(int64_t loop, const Expr& extent) {
  return Expr::variable(loopName(loop), extent);
}

Sizes loopVariables(const Sizes& loops) {
  Sizes variables;
  for (const Expr& extent : loops) variables.push_back(loopVariable(std::ssize(variables), extent));
  return variables;
}

std::string Instr::text() const {
  const std::string list = join(args, ", ", [](int arg) { return fmt::format("%{}", arg); });
  const std::string guard =
      (mask < 0 ? "" : fmt::format(" if %{}", mask)) + (isLocal ? ", in a register" : "");
  const std::string_view type = shortName(dtype);
  const std::string_view joiner = combine ? infoOf(*combine).name : "set";
  switch (op) {
    case Op::Constant: return fmt::format("{} {}", type, numberText(value));
    case Op::Index: return "index " + index.text();
    case Op::Load: return fmt::format("{} load b{}[{}]{}", type, buffer, index.text(), guard);
    case Op::Compute: return fmt::format("{} {} {}", type, infoOf(fn).name, list);
    case Op::Bind: return fmt::format("bind {} < {} to {}{}", name, index.text(), list, guard);
    case Op::Running: return fmt::format("{} running {} {}", type, joiner, list);
    case Op::Store:
      return fmt::format("{} b{}[{}], {}{}", joiner, buffer, index.text(), list, guard);
    case Op::Reduce:
      return fmt::format("reduce {} into b{}[{}], {}{}", joiner, buffer, index.text(), list, guard);
  }
  UNREACHABLE();
}

bool Instr::isIndirect() const {
  bool found = false;
  index.forEachLeaf([&](const Atom& leaf) { found |= leaf.text.starts_with("v."); });
  return found;
}

std::string ThreadMapping::text() const {
  std::string text = fmt::format("  blocks of {} threads", blockSize);
  if (team > 1)
    text += fmt::format(", teams of {} along {}", team, isByColumns ? "columns" : "rows");
  if (width > 1) text += fmt::format(", vectors of {}", width);
  if (turns > 1) text += fmt::format(", {} turns at once", turns);
  if (tileLoop >= 0) text += ", tiles across " + loopName(tileLoop);
  return text + (isAtomic ? ", atomic" : "") + (hasNarrowIndices ? ", 32-bit indices\n" : "\n");
}

int64_t Kernel::instructionCount() const {
  int64_t count = 0;
  for (const Stage& stage : stages) count += std::ssize(stage.body);
  return count;
}

bool Kernel::runsAlong(const Instr& access, int loop) const {
  return access.accessesMemory() && access.index.mentions(loopName(loop)) &&
         !(access.index - loopVariable(loop, loops[loop])).mentions(loopName(loop));
}

void Kernel::visit(const std::function<void(const Instr&)>& visitor) const {
  for (const Stage& stage : stages)
    for (const Instr& instr : stage.body) visitor(instr);
}

void Kernel::change(const std::function<void(Instr&)>& visitor) {
  for (Stage& stage : stages)
    for (Instr& instr : stage.body) visitor(instr);
}

std::vector<BufferId> Kernel::buffers() const {
  std::vector<BufferId> found;
  visit([&](const Instr& instr) {
    if (instr.accessesMemory() && std::ranges::count(found, instr.buffer) == 0)
      found.push_back(instr.buffer);
  });
  return found;
}

std::string Kernel::text() const {
  std::string text = prefetches ? "  prefetching\n" : "";
  if (threads.blockSize > 0) text += threads.text();
  for (int loop = 0; loop < outerCount; ++loop) text += loopLine(*this, loop);
  for (const Stage& stage : stages) {
    int depth = outerCount;
    for (; stage.looped && depth < std::ssize(loops); ++depth) text += loopLine(*this, depth);
    for (size_t at = 0; at < stage.body.size(); ++at) {
      const Instr& instr = stage.body[at];
      const bool hasValue = !instr.writes() && instr.op != Instr::Op::Bind;
      text += fmt::format("{:{}}{}{}\n", "", 2 * depth + 2,
                          hasValue ? fmt::format("%{} = ", at) : "", instr.text());
    }
  }
  return text;
}

std::string LoopProgram::text() const {
  std::string text;
  for (const auto& step : steps) {
    if (const auto* kernel = std::get_if<Kernel>(&step)) {
      text += "kernel for " + join(kernel->origins, ", ", [](Origin node) { return node->name; }) +
              "\n" + kernel->text();
    } else if (const auto* call = std::get_if<LibraryCall>(&step)) {
      text += describe(*call) + "\n";
    } else {
      text += describe(std::get<ControlCall>(step)) + "\n";
    }
  }
  return text;
}

std::vector<BufferId> buffersOf(const LoopStep& step) {
  if (const auto* kernel = std::get_if<Kernel>(&step)) return kernel->buffers();
  std::vector<BufferId> found;
  LoopStep call = step;
  visitBuffers(call, [&](BufferId id) { found.push_back(id); });
  return found;
}

std::vector<BufferId> buffersWrittenBy(const LoopStep& step) {
  if (const auto* call = std::get_if<LibraryCall>(&step)) return {call->result.buffer};
  std::vector<BufferId> written;
  if (const auto* kernel = std::get_if<Kernel>(&step)) {
    kernel->visit([&](const Instr& instr) {
      if (instr.writes()) written.push_back(instr.buffer);
    });
  } else {
    for (const BufferView& view : std::get<ControlCall>(step).results)
      written.push_back(view.buffer);
  }
  return written;
}

std::vector<std::vector<size_t>> stepsUsingEachBuffer(const LoopProgram& program) {
  std::vector<std::vector<size_t>> users(program.buffers.size());
  for (size_t at = 0; at < program.steps.size(); ++at)
    for (const BufferId id : buffersOf(program.steps[at]))
      if (users[id].empty() || users[id].back() != at) users[id].push_back(at);
  return users;
}

void visitBuffers(LoopStep& step, const std::function<void(BufferId&)>& visitor) {
  if (auto* kernel = std::get_if<Kernel>(&step)) {
    kernel->change([&](Instr& instr) {
      if (instr.accessesMemory()) visitor(instr.buffer);
    });
  } else if (auto* call = std::get_if<LibraryCall>(&step)) {
    for (BufferView* view : {&call->left, &call->right, &call->result}) visitor(view->buffer);
    if (call->bias) visitor(call->bias->buffer);
    for (BufferView& view : call->epilogueOperands) visitor(view.buffer);
  } else {
    for (BufferView& view : std::get<ControlCall>(step).operands) visitor(view.buffer);
    for (BufferView& view : std::get<ControlCall>(step).results) visitor(view.buffer);
  }
}

void dropEmptyKernels(LoopProgram& program) {
  std::erase_if(program.steps, [](const LoopStep& step) {
    return std::holds_alternative<Kernel>(step) && std::get<Kernel>(step).stages.empty();
  });
}

void verify(const LoopProgram& program, std::string_view afterPass) {
  std::vector<bool> written(program.buffers.size());
  for (const auto& step : program.steps) {
    if (const auto* kernel = std::get_if<Kernel>(&step)) {
      for (const Stage& stage : kernel->stages)
        verifyStage(program, *kernel, stage, written, afterPass);
    } else {
      for (const BufferId id : buffersWrittenBy(step)) written[id] = true;
    }
  }
}

}  // namespace pith::compiler

#include "compiler/loop/reshape_loops.h"

#include <algorithm>

#include "core/support/text.h"

namespace pith::compiler {
namespace {

Expr withLoopValues(const Expr& index, const Sizes& values) {
  return index.substitute([&](const Atom& leaf) -> std::optional<Expr> {
    if (!leaf.text.starts_with("i.")) return std::nullopt;
    return values[*parseInteger(std::string_view(leaf.text).substr(2))];
  });
}

void visitDivisions(const Expr& expr, const std::function<void(const Atom&)>& visitor) {
  for (const Term& term : expr.terms()) {
    for (const auto& atom : term.factors) {
      if (atom->isLeaf()) continue;
      if (atom->kind == Atom::Kind::FloorDiv || atom->kind == Atom::Kind::Mod) visitor(*atom);
      visitDivisions(atom->left, visitor);
    }
  }
}

bool splitOneLoop(Kernel& kernel, Gate& gate) {
  const Sizes variables = loopVariables(kernel.loops);
  std::optional<Sizes> finer;
  int outerCount = kernel.outerCount;
  kernel.visit([&](const Instr& instr) {
    visitDivisions(instr.index, [&](const Atom& division) {
      const auto loop = std::ranges::find(variables, division.left) - variables.begin();
      if (finer || loop == std::ssize(variables) || division.right.hint() <= 1) return;
      const std::optional<Expr> blocks = exactDiv(kernel.loops[loop], division.right);
      if (!blocks || blocks->hint() <= 1) return;
      finer = kernel.loops;
      (*finer)[loop] = division.right;
      finer->insert(finer->begin() + loop, *blocks);
      if (loop < outerCount) ++outerCount;
    });
  });
  if (!finer || !gate.allow("split-loops", kernel.origins[0])) return false;
  splitLoopsInto(kernel, *finer, outerCount);
  return true;
}

// Merges `loop` with the one inside it.
void tryMerge(Kernel& kernel, int loop, Gate& gate) {
  const Expr length = kernel.loops[loop + 1];
  const Expr flat =
      loopVariable(loop, kernel.loops[loop]) * length + loopVariable(loop + 1, length);
  // An index walks both as one if it is the same function of `flat` as of the inner variable alone.
  Sizes flattened = loopVariables(kernel.loops);
  flattened[loop] = 0;
  flattened[loop + 1] = flat;
  bool walksAsOne = true;
  kernel.visit([&](const Instr& instr) {
    walksAsOne = walksAsOne && withLoopValues(instr.index, flattened) == instr.index;
  });
  if (!walksAsOne || !gate.allow("merge-loops", kernel.origins[0])) return;

  Sizes loops = kernel.loops;
  loops[loop] = loops[loop] * length;
  loops.erase(loops.begin() + loop + 1);
  Sizes values = loopVariables(loops);
  values.insert(values.begin() + loop, 0);
  replaceLoops(kernel, loops, kernel.outerCount - (loop < kernel.outerCount ? 1 : 0), values);
}

}  // namespace

void replaceLoops(Kernel& kernel, Sizes loops, int outerCount, const Sizes& values) {
  kernel.loops = std::move(loops);
  kernel.outerCount = outerCount;
  kernel.change([&](Instr& instr) { instr.index = withLoopValues(instr.index, values); });
}

void moveLoopLast(Kernel& kernel, int loop) {
  Sizes loops = kernel.loops;
  std::rotate(loops.begin() + loop, loops.begin() + loop + 1, loops.end());
  Sizes values = loopVariables(loops);
  std::rotate(values.begin() + loop, values.end() - 1, values.end());
  replaceLoops(kernel, loops, kernel.outerCount, values);
}

void collapseLoops(Kernel& kernel, int count) {
  Sizes loops(kernel.loops.begin() + count, kernel.loops.end());
  loops.insert(loops.begin(), product(std::span(kernel.loops).first(count)));
  Sizes values = loopVariables(loops);
  const Expr flat = values[0];
  values.erase(values.begin());
  Expr stride = 1;
  for (int loop = count - 1; loop >= 0; --loop) {
    const Expr steps = floorDiv(flat, stride);
    values.insert(values.begin(), loop == 0 ? steps : mod(steps, kernel.loops[loop]));
    stride = stride * kernel.loops[loop];
  }
  replaceLoops(kernel, loops, kernel.outerCount - count + 1, values);
  kernel.change([](Instr& instr) { instr.index = recombine(instr.index); });
}

void simplifyLoops(Kernel& kernel, Gate& gate) {
  if (product(kernel.loops).hint() == 0) return;
  while (splitOneLoop(kernel, gate)) {
  }
  for (int loop = static_cast<int>(kernel.loops.size()) - 2; loop >= 0; --loop)
    if (loop + 1 != kernel.outerCount) tryMerge(kernel, loop, gate);
}

std::optional<Sizes> commonLoops(std::span<const Expr> a, std::span<const Expr> b) {
  Sizes left(a.rbegin(), a.rend());
  Sizes right(b.rbegin(), b.rend());
  Sizes common;
  while (!left.empty() && !right.empty()) {
    if (!exactDiv(left.back(), right.back())) left.swap(right);
    const std::optional<Expr> rest = exactDiv(left.back(), right.back());
    if (!rest) return std::nullopt;
    common.push_back(right.back());
    right.pop_back();
    left.back() = *rest;
    if (*rest == 1) left.pop_back();
  }
  if (!left.empty() || !right.empty()) return std::nullopt;
  return common;
}

void splitLoopsInto(Kernel& kernel, const Sizes& loops, int outerCount) {
  Sizes values;
  size_t next = 0;
  for (const Expr& extent : kernel.loops) {
    Expr value = 0;
    for (Expr covered = 1; covered != extent; ++next) {
      value = value * loops.at(next) + loopVariable(static_cast<int64_t>(next), loops[next]);
      covered = covered * loops[next];
    }
    values.push_back(value);
  }
  replaceLoops(kernel, loops, outerCount, values);
}

}  // namespace pith::compiler

#include "compiler/loop/stage_writer.h"

#include <algorithm>
#include <set>

namespace pith::compiler {
namespace {

Instr renumbered(Instr instr, const std::vector<int>& positions) {
  for (int& arg : instr.args) arg = positions[arg];
  if (instr.mask >= 0) instr.mask = positions[instr.mask];
  return instr;
}

void removeDeadCode(Stage& stage, const WriteFilter& matters) {
  std::vector<bool> live(stage.body.size());
  std::set<std::string> variables;
  for (size_t at = live.size(); at-- > 0;) {
    const Instr& instr = stage.body[at];
    if (instr.writes()) live[at] = matters(stage, instr);
    if (instr.op == Instr::Op::Bind) live[at] = variables.contains(instr.name);
    if (!live[at]) continue;
    for (const int arg : instr.args) live[arg] = true;
    if (instr.mask >= 0) live[instr.mask] = true;
    instr.index.forEachLeaf([&](const Atom& leaf) { variables.insert(leaf.text); });
  }
  std::vector<int> positions(live.size());
  std::vector<Instr> kept;
  for (size_t at = 0; at < live.size(); ++at) {
    positions[at] = static_cast<int>(kept.size());
    if (live[at]) kept.push_back(renumbered(std::move(stage.body[at]), positions));
  }
  stage.body = std::move(kept);
}

}  // namespace

StageWriter::StageWriter(Stage& stage) : stage_(&stage) {
  for (int position = 0; position < std::ssize(stage.body); ++position) remember(position);
}

void StageWriter::remember(int position) {
  const Instr& instr = stage_->body[position];
  if (!instr.writes()) {
    known_.emplace(instr.text(), position);
  } else if (instr.op == Instr::Op::Store && instr.mask < 0 && !instr.combine) {
    const Instr load{Instr::Op::Load, instr.dtype, {}, instr.index, instr.buffer};
    known_[load.text()] = instr.args[0];
  }
}

int StageWriter::add(Instr instr) {
  // A tile's stores reach memory only at its end, so a stage must never load what it has stored.
  // Where the mask is false, any value will do.
  if (instr.op == Instr::Op::Load && instr.mask >= 0) {
    const Instr unmasked{Instr::Op::Load, instr.dtype, {}, instr.index, instr.buffer};
    if (const auto found = known_.find(unmasked.text()); found != known_.end())
      return found->second;
  }
  if (!instr.writes())
    if (const auto found = known_.find(instr.text()); found != known_.end()) return found->second;
  stage_->body.push_back(std::move(instr));
  const int position = static_cast<int>(stage_->body.size()) - 1;
  remember(position);
  return position;
}

void StageWriter::append(const Stage& other) {
  std::vector<int> positions;
  for (const Instr& instr : other.body) positions.push_back(add(renumbered(instr, positions)));
}

void removeDeadCode(Kernel& kernel, const WriteFilter& matters) {
  for (Stage& stage : kernel.stages) removeDeadCode(stage, matters);
  std::erase_if(kernel.stages, [](const Stage& stage) { return stage.body.empty(); });
}

}  // namespace pith::compiler

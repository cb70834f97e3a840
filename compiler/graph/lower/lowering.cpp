#include "compiler/graph/lower/lowering.h"

#include <map>

#include "compiler/graph/lower/families/families.h"
#include "core/support/error.h"

namespace pith::compiler {
namespace {

constexpr std::vector<LoweringDef> (*kFamilies[])() = {
    activationLowerings, attentionLowerings, complexLowerings,       convolutionLowerings,
    creationLowerings,   embeddingLowerings, indexingLowerings,      interpolationLowerings,
    logicLowerings,      matmulLowerings,    normalisationLowerings, pointwiseLowerings,
    poolingLowerings,    randomLowerings,    rearrangingLowerings,   reductionLowerings,
    scatterLowerings,    sortingLowerings,   viewLowerings,
};

std::map<std::string, Lowering> buildTable() {
  std::map<std::string, Lowering> table;
  for (const auto family : kFamilies) {
    for (const LoweringDef& def : family()) {
      for (const std::string& target : def.targets) {
        const bool isNew = table.emplace(target, def.lower).second;
        CHECK(isNew, target + " has two lowerings");
      }
    }
  }
  return table;
}

}  // namespace

Val Call::tensor(std::string_view name) const {
  if (!slot(name).alias) rejectKind(name, "a tensor");
  return memory_->read(*slot(name).alias);
}

std::vector<std::optional<Val>> Call::tensors(std::string_view name) const {
  std::vector<std::optional<Val>> values;
  for (const Slot& item : slot(name).items)
    values.push_back(item.alias ? std::optional(memory_->read(*item.alias)) : std::nullopt);
  return values;
}

Val Call::operand(std::string_view name, DType dtype) const {
  if (slot(name).alias) return convert(tensor(name), dtype);
  if (type(name).isInteger() && !size(name).isConstant())
    return convert(builder_->index({}, size(name)), dtype);
  return builder_->constant(dtype, scalar(name));
}

void Call::write(std::string_view name, Val value) const {
  memory_->write(*slot(name).alias, convert(value, tensorType(name).dtype));
}

const Lowering* findLowering(const Schema& schema) {
  static const std::map<std::string, Lowering> table = buildTable();
  const std::string& target = schema.functional.empty() ? schema.name : schema.functional;
  auto found = table.find(target);
  if (found == table.end()) found = table.find(target.substr(0, target.rfind('.')));
  return found == table.end() ? nullptr : &found->second;
}

}  // namespace pith::compiler

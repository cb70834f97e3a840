#include "compiler/graph/lowering.h"

#include <map>

#include "compiler/graph/lowerings/families.h"
#include "core/support/error.h"

namespace pith {
namespace {

constexpr std::vector<LoweringDef> (*kFamilies[])() = {
    pointwiseLowerings, viewLowerings,   creationLowerings,    reductionLowerings,
    indexingLowerings,  matmulLowerings, convolutionLowerings,
};

std::map<std::string_view, Lowering> buildTable() {
  std::map<std::string_view, Lowering> table;
  for (const auto family : kFamilies) {
    for (const LoweringDef& def : family()) {
      for (const std::string_view target : def.targets) {
        const bool isNew = table.emplace(target, def.lower).second;
        CHECK(isNew, std::string(target) + " has two lowerings");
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

const Lowering* findLowering(std::string_view target) {
  static const std::map<std::string_view, Lowering> table = buildTable();
  auto found = table.find(target);
  if (const size_t mark = target.rfind("_.");
      found == table.end() && mark != std::string_view::npos)
    found = table.find(std::string(target).erase(mark, 1));
  return found == table.end() ? nullptr : &found->second;
}

}  // namespace pith

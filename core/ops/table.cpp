#include <algorithm>

#include "core/ops/derived_forms.h"
#include "core/ops/families/families.h"
#include "core/ops/list_forms.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

// Listed by hand, since the linker drops a static library's self-registering objects.
constexpr std::vector<OpDef> (*kFamilies[])() = {
    activationOps,  arithmeticOps,    attentionOps, bitwiseOps,     collectiveOps, columnOps,
    comparisonOps,  complexOps,       controlOps,   convolutionOps, copyOps,       creationOps,
    embeddingOps,   gridSamplingOps,  indexingOps,  joiningOps,     lossOps,       mathOps,
    matmulOps,      normalisationOps, paddingOps,   poolingOps,     pythonOps,     randomOps,
    rearrangingOps, reductionOps,     rescalingOps, scatterOps,     selectionOps,  softmaxOps,
    sortingOps,     upsamplingOps,    viewOps,
};

std::string_view nameOf(const Op& op) { return op.schema.name; }

std::vector<Op> buildTable() {
  std::vector<Op> ops = listForms();
  for (const auto family : kFamilies) {
    for (OpDef& def : family()) {
      ops.push_back({parseSchema(def.signature), std::move(def.reference), std::move(def.samples),
                     def.reads, def.outcome});
      ops.back().schema.infer = std::move(def.infer);
      if (def.inPlace) ops.push_back(inPlaceForm(ops.back()));
      if (def.copying) ops.push_back(copyingForm(ops.back()));
    }
  }
  std::ranges::sort(ops, {}, nameOf);
  const auto repeated = std::ranges::adjacent_find(ops, {}, nameOf);
  CHECK(repeated == ops.end(), repeated->schema.name + " is defined twice");
  return ops;
}

const Op* findOp(std::string_view name) {
  const auto found = std::ranges::lower_bound(allOps(), name, {}, nameOf);
  return found != allOps().end() && nameOf(*found) == name ? &*found : nullptr;
}

}  // namespace

const std::vector<Op>& allOps() {
  static const std::vector<Op> ops = buildTable();
  return ops;
}

const Op& opOf(const Schema& schema) { return *findOp(schema.name); }

const Schema* findSchema(std::string_view target) {
  const Op* op = findOp(target);
  return op ? &op->schema : nullptr;
}

const Schema* findSchema(const Node& call) {
  return call.kind == NodeKind::Function ? findSchema(call.target) : nullptr;
}

}  // namespace pith::inline core

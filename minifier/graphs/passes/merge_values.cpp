#include <algorithm>
#include <map>

#include "core/ir/editor.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// A site's variant is the id of the value that takes the node's place.
class MergeValues final : public Reduction {
 public:
  enum Kind : uint8_t { kCallIntoNearest, kCallIntoFirst, kInputs };

  explicit MergeValues(Kind kind) : kind_(kind) {}

  std::string_view name() const override { return "merge-values"; }
  bool rewires() const override { return true; }

  std::vector<Site> sites(Subject& current) const override {
    std::map<std::string, std::vector<NodeId>> byType;
    std::vector<Site> found;
    // Reading what is written is a hazard of its own, and could bring in another bug.
    if (current.keepsStructure() && std::ranges::any_of(current.graph().nodes(), hasSideEffect))
      return found;
    for (const Node& node : current.graph().nodes()) {
      const Type type = current.typeOf(node.id);
      if (!type.isTensor() || (kind_ == kInputs && node.isCall())) continue;
      std::vector<NodeId>& earlier =
          byType[TensorType{type.tensor().dtype, type.tensor().sizes}.text()];
      if (!earlier.empty() && (kind_ == kInputs || node.isCall())) {
        const NodeId other = kind_ == kCallIntoNearest ? earlier.back() : earlier.front();
        // An operand would make it a bypass.
        if (std::ranges::count(node.operands(), other) == 0) found.push_back({node.id, other});
      }
      earlier.push_back(node.id);
    }
    std::ranges::reverse(found);
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    CaseEditor edit(current.content());
    for (const Site& site : chosen) {
      edit.replaceUses(site.node, Arg::value(site.variant));
      edit.erase(site.node);
    }
    return std::move(edit).finish();
  }

 private:
  Kind kind_;
};

}  // namespace

Reductions mergeValues() {
  return {passOf<MergeValues, MergeValues::kCallIntoFirst>(),
          passOf<MergeValues, MergeValues::kCallIntoNearest>(),
          passOf<MergeValues, MergeValues::kInputs>()};
}

}  // namespace pith::minifier

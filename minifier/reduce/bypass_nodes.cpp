#include <algorithm>

#include "core/ir/editor.h"
#include "minifier/reduce/reduction.h"

namespace pith {
namespace {

// Unlike a cut, this leaves the producer and the users connected, so a failure that needs them
// fused can survive.
class BypassNodes final : public Reduction {
 public:
  std::string_view name() const override { return "bypass-nodes"; }
  bool keepsValues() const override { return false; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node& node : current.graph().nodes()) {
      const Type result = node.isCall() ? current.typeOf(node.id) : Type();
      if (!result.isTensor()) continue;
      const std::vector<NodeId> operands = node.operands();
      for (int i = 0; i < std::ssize(operands); ++i) {
        const Type operand = current.typeOf(operands[i]);
        if (operand.isTensor() && operand.tensor().dtype == result.tensor().dtype &&
            operand.tensor().sizes == result.tensor().sizes &&
            std::ranges::find(operands, operands[i]) == operands.begin() + i)
          found.push_back({node.id, i});
      }
    }
    std::ranges::reverse(found);
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    CaseEditor edit(current.content());
    for (const Site& site : chosen) {
      edit.replaceUses(site.node,
                       Arg::value(current.graph().node(site.node).operands()[site.variant]));
      edit.erase(site.node);
    }
    return std::move(edit).finish();
  }
};

}  // namespace

const Reduction& bypassNodes() {
  static const BypassNodes pass;
  return pass;
}

}  // namespace pith

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/ir/editor.h"
#include "minifier/graphs/input_data.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// For each call, from the end, its distinct tensor operands whose elements are like the result's,
// or else unlike them. The variant is the operand's id.
std::vector<Site> operandSites(Subject& current, bool areAlike) {
  std::vector<Site> found;
  for (const Node& node : current.graph().nodes()) {
    const Type result = node.isCall() ? current.typeOf(node.id) : Type();
    if (!result.isTensor()) continue;
    // An item stands for the call that made the tuple.
    const std::vector<NodeId> direct = node.operands();
    const Node& call = node.isGetItem() && !direct.empty() && current.typeOf(direct[0]).isList()
                           ? current.graph().node(direct[0])
                           : node;
    std::set<NodeId> seen;
    for (const NodeId operand : call.operands()) {
      const Type type = current.typeOf(operand);
      if (type.isTensor() && haveSameElements(type, result) == areAlike &&
          seen.insert(operand).second)
        found.push_back({node.id, operand});
    }
  }
  std::ranges::reverse(found);
  return found;
}

void bypass(CaseEditor& edit, const Site& site) {
  edit.replaceUses(site.node, Arg::value(site.variant));
  edit.erase(site.node);
}

// Unlike a cut, this leaves the producer and the users connected, so a failure that needs them
// fused can survive.
class BypassNodes final : public Reduction {
 public:
  std::string_view name() const override { return "bypass-nodes"; }
  bool rewires() const override { return true; }

  std::vector<Site> sites(Subject& current) const override { return operandSites(current, true); }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    CaseEditor edit(current.content());
    for (const Site& site : chosen) bypass(edit, site);
    return std::move(edit).finish();
  }

  std::optional<Need> need(Subject& current, const Site& site, const Case&) const override {
    return Need{mention(current.graph().node(site.node)), "without it"};
  }
};

class BypassReshapes final : public Reduction {
 public:
  std::string_view name() const override { return "bypass-reshapes"; }
  bool rewires() const override { return true; }
  bool combinesSites() const override { return false; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Site& site : operandSites(current, false)) {
      found.push_back({site.node, site.variant, kRefitsNothing});
      found.push_back({site.node, site.variant, kRefitsUsers});
      // Refitting an input alone would only be a cut.
      if (current.graph().node(site.variant).isCall())
        found.push_back({site.node, site.variant, kRefitsProducers});
    }
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    const Site& site = chosen[0];
    CaseEditor edit(current.content());
    if (site.option == kRefitsUsers) refit(current, edit, site.node, site.variant, site.node);
    if (site.option == kRefitsProducers) refit(current, edit, site.variant, site.node, site.node);
    bypass(edit, site);
    return std::move(edit).finish();
  }

 private:
  enum Option : uint8_t { kRefitsNothing, kRefitsUsers, kRefitsProducers };

  // Gives the type of `model` to all that is joined to `start` through values of one shape. Only
  // inputs and lists of sizes can be changed, so the shape rules have the last word.
  static void refit(Subject& current, CaseEditor& edit, NodeId start, NodeId model,
                    NodeId bypassed) {
    const Graph& graph = current.graph();
    const TensorType from = current.typeOf(start).tensor();
    const TensorType to = current.typeOf(model).tensor();
    const std::vector<std::vector<NodeId>> users = graph.users();
    std::set<NodeId> seen = {start, model};
    for (std::vector<NodeId> open = {start}; !open.empty();) {
      Node node = graph.node(open.back());
      open.pop_back();
      const Type type = current.typeOf(node.id);
      if (!type.isTensor()) continue;
      const bool isAlike = type.tensor().sizes == from.sizes;
      if (node.input) {
        const bool keepsSizes = !isAlike && broadcastsTo(type.tensor().sizes, to.sizes);
        edit.turnIntoInput(
            node.id,
            tiled(*node.input, type.tensor().dtype == from.dtype ? to.dtype : type.tensor().dtype,
                  hints(keepsSizes ? type.tensor().sizes : to.sizes)));
      }
      if (!isAlike) continue;
      std::vector<NodeId> neighbours = users[node.id];
      if (node.isCall() && node.id != bypassed) {
        std::ranges::copy(node.operands(), std::back_inserter(neighbours));
        std::ranges::replace(node.args, Arg::integers(hints(from.sizes)),
                             Arg::integers(hints(to.sizes)));
        edit.replace(node);
      }
      for (const NodeId neighbour : neighbours)
        if (seen.insert(neighbour).second) open.push_back(neighbour);
    }
  }
};

}  // namespace

Reductions bypassNodes() { return {passOf<BypassNodes>()}; }
Reductions bypassReshapes() { return {passOf<BypassReshapes>()}; }

}  // namespace pith::minifier

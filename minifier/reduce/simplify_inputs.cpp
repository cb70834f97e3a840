#include <algorithm>

#include "core/ir/editor.h"
#include "minifier/reduce/input_data.h"
#include "minifier/reduce/reduction.h"

namespace pith {
namespace {

bool isTensorInput(const Node& node) {
  return node.kind == NodeKind::Input && node.input->type.isTensor();
}

// Uses an earlier input in the place of a later one of the same dtype and sizes.
class MergeInputs final : public Reduction {
 public:
  std::string_view name() const override { return "merge-inputs"; }
  bool keepsValues() const override { return false; }

  std::vector<Site> sites(Subject& current) const override {
    std::map<std::string, NodeId> first;
    std::vector<Site> found;
    for (const Node& node : current.graph().nodes()) {
      if (!isTensorInput(node)) continue;
      const TensorType type = current.typeOf(node.id).tensor();
      const NodeId earlier =
          first.emplace(TensorType{type.dtype, type.sizes}.text(), node.id).first->second;
      if (earlier != node.id) found.push_back({node.id, earlier});
    }
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    CaseEditor edit(current.content());
    for (const Site& site : chosen) edit.replaceUses(site.node, Arg::value(site.variant));
    return std::move(edit).finish();
  }
};

// Makes an input contiguous, with no offset and alone in a storage of its own size.
class PlainLayouts final : public Reduction {
 public:
  std::string_view name() const override { return "plain-layouts"; }
  bool keepsValues() const override { return false; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const NodeId node : oddlyLaidOut(current.graph())) found.push_back({node});
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    CaseEditor edit(current.content());
    for (const Site& site : chosen) {
      const Input& old = *current.graph().node(site.node).input;
      edit.turnIntoInput(site.node, withTensor(old, tensorOf(old).copyAs(old.type.tensor().dtype)));
    }
    return std::move(edit).finish();
  }
};

}  // namespace

std::vector<NodeId> oddlyLaidOut(const Graph& graph) {
  std::map<const StorageSpec*, int> sharers;
  for (const Node* source : graph.sources()) ++sharers[source->input->storage.get()];
  std::vector<NodeId> found;
  for (const Node& node : graph.nodes()) {
    if (!isTensorInput(node)) continue;
    const TensorType& type = node.input->type.tensor();
    if (hints(type.strides) != contiguousStrides(hints(type.sizes)) ||
        sharers[node.input->storage.get()] > 1 ||
        node.input->storage->bytes.hint() != type.count().hint() * byteWidth(type.dtype))
      found.push_back(node.id);
  }
  return found;
}

const Reduction& mergeInputs() {
  static const MergeInputs pass;
  return pass;
}

const Reduction& plainLayouts() {
  static const PlainLayouts pass;
  return pass;
}

}  // namespace pith

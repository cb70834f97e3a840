#include "core/ir/case.h"

#include <algorithm>
#include <functional>
#include <unordered_set>

namespace pith::inline core {

Case Case::with(Graph graph) const {
  Case changed(std::move(graph), context_);
  for (const CallInputs& call : laterCalls_) {
    CallInputs& kept = changed.laterCalls_.emplace_back();
    for (const Node& node : changed.graph().nodes())
      if (node.kind == NodeKind::Input && call.contains(node.name))
        kept.emplace(node.name, call.at(node.name));
  }
  return changed;
}

Case Case::withLaterCalls(std::vector<CallInputs> calls) const {
  Case changed;
  changed.graph_ = graph_;
  changed.context_ = context_;
  changed.laterCalls_ = std::move(calls);
  return changed;
}

Case Case::with(Context context) const {
  Case changed = *this;
  changed.context_ = std::move(context);
  return changed;
}

std::vector<std::shared_ptr<const StorageSpec>> Case::storages() const {
  std::vector<std::shared_ptr<const StorageSpec>> found;
  std::unordered_set<const StorageSpec*> seen;
  const auto add = [&](const Input& input) {
    if (input.storage && seen.insert(input.storage.get()).second) found.push_back(input.storage);
  };
  graph_->visitNested([&](const Node& node) {
    if (node.input) add(*node.input);
  });
  for (const CallInputs& call : laterCalls_)
    for (const auto& [name, input] : call) add(input);
  return found;
}

int64_t Case::inputBytes() const {
  Expr bytes = 0;
  for (const auto& storage : storages()) bytes = bytes + storage->bytes.hint();
  return bytes.hint();
}

std::map<std::string, int64_t> Case::symbols() const {
  std::map<std::string, int64_t> found;
  for (const Node* source : graph_->sources()) found.merge(symbolsOf(*source->input));
  return found;
}

std::map<std::string, int64_t> symbolsOf(const Input& input) {
  std::map<std::string, int64_t> found;
  const auto collect = [&](const Expr& expr) {
    expr.forEachLeaf([&](const Atom& symbol) { found[symbol.text] = symbol.hint; });
  };
  const std::function<void(const Type&)> collectIntegers = [&](const Type& type) {
    if (type.isInteger()) collect(type.integer());
    if (type.isList()) std::ranges::for_each(type.items(), collectIntegers);
  };
  collectIntegers(input.type);
  if (!input.type.isTensor()) return found;
  const TensorType& type = input.type.tensor();
  std::ranges::for_each(type.sizes, collect);
  std::ranges::for_each(type.strides, collect);
  collect(type.offset);
  collect(input.storage->bytes);
  return found;
}

}  // namespace pith::inline core

#include "core/ir/case.h"

#include <algorithm>
#include <functional>
#include <unordered_set>

namespace pith {

Case Case::with(Context context) const {
  Case changed = *this;
  changed.context_ = std::move(context);
  return changed;
}

std::vector<std::shared_ptr<const StorageSpec>> Case::storages() const {
  std::vector<std::shared_ptr<const StorageSpec>> found;
  std::unordered_set<const StorageSpec*> seen;
  graph_->visitNested([&](const Node& node) {
    if (node.input && node.input->storage && seen.insert(node.input->storage.get()).second)
      found.push_back(node.input->storage);
  });
  return found;
}

int64_t Case::inputBytes() const {
  Expr bytes = 0;
  for (const auto& storage : storages()) bytes = bytes + storage->bytes.hint();
  return bytes.hint();
}

std::map<std::string, int64_t> Case::symbols() const {
  std::map<std::string, int64_t> found;
  const auto collect = [&](const Expr& expr) {
    expr.forEachLeaf([&](const Atom& symbol) { found[symbol.text] = symbol.hint; });
  };
  const std::function<void(const Type&)> collectIntegers = [&](const Type& type) {
    if (type.isInteger()) collect(type.integer());
    if (type.isList()) std::ranges::for_each(type.items(), collectIntegers);
  };
  for (const Node* source : graph_->sources()) {
    const Type& type = source->input->type;
    collectIntegers(type);
    if (!type.isTensor()) continue;
    for (const Expr& size : type.tensor().sizes) collect(size);
    for (const Expr& stride : type.tensor().strides) collect(stride);
    collect(type.tensor().offset);
    collect(source->input->storage->bytes);
  }
  return found;
}

}  // namespace pith

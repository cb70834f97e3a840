#include "core/ir/arg.h"

namespace pith::inline core {

Arg Arg::value(NodeId node) {
  Arg arg(Kind::Value, "");
  arg.node_ = node;
  return arg;
}

Arg Arg::container(Kind kind, std::vector<Arg> items) {
  Arg arg(kind, "");
  arg.items_ = std::move(items);
  return arg;
}

Arg Arg::integers(const std::vector<int64_t>& values) {
  std::vector<Arg> items;
  for (const int64_t value : values) items.emplace_back(Scalar(value));
  return list(std::move(items));
}

Arg Arg::subgraph(std::string name, std::shared_ptr<const Graph> body) {
  Arg arg(Kind::Subgraph, std::move(name));
  arg.body_ = std::move(body);
  return arg;
}

void Arg::visit(const std::function<void(const Arg&)>& visitor) const {
  visitor(*this);
  for (const Arg& item : items_) item.visit(visitor);
}

Arg Arg::mapLeaves(const std::function<Arg(const Arg&)>& replacement) const {
  if (items_.empty()) return replacement(*this);
  std::vector<Arg> items;
  items.reserve(items_.size());
  for (const Arg& item : items_) items.push_back(item.mapLeaves(replacement));
  return container(kind_, std::move(items));
}

}  // namespace pith::inline core

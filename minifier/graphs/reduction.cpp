#include "minifier/graphs/reduction.h"

#include <map>

#include "core/ir/editor.h"

namespace pith::minifier {

Case withCallsEdited(const Case& subject, std::span<const Site> sites,
                     const std::function<void(Node&, const Site&)>& change) {
  std::map<NodeId, Node> calls;
  for (const Site& site : sites)
    change(calls.try_emplace(site.node, subject.graph().node(site.node)).first->second, site);
  CaseEditor edit(subject);
  for (auto& [id, call] : calls) edit.replace(std::move(call));
  return std::move(edit).finish();
}

}  // namespace pith::minifier

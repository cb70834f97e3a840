#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/ir/editor.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

class DropOutputs final : public Reduction {
 public:
  std::string_view name() const override { return "drop-outputs"; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (int position = static_cast<int>(current.graph().outputs().size()); position-- > 0;)
      found.push_back({.variant = position});
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    std::set<int> dropped;
    for (const Site& site : chosen) dropped.insert(site.variant);
    std::vector<Arg> kept;
    int position = 0;
    for (const Arg& output : current.graph().outputs())
      if (!dropped.contains(position++)) kept.push_back(output);
    CaseEditor edit(current.content());
    edit.setOutputs(std::move(kept));
    return std::move(edit).finish();
  }
};

class ExposeValues final : public Reduction {
 public:
  std::string_view name() const override { return "expose-values"; }

  std::vector<Site> sites(Subject& current) const override {
    std::set<NodeId> returned;
    for (const Arg& output : current.graph().outputs())
      if (output.isValue()) returned.insert(output.node());
    std::vector<Site> found;
    for (const Node& node : current.graph().nodes())
      if (node.isCall() && !returned.contains(node.id) && current.typeOf(node.id).isTensor())
        found.push_back({node.id});
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    std::vector<Arg> outputs = current.graph().outputs();
    for (const Site& site : chosen) outputs.push_back(Arg::value(site.node));
    CaseEditor edit(current.content());
    edit.setOutputs(std::move(outputs));
    return std::move(edit).finish();
  }

  std::optional<Need> need(Subject& current, const Site& site, const Case&) const override {
    return Need{"some values to stay inside the graph",
                fmt::format("when `{}` is returned too", current.graph().node(site.node).name)};
  }
};

}  // namespace

Reductions dropOutputs() { return {passOf<DropOutputs>()}; }
Reductions exposeValues() { return {passOf<ExposeValues>()}; }

}  // namespace pith::minifier

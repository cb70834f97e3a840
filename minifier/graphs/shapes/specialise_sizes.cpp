#include <fmt/format.h>

#include <set>

#include "core/ir/variants.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// Symbolic tracing makes every size of a tensor a symbol, so only turning it off fixes those.
class StaticShapes final : public Reduction {
 public:
  std::string_view name() const override { return "specialise-sizes"; }

  std::vector<Site> sites(Subject& current) const override {
    const Case& subject = current.content();
    return std::vector<Site>(
        subject.symbols().empty() && subject.context().tracingMode == "real" ? 0 : 1);
  }

  std::optional<Case> apply(Subject& current, std::span<const Site>) const override {
    return withStaticSizes(current.content());
  }

  std::optional<Need> need(Subject& current, const Site&, const Case&) const override {
    if (current.content().context().tracingMode == "fake")
      return Need{"tracing on fake tensors", "on real ones"};
    return Need{"dynamic shapes", "with static ones"};
  }
};

class LiteralNumbers final : public Reduction {
 public:
  std::string_view name() const override { return "specialise-sizes"; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node* source : current.graph().sources())
      if (source->input->type.isInteger() || source->input->type.isLiteral(Arg::Kind::Number))
        found.push_back({source->id});
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    std::set<std::string> symbols;
    std::set<NodeId> literals;
    for (const Site& site : chosen) {
      literals.insert(site.node);
      const Type& type = current.graph().node(site.node).input->type;
      const Atom* atom = type.isInteger() ? type.integer().asAtom() : nullptr;
      if (atom && atom->isLeaf()) symbols.insert(atom->text);
    }
    return specialised(current.content(), symbols, literals);
  }

  std::optional<Need> need(Subject& current, const Site& site, const Case&) const override {
    return Need{fmt::format("`{}` to be an input", current.graph().node(site.node).name),
                "as a constant"};
  }
};

}  // namespace

Reductions specialiseSizes() { return {passOf<StaticShapes>(), passOf<LiteralNumbers>()}; }

}  // namespace pith::minifier

#include <fmt/format.h>

#include "core/ir/editor.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// Something in a case's context, with the way to do without it.
struct Extra {
  std::string mention;
  std::function<void(Context&)> drop;
};

std::vector<Extra> extrasOf(const Context& context) {
  std::vector<Extra> extras;
  for (const auto& setting : context.settings)
    extras.push_back({fmt::format("the setting `{}`", setting.first),
                      [name = setting.first](Context& it) { it.settings.erase(name); }});
  for (const auto& variable : context.environment)
    extras.push_back({fmt::format("the variable `{}`", variable.first),
                      [name = variable.first](Context& it) { it.environment.erase(name); }});
  if (context.autocast) extras.push_back({"autocast", [](Context& it) { it.autocast = false; }});
  if (context.gradEnabled)
    extras.push_back({"grad mode", [](Context& it) { it.gradEnabled = false; }});
  return extras;
}

// A site's variant is a position among the extras.
class DropExtras final : public Reduction {
 public:
  std::string_view name() const override { return "drop-settings"; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found(extrasOf(current.content().context()).size());
    for (int position = 0; position < std::ssize(found); ++position)
      found[position].variant = position;
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    Context context = current.content().context();
    const std::vector<Extra> extras = extrasOf(context);
    for (const Site& site : chosen) extras[site.variant].drop(context);
    return current.content().with(context);
  }

  std::optional<Need> need(Subject& current, const Site& site, const Case&) const override {
    return Need{extrasOf(current.content().context())[site.variant].mention, "without it"};
  }
};

class DropGradients final : public Reduction {
 public:
  std::string_view name() const override { return "drop-settings"; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node* source : current.graph().sources())
      if (source->input->requiresGrad) found.push_back({source->id});
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    CaseEditor edit(current.content());
    for (const Site& site : chosen) {
      Node node = current.graph().node(site.node);
      node.input = std::make_shared<Input>(Input{node.input->type, node.input->storage});
      edit.replace(std::move(node));
    }
    return std::move(edit).finish();
  }

  std::optional<Need> need(Subject& current, const Site& site, const Case&) const override {
    return Need{fmt::format("the gradient of `{}`", current.graph().node(site.node).name),
                "without it"};
  }
};

}  // namespace

Reductions dropSettings() { return {passOf<DropExtras>(), passOf<DropGradients>()}; }

}  // namespace pith::minifier

#include <set>

#include "minifier/reduce/reduction.h"

namespace pith {
namespace {

// A site is a position among the settings, and then the variables.
class DropSettings final : public Reduction {
 public:
  std::string_view name() const override { return "drop-settings"; }

  std::vector<Site> sites(Subject& current) const override {
    const Context& context = current.content().context();
    std::vector<Site> found(context.settings.size() + context.environment.size());
    for (size_t position = 0; position < found.size(); ++position)
      found[position].variant = static_cast<int>(position);
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    std::set<int> dropped;
    for (const Site& site : chosen) dropped.insert(site.variant);
    Context context = current.content().context();
    int position = 0;
    const auto isDropped = [&](const auto&) { return dropped.contains(position++); };
    std::erase_if(context.settings, isDropped);
    std::erase_if(context.environment, isDropped);
    return current.content().with(context);
  }
};

}  // namespace

const Reduction& dropSettings() {
  static const DropSettings pass;
  return pass;
}

}  // namespace pith

#include <fmt/format.h>

#include <map>

#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"
#include "minifier/graphs/shapes/cropping.h"
#include "minifier/graphs/shapes/size_system.h"

namespace pith::minifier {
namespace {

// A site's variant is an unknown of the case's size system.
class ShrinkShapes final : public Reduction {
 public:
  // A positive step is the size to try. With -n, one nth of each size goes, and at least 1.
  explicit ShrinkShapes(int step, Corner corner = Corner::First) : step_(step), corner_(corner) {}

  std::string_view name() const override { return "shrink-shapes"; }

  std::vector<Site> sites(Subject& current) const override {
    const SizeSystem& system = current.sizes();
    std::vector<Site> found;
    for (int unknown = 0; unknown < std::ssize(system.values()); ++unknown)
      if (system.isFree(unknown) && targetFor(system.values()[unknown]) < system.values()[unknown])
        found.push_back({.variant = unknown});
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    const SizeSystem& system = current.sizes();
    // One at a time, since setting one size may already have settled another.
    std::map<int, int64_t> targets;
    std::optional<SizeSystem::Values> values;
    for (const Site& site : chosen) {
      const int64_t old = system.values()[site.variant];
      if (values && (*values)[site.variant] != old) continue;
      targets[site.variant] = targetFor(old);
      if (auto solved = system.solve(targets);
          solved && !(current.keepsStructure() && system.flattensAnInput(*solved))) {
        values = std::move(solved);
      } else {
        targets.erase(site.variant);
      }
    }
    if (!values) return std::nullopt;
    return withCroppedData(current.content(), system.graphAt(*values), corner_);
  }

  // Only where the edit changes one length of an input, can that length be blamed.
  std::optional<Need> need(Subject& current, const Site& site, const Case& edited) const override {
    const int64_t length = current.sizes().values()[site.variant];
    std::optional<Need> found;
    for (const Node* source : edited.graph().sources()) {
      if (!isTensorInput(*source)) continue;
      const Shape before = hints(current.typeOf(source->id).tensor().sizes);
      const Shape after = hints(source->input->type.tensor().sizes);
      for (size_t axis = 0; axis < before.size(); ++axis) {
        if (before[axis] == after[axis]) continue;
        if (before[axis] != length || after[axis] != targetFor(length)) return std::nullopt;
        if (found) continue;
        found = {
            fmt::format("a length of {} or more on axis {} of {}", length, axis, mention(*source)),
            fmt::format("at {}", after[axis])};
      }
    }
    return found;
  }

 private:
  int64_t targetFor(int64_t size) const {
    return step_ > 0 ? step_ : size - std::max<int64_t>(size / -step_, 1);
  }

  int step_;
  Corner corner_;
};

}  // namespace

Reductions shrinkShapes() {
  // 1 broadcasts and takes other code paths, so 2 comes first. Halving towards either corner homes
  // in on the data that a failure needs. 9 and 17 keep a vector and a tail.
  return {passOf<ShrinkShapes, 2>(),
          passOf<ShrinkShapes, 1>(),
          passOf<ShrinkShapes, 3>(),
          passOf<ShrinkShapes, 9>(),
          passOf<ShrinkShapes, 17>(),
          passOf<ShrinkShapes, -2>(),
          passOf<ShrinkShapes, -2, Corner::Last>(),
          passOf<ShrinkShapes, 8>(),
          passOf<ShrinkShapes, 16>(),
          passOf<ShrinkShapes, -4>(),
          passOf<ShrinkShapes, -16>(),
          passOf<ShrinkShapes, INT32_MIN + 1>()};
}

}  // namespace pith::minifier

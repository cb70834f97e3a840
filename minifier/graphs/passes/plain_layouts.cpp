#include <fmt/format.h>

#include "core/ir/editor.h"
#include "minifier/graphs/case_size.h"
#include "minifier/graphs/input_data.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

class PlainLayouts final : public Reduction {
 public:
  // Each step keeps more of the layout than the one before it.
  enum Step : uint8_t { kContiguous, kDense, kOwnStorage, kOnlyAsInput };

  explicit PlainLayouts(Step step) : step_(step) {}

  std::string_view name() const override { return "plain-layouts"; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const auto& [id, oddity] : layoutOddities(current.graph()))
      if (oddity > 0) found.push_back({id});
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    CaseEditor edit(current.content());
    for (const Site& site : chosen) {
      const Input& old = *current.graph().node(site.node).input;
      edit.turnIntoInput(site.node,
                         step_ == kOnlyAsInput ? old : relaid(old, plainer(old.type.tensor())));
    }
    return std::move(edit).finish();
  }

  std::optional<Need> need(Subject& current, const Site& site, const Case&) const override {
    const Node& node = current.graph().node(site.node);
    if (step_ != kContiguous) return std::nullopt;
    if (node.kind == NodeKind::Attribute)
      return Need{mention(node) + " to be a constant", "as a contiguous input"};
    const TensorType& type = node.input->type.tensor();
    if (!type.isContiguous())
      return Need{fmt::format("the strides {} of {}", listText(type.strides), mention(node)),
                  "when contiguous"};
    return Need{fmt::format("the place of {} in its storage", mention(node)),
                "with a storage of its own"};
  }

 private:
  TensorType plainer(const TensorType& old) const {
    if (step_ == kContiguous) return {old.dtype, old.sizes};
    return {old.dtype, old.sizes,
            step_ == kDense ? stridesInOrder(old.sizes, old.axisOrder()) : old.strides};
  }

  Step step_;
};

}  // namespace

Reductions plainLayouts() {
  return {passOf<PlainLayouts, PlainLayouts::kContiguous>(),
          passOf<PlainLayouts, PlainLayouts::kDense>(),
          passOf<PlainLayouts, PlainLayouts::kOwnStorage>(),
          passOf<PlainLayouts, PlainLayouts::kOnlyAsInput>()};
}

}  // namespace pith::minifier

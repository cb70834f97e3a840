#include <fmt/core.h>

#include <algorithm>

#include "core/ir/editor.h"
#include "minifier/graphs/case_size.h"
#include "minifier/graphs/input_data.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// A site is a dtype, wherever it occurs: changing it in one place alone is seldom valid.
class PlainDtypes final : public Reduction {
 public:
  std::string_view name() const override { return "plain-dtypes"; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    const auto add = [&](DType dtype) {
      const int variant = static_cast<int>(dtype);
      if (plainDtype(dtype) != dtype && std::ranges::count(found, variant, &Site::variant) == 0)
        found.push_back({.variant = variant});
    };
    current.graph().visitNested([&](const Node& node) {
      if (isTensorInput(node)) add(node.input->type.tensor().dtype);
      node.visitArgs([&](const Arg& arg) {
        if (arg.kind() == Arg::Kind::DType) add(arg.dtype());
      });
    });
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    const auto isChosen = [&](DType dtype) {
      return std::ranges::count(chosen, static_cast<int>(dtype), &Site::variant) > 0;
    };
    return current.content().with(mapNodes(current.graph(), [&](Node node) {
      if (isTensorInput(node) && isChosen(node.input->type.tensor().dtype)) {
        TensorType type = node.input->type.tensor();
        type.dtype = plainDtype(type.dtype);
        node.input = std::make_shared<Input>(relaid(*node.input, type));
      }
      return node.mapLeaves([&](const Arg& leaf) {
        return leaf.kind() == Arg::Kind::DType && isChosen(leaf.dtype()) ? plainDtype(leaf.dtype())
                                                                         : leaf;
      });
    }));
  }

  std::optional<Need> need(Subject&, const Site& site, const Case&) const override {
    const auto dtype = static_cast<DType>(site.variant);
    return Need{std::string(torchName(dtype)), fmt::format("in {}", torchName(plainDtype(dtype)))};
  }
};

}  // namespace

Reductions plainDtypes() { return {passOf<PlainDtypes>()}; }

}  // namespace pith::minifier

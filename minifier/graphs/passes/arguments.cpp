#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/formats/pith/text.h"
#include "core/ir/editor.h"
#include "minifier/graphs/case_size.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// In these passes a site's variant is a position among a call's arguments and then its keywords.

Arg& argumentAt(Node& call, int position) {
  return position < std::ssize(call.args) ? call.args[position]
                                          : call.keywords[position - call.args.size()].value;
}

// `optionsAt` says how many sites an argument has. Later ones come first, so that removing one
// leaves the positions of the others alone.
std::vector<Site> argumentSites(
    const Graph& graph,
    const std::function<int(const Node&, int, const Arg&, const Parameter*)>& optionsAt) {
  std::vector<Site> found;
  for (Node node : graph.nodes()) {
    if (!node.isCall() || node.isGetItem() || !subgraphPositions(node).empty()) continue;
    int position = 0;
    forEachArgument(node, [&](const Arg& arg, const Parameter* parameter) {
      const int options = optionsAt(node, position, arg, parameter);
      for (int option = 0; option < options; ++option) found.push_back({node.id, position, option});
      ++position;
    });
  }
  std::ranges::reverse(found);
  return found;
}

// A site's option is a position in a list.
class DropOperands final : public Reduction {
 public:
  std::string_view name() const override { return "drop-operands"; }
  bool rewires() const override { return true; }

  std::vector<Site> sites(Subject& current) const override {
    return argumentSites(
        current.graph(), [&](const Node&, int, const Arg& arg, const Parameter* parameter) {
          if (arg.isValue()) return parameter && parameter->type == "Tensor?" ? 1 : 0;
          const bool hasTensors =
              arg.isSequence() && std::ranges::any_of(arg.items(), [&](const Arg& item) {
                return item.isValue() && current.typeOf(item.node()).isTensor();
              });
          return hasTensors && arg.items().size() > 1 ? static_cast<int>(arg.items().size()) : 0;
        });
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    return withCallsEdited(current.content(), chosen, [](Node& call, const Site& site) {
      Arg& arg = argumentAt(call, site.variant);
      std::vector<Arg> items = arg.items();
      if (items.size() > 1) items.erase(items.begin() + site.option);
      arg = arg.isValue() ? Arg() : Arg::container(arg.kind(), std::move(items));
    });
  }
};

class DropOptionalArguments final : public Reduction {
 public:
  std::string_view name() const override { return "plain-arguments"; }

  std::vector<Site> sites(Subject& current) const override {
    return argumentSites(current.graph(), [](const Node& call, int position, const Arg&,
                                             const Parameter* parameter) {
      const bool isKeyword = position >= std::ssize(call.args);
      return (parameter ? parameter->fallback.has_value() : isKeyword) ? 1 : 0;
    });
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    return withCallsEdited(current.content(), chosen, [&](Node& call, const Site& site) {
      const int64_t positionals = std::ssize(current.graph().node(site.node).args);
      if (site.variant >= positionals) {
        call.keywords.erase(call.keywords.begin() + (site.variant - positionals));
      } else {
        call.args.resize(site.variant);
      }
    });
  }
};

class PlainNumbers final : public Reduction {
 public:
  explicit PlainNumbers(int target) : target_(target) {}

  std::string_view name() const override { return "plain-arguments"; }

  std::vector<Site> sites(Subject& current) const override {
    return argumentSites(current.graph(), [&](const Node&, int, const Arg& arg,
                                              const Parameter* parameter) {
      if (arg.kind() != Arg::Kind::Number || numberOddity(arg.number()) <= numberOddity(target_))
        return 0;
      // Other integers are axes and sizes.
      const bool isOperand =
          parameter && (parameter->type.starts_with("Scalar") || parameter->type == "Tensor");
      return isOperand || !arg.number().isExact() ? 1 : 0;
    });
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    return withCallsEdited(current.content(), chosen, [&](Node& call, const Site& site) {
      Arg& arg = argumentAt(call, site.variant);
      arg = arg.isInteger() ? Scalar(target_) : Scalar(static_cast<double>(target_));
    });
  }

  std::optional<Need> need(Subject& current, const Site& site, const Case&) const override {
    Node call = current.graph().node(site.node);
    return Need{fmt::format("the argument {} in `{}`",
                            printArg(current.graph(), argumentAt(call, site.variant)), call.name),
                fmt::format("with {}", target_)};
  }

 private:
  int target_;
};

}  // namespace

Reductions dropOperands() { return {passOf<DropOperands>()}; }

Reductions plainArguments() {
  return {passOf<DropOptionalArguments>(), passOf<PlainNumbers, 1>(), passOf<PlainNumbers, 2>()};
}

}  // namespace pith::minifier

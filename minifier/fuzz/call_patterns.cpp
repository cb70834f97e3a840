#include "minifier/fuzz/call_patterns.h"

#include <algorithm>

#include "core/ops/schema/schema.h"
#include "core/samples/op_samples.h"
#include "minifier/graphs/shapes/size_system.h"

namespace pith::minifier {
namespace {

// Each kind is as likely as another.
const std::vector<std::vector<std::string_view>> kCommonKinds = {
    {"exp", "relu", "neg", "tanh", "cos", "sigmoid"},
    {"add", "sub", "mul", "div", "where"},
    {"sum", "sum", "amax", "mean", "var_mean", "_softmax"},
    {"permute", "slice", "view", "expand", "select", "cat"},
    {"mm", "bmm", "index", "index_put", "copy_", "add_", "convert_element_type", "clone"},
};
constexpr double kCommonShare = 0.6;
// Small, and around the widths of vectors.
constexpr int64_t kOddSizes[] = {1, 2, 2, 3, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 33, 64};

using Patterns = std::map<std::string, std::vector<Graph>, std::less<>>;

// By the op's name without its overload.
const Patterns& patterns() {
  static const Patterns all = [] {
    Patterns found;
    for (const Sample& sample : opSamples()) {
      const Graph& graph = sample.content.graph();
      const Node& call = callOf(graph);
      const bool isTensorOp = call.target.starts_with("aten.") ||
                              call.target.starts_with("prims.") ||
                              call.target == "higher_order.cond";
      // Complex samples would crowd out the real ones, and few compilers take them.
      const bool isReal = std::ranges::none_of(graph.sources(), [](const Node* source) {
        return isComplex(source->input->type.tensor().dtype);
      });
      if (isTensorOp && isReal && sample.isDetermined && !graph.outputs().empty())
        found[std::string(baseName(call.target))].push_back(graph);
    }
    return found;
  }();
  return all;
}

}  // namespace

const Node& callOf(const Graph& pattern) {
  return *std::ranges::find_if(pattern.nodes(), &Node::isCall);
}

const Graph& drawPattern(Draws& draws) {
  if (!draws.chance(kCommonShare)) return draws.oneOf(draws.oneOf(patterns()).second);
  return draws.oneOf(patterns().at(std::string(draws.oneOf(draws.oneOf(kCommonKinds)))));
}

Graph resized(const Graph& pattern, const std::vector<int64_t>& wanted, Draws& draws) {
  const SizeSystem system{Case(pattern)};
  std::map<int, int64_t> chosen;
  for (int unknown = 0; unknown < std::ssize(system.values()); ++unknown) {
    if (system.isFree(unknown) && draws.chance(0.6))
      chosen[unknown] =
          !wanted.empty() && draws.chance(0.5) ? draws.oneOf(wanted) : draws.oneOf(kOddSizes);
  }
  for (; !chosen.empty(); chosen.erase(std::next(chosen.begin(), draws.below(std::ssize(chosen)))))
    if (const auto values = system.solve(chosen)) return system.graphAt(*values);
  return pattern;
}

}  // namespace pith::minifier

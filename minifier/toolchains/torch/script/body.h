#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/common/node_list.h"
#include "core/ir/graph.h"

namespace pith::minifier::script {

// How a function reaches what its module holds, and how it is laid out.
struct BodyStyle {
  std::function<std::string(const Node&)> attribute;
  std::function<std::string(const std::string& path)> layer;
  std::function<std::string(const Arg&)> subgraph;
  std::vector<std::string> globals;  // Names that no local may hide.
  std::string indent;
  bool freesValues = false;  // As FX does, so that a large graph fits in memory.
  bool returnsSequence = false;
};

struct Body {
  std::vector<std::string> parameters;
  std::string statements;
};

Body writeBody(const Graph& graph, const BodyStyle& style);

// A pool that never gives a keyword, or a name that written code relies on.
NamePool pythonNames();
// `root.a.b`, with `getattr` for a part such as `0` or `from`.
std::string dottedText(std::string root, std::string_view path);

}  // namespace pith::minifier::script

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/ir/graph.h"
#include "core/ir/name_table.h"

namespace pith::inline core {

// Hands out identifiers that are all different.
class NamePool {
 public:
  // `wanted` if it is free and an identifier; else something close to it.
  std::string claim(std::string_view wanted);
  void reserve(std::string_view name) { nextSuffix_.insert(name, 1); }
  void expect(size_t count) { nextSuffix_.reserve(count); }

 private:
  NameTable<int, std::string> nextSuffix_;
};

// A graph while a reader builds it.
class NodeList {
 public:
  // Makes room for so many nodes.
  void expect(size_t count);
  // Gives the node the next id, and a name that is valid and its own. Returns its value.
  Arg add(Node node);
  const std::vector<Node>& nodes() const { return nodes_; }
  // The calls that nothing uses: the outputs of a graph whose `return` was lost.
  Arg looseEnds() const;
  // Moves the inputs to the front, since some are found only where they are used.
  Graph finish(const Arg& result) &&;

 private:
  std::vector<Node> nodes_;
  NamePool names_;
};

// Throws InputError if subgraphs nest too deeply, or are reused so often that a walk over the graph
// would take too long.
void requireModestSubgraphs(const Graph& graph, const std::string& file);

}  // namespace pith::inline core

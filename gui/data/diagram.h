#pragma once

// A graph as a flat list of boxes, with its subgraphs folded or open.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "gui/data/case_record.h"

namespace pith::gui {

struct DiagramNode {
  enum class Kind : uint8_t { Source, Call, Output };

  Kind kind = Kind::Call;
  std::string path;  // Its name, after those of the call and the subgraph that it is in.
  std::string op;
  std::string shape;  // As it stands on its edges.
  Type type;
  std::vector<int> operands;  // Earlier nodes, each once.
  const Graph* graph = nullptr;
  const Node* node = nullptr;  // Null for an output.
  int owner = -1;              // The call whose subgraph holds it.
  int64_t innerCalls = 0;      // Of its own subgraphs.
  bool isFolded = false;

  std::string_view name() const { return std::string_view(path).substr(path.rfind('/') + 1); }
  // The line below the op.
  std::string caption() const;
};

struct Diagram {
  std::shared_ptr<const Case> content;  // Keeps the nodes alive.
  std::vector<DiagramNode> nodes;       // In program order.

  // -1 if there is none.
  int find(std::string_view path) const;
  // The nodes whose name or op holds the text, in any letter case.
  std::vector<int> search(std::string_view text) const;
};

// `open` has the paths of the calls whose subgraphs are shown.
Diagram diagramOf(std::shared_ptr<const Case> content, const std::set<std::string>& open = {});
// The paths of all calls that have a subgraph.
std::set<std::string> foldablePaths(const Graph& graph);

// What is known of the nodes, by path.
struct NodeMarks {
  std::map<std::string, ValueError, std::less<>> errors;
  std::string firstWrong;
  std::set<std::string, std::less<>> kept;  // The calls that a shrink left.
};
NodeMarks marksOf(const CaseRecord& record);

using Facts = std::vector<std::pair<std::string, std::string>>;
// Its op, arguments, layout, error and source line.
Facts factsOf(const Diagram& diagram, int index, const NodeMarks& marks,
              const std::map<int, std::string>& sourceLines);

}  // namespace pith::gui

#pragma once

// What `pith compile --emit` and `pith bisect` print, tied back to the graph.

#include <array>
#include <map>

#include "core/ir/graph.h"
#include "gui/data/listing.h"

namespace pith::gui {

constexpr std::array<std::string_view, 8> kStageNames = {
    "prims", "simplified", "loops", "fused", "scheduled", "plan", "llvm", "asm"};

struct StageText {
  struct Span {
    int first;
    int count;
    std::vector<std::string> nodes;
  };

  Listing lines;
  std::vector<Span> spans;  // The lines that say which nodes they came from, in order.

  std::map<std::string, std::vector<std::string>> kernels;  // Of a plan: the nodes of each.

  std::vector<int> linesOf(const std::string& node) const;
  std::vector<std::string> nodesAt(int line) const;
  // The node, or else the nearest after it that some line names. Empty if there is none.
  std::string nearestNamed(const Graph& graph, const std::string& node) const;
};
// The last stages name no nodes, and get theirs from this earlier one. -1 for the others.
int stageNeededBy(int stage);
StageText readStage(std::string_view text, const StageText* needed = nullptr);

struct Bisection {
  std::string finding;  // In sentences.
  std::string stage;    // Where the blamed rewrite first shows; empty if there is no IR.
  std::string rewrite;
  Listing before;
  Listing after;
  bool isOfShrunkCase = false;

  // The sentence that names the cause.
  std::string headline() const;
};
// From what `pith bisect` recorded.
Bisection readBisection(std::string_view text);

}  // namespace pith::gui

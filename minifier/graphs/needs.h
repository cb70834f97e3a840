#pragma once

#include "minifier/graphs/graph_problem.h"
#include "minifier/graphs/subjects.h"
#include "minifier/search/tester.h"

namespace pith::minifier {

struct PassingNeighbour {
  Case content;
  Need need;
};

// What a failure needs, from the single edits that make its smallest case pass.
struct Explanation {
  std::vector<std::string> needs;  // Sentences in Markdown.
  std::string lastStage;           // If set, they mean by "passes" that it gets past this stage.
  std::optional<PassingNeighbour> nearest;  // Tested to the end.
};

// Most of these edits have been tested by the search already. Earlier passes count as nearer.
Explanation learnNeeds(Subjects& smallest, const Reductions& passes, Tester<GraphProblem>& tester);

}  // namespace pith::minifier

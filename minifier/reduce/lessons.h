#pragma once

#include "minifier/reduce/reduction.h"
#include "minifier/reduce/tester.h"

namespace pith::minifier {

struct PassingNeighbour {
  Case content;
  Lesson lesson;
};

// What a failure needs, from the single edits that make its smallest case pass.
struct Findings {
  std::vector<std::string> needs;  // Sentences in Markdown.
  std::string lastStage;           // If set, they mean by "passes" that it gets past this stage.
  std::optional<PassingNeighbour> nearest;  // Tested to the end.
};

// Most of these edits have been tested by the search already. Earlier passes count as nearer.
Findings learnNeeds(Subject& smallest, const Passes& passes, Tester& tester);

}  // namespace pith::minifier

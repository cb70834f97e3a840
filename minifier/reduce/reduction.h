#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "minifier/reduce/subject.h"

namespace pith {

// A place where a pass can act.
struct Site {
  NodeId node = 0;
  int variant = 0;  // Which of several edits at that node.
};

// A pass lists where it could act and applies any subset. The search owns chunking, checking,
// caching and the oracle.
class Reduction {
 public:
  virtual ~Reduction() = default;

  virtual std::string_view name() const = 0;
  // In the order in which to try them.
  virtual std::vector<Site> sites(Subject& current) const = 0;
  // Nothing if these sites give no case.
  virtual std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const = 0;
  // Whether the nodes that remain compute what they did.
  virtual bool keepsValues() const { return true; }
};

// Removes nodes. What used them gets inputs that hold their recorded values, and what only they
// used becomes an output.
const Reduction& cutNodes();
// Turns nodes into inputs, and drops all that only they needed.
const Reduction& cutProducers();
// Drops outputs, and all that only they needed.
const Reduction& dropOutputs();
// Replaces f(x) by x.
const Reduction& bypassNodes();
// Lowers sizes as far as the ops' shape rules allow, and crops the data. A pass for each target.
std::vector<const Reduction*> shrinkShapes();
// Uses one input in the place of another of the same type.
const Reduction& mergeInputs();
// Makes inputs contiguous and unaliased.
const Reduction& plainLayouts();
// The inputs that are not.
std::vector<NodeId> oddlyLaidOut(const Graph& graph);
// Drops settings and environment variables.
const Reduction& dropSettings();
// Makes values outputs too. That is no reduction by itself, but it forces them into buffers, as
// their users did, so those users can then go.
const Reduction& exposeValues();

}  // namespace pith

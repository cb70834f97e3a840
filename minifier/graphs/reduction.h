#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "minifier/graphs/subject.h"

namespace pith::minifier {

// A place where a pass can act. The pass says what the numbers mean.
struct Site {
  NodeId node = 0;
  int variant = 0;
  int option = 0;

  bool operator==(const Site&) const = default;
};

// "It needs {what}: it passes {when}."
struct Need {
  std::string what;
  std::string when;
};

// A pass lists where it could act and applies any subset. The search owns chunking, checking,
// caching and testing.
class Reduction {
 public:
  virtual ~Reduction() = default;

  virtual std::string_view name() const = 0;
  // In the order in which to try them.
  virtual std::vector<Site> sites(Subject& current) const = 0;
  // Nothing if these sites give no case.
  virtual std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const = 0;
  // False if its sites are alternatives, to be tried one at a time.
  virtual bool combinesSites() const { return true; }
  // True if it gives the remaining calls other operands than they had.
  virtual bool rewires() const { return false; }
  // What it shows if the case passes after the edit at this one site.
  virtual std::optional<Need> need(Subject&, const Site&, const Case& /*edited*/) const {
    return std::nullopt;
  }
};

// For passes that change only the calls at their sites.
Case withCallsEdited(const Case& subject, std::span<const Site> sites,
                     const std::function<void(Node&, const Site&)>& change);

using Reductions = std::vector<const Reduction*>;

// The one instance of a pass.
template <typename Pass, auto... kArguments>
const Reduction* passOf() {
  static const Pass pass(kArguments...);
  return &pass;
}

// Each function below gives the passes of one name, in the order in which to run them.

// Removes nodes. What used them gets inputs that hold their recorded values, and what only they
// used becomes an output.
Reductions cutNodes();
// Turns nodes into inputs, and drops all that only they needed.
Reductions cutProducers();
// Drops outputs, and all that only they needed.
Reductions dropOutputs();
// Makes values outputs too. That is no reduction by itself, but it forces them into buffers, as
// their users did, so those users can then go.
Reductions exposeValues();

// Replaces f(x) by x.
Reductions bypassNodes();
// The same where f changes sizes or dtype, with the inputs on one side refitted to match.
Reductions bypassReshapes();
// Uses one value in the place of a later one of the same type.
Reductions mergeValues();
// Drops items of a list of tensors, and optional tensors.
Reductions dropOperands();
// Replaces an op by add, neg or sum.
Reductions plainerOps();

// Replaces a call of subgraphs by the nodes of one of them, the taken branch first.
Reductions inlineSubgraphs();
// Cuts and bypasses inside subgraphs, and drops their unused operands and results.
Reductions shrinkSubgraphs();

// Lowers sizes as far as the ops' shape rules allow, and crops the data.
Reductions shrinkShapes();
// Removes axes of size 1.
Reductions dropAxes();
// Replaces integer values and symbols by their values in this example.
Reductions specialiseSizes();
// Makes inputs contiguous and unaliased, and constants inputs.
Reductions plainLayouts();
// Towards float32 and int64.
Reductions plainDtypes();
// Drops optional arguments, and moves numbers to 1 or 2.
Reductions plainArguments();
// Towards zeros, ones and small integers.
Reductions plainData();
// Drops settings and environment variables, and turns off gradients and autocast.
Reductions dropSettings();

}  // namespace pith::minifier

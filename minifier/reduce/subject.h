#pragma once

#include <optional>
#include <vector>

#include "minifier/oracle/oracle.h"

namespace pith {

// The case that is being shrunk, and what a run of its reference shows. Nothing here needs an op's
// schema, so graphs of unknown ops shrink like any other.
class Subject {
 public:
  Subject(Case content, Oracle& oracle) : content_(std::move(content)), oracle_(&oracle) {}

  const Case& content() const { return content_; }
  const Graph& graph() const { return content_.graph(); }
  // `keepsValues` says that each remaining node still computes what it did.
  void moveTo(Case content, bool keepsValues);

  // At the sizes of this example. Unknown if the reference could not tell.
  Type typeOf(NodeId node);
  // Whether a value of this node's type could be an input or an output.
  bool isPlainValue(NodeId node);

  // Inputs that hold what these nodes computed, aliased as they were. Nothing if one is not known.
  std::optional<std::vector<Input>> recordedValues(const std::vector<NodeId>& nodes);

 private:
  void record(const std::vector<NodeId>& wanted);

  Case content_;
  Oracle* oracle_;
  std::optional<Trace> trace_;
};

}  // namespace pith

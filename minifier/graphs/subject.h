#pragma once

#include <functional>
#include <optional>

#include "core/ir/editor.h"
#include "minifier/graphs/shapes/size_system.h"
#include "minifier/judge/property.h"

namespace pith::minifier {

// One call of the case that is being shrunk, and what a run of its reference shows. Nothing here
// needs an op's schema, so graphs of unknown ops shrink like any other.
class Subject {
 public:
  struct Policy {
    // With this, or if the reference fails, types come from shape rules and a cut value becomes
    // stand-in data. That spares a large case its run, but loses a failure that needs the values.
    bool guesses;
    // A wrong result has no message to tell it from a related bug. So an op that gathers, scatters
    // or combines elements may be cut, but not lost by rewiring, and no length of an input becomes
    // 1, at which an index is a constant.
    bool keepsStructure;
  };

  Subject(Case content, Tracer tracer, Policy policy = {})
      : content_(std::move(content)), tracer_(std::move(tracer)), policy_(policy) {}

  const Case& content() const { return content_; }
  const Graph& graph() const { return content_.graph(); }

  // At the sizes of this example. Unknown if the reference could not tell.
  Type typeOf(NodeId node);
  // Whether a value of this node's type could be an input or an output.
  bool isPlainValue(NodeId node);

  bool keepsStructure() const { return policy_.keepsStructure; }
  // Inputs that hold what these nodes computed, aliased as they were. Nothing if one is not known.
  std::optional<std::vector<Input>> recordedValues(const std::vector<NodeId>& nodes);
  // Finishes an edit, with these nodes turned into such inputs.
  std::optional<Case> withRecordedInputs(CaseEditor edit, const std::vector<NodeId>& nodes);

  const SizeSystem& sizes();

  // Whether an edit has broken a shape rule that this case obeys.
  bool isBrokenBy(const Case& edited);

  // The subject that `make` gives, once, for a part of this one such as a subgraph. May be null.
  Subject* part(const std::string& key, const std::function<std::optional<Case>()>& make);

 private:
  void record(const std::vector<NodeId>& wanted);
  Trace guessedTrace() const;

  Case content_;
  Tracer tracer_;
  Policy policy_;
  std::optional<Trace> trace_;
  std::optional<bool> obeysRules_;
  std::optional<SizeSystem> sizes_;
  std::map<std::string, std::shared_ptr<Subject>> parts_;
};

}  // namespace pith::minifier

#pragma once

// A pass edits one call of a graph, since it needs that call's values and sizes. For a case of
// several calls, the edit is made in each, and the calls are then joined on one edited graph.

#include <deque>

#include "minifier/graphs/reduction.h"

namespace pith::minifier {

// A subject for each call of a case.
class Subjects {
 public:
  using Edit = std::function<std::optional<Case>(Subject&)>;

  Subjects(Case content, const Tracer& tracer, Subject::Policy policy);

  const Case& content() const { return content_; }
  const Graph& graph() const { return content_.graph(); }
  Subject& of(size_t call) { return subjects_[call]; }
  // Once the calls that do not matter are gone, this is the one that fails.
  Subject& last() { return subjects_.back(); }

  // The graph is that of the last call's edit. A call that the edit does not suit keeps its inputs.
  std::optional<Case> editAll(const Edit& edit);
  // The sites are those of the last call.
  std::optional<Case> applyToAll(const Reduction& pass, std::span<const Site> sites);
  // The other calls keep their inputs.
  std::optional<Case> applyToOne(size_t call, const Reduction& pass, std::span<const Site> sites);
  // Nothing if no call would be left.
  std::optional<Case> withoutCalls(size_t first, size_t count) const;

  // Whether an edit has broken a shape rule that this case obeys.
  bool isBrokenBy(const Case& edited);

 private:
  std::vector<Case> calls() const;

  Case content_;
  std::deque<Subject> subjects_;
};

}  // namespace pith::minifier

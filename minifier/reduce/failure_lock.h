#pragma once

#include <functional>
#include <set>

#include "core/compare/verdict.h"
#include "core/ir/case.h"

namespace pith::minifier {

// Whether the text of a failure is the one that the user asked for. Empty for no such wish.
using FailureFilter = std::function<bool(const Verdict&)>;
// Throws InputError for a bad pattern.
FailureFilter matching(const std::string& regex);
FailureFilter mentioning(const std::string& text);

// Says whether a candidate fails in the same way as the case that the search began with.
class FailureLock {
 public:
  // A filter takes the place of the signature.
  FailureLock(const Case& start, const Verdict& failure, FailureFilter filter = {});

  // A failure that shows only in these nodes is another one.
  void ruleOut(const std::vector<std::string>& nodes) {
    bystanders_.insert(nodes.begin(), nodes.end());
  }

  bool holds(const Verdict& verdict) const;
  // A clear failure, but not this one.
  bool isAnother(const Verdict& verdict) const;
  // False for a candidate that could fail for no better reason than its inputs.
  bool admits(const Case& candidate) const;

  std::string kind() const { return signature_.kind; }

 private:
  bool isClear(const Verdict& verdict) const;
  bool isSame(const Verdict& verdict) const;

  Signature signature_;
  FailureFilter filter_;
  double leastMargin_;
  bool isDoubtful_;
  bool referenceIsFinite_;
  std::set<std::string> bystanders_;  // Nodes that no wrong result depended on.
  std::set<std::string> givenInputs_;
};

}  // namespace pith::minifier

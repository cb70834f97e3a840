#pragma once

#include <set>

#include "minifier/judge/failure_filter.h"
#include "minifier/judge/property.h"

namespace pith::minifier {

// Says whether a candidate fails in the same way as the case that the search began with.
class FailureLock {
 public:
  // A filter takes the place of the signature.
  FailureLock(const Case& start, const Verdict& failure, FailureFilter filter = {});

  // A failure that shows only in these nodes is another one.
  void ruleOut(const std::vector<std::string>& nodes) {
    bystanders_.insert(nodes.begin(), nodes.end());
  }

  bool holds(const Verdict& verdict) const { return isClear(verdict) && isSame(verdict); }
  // A clear failure, but not this one.
  bool isAnother(const Verdict& verdict) const;

 private:
  bool isClear(const Verdict& verdict) const;
  bool isSame(const Verdict& verdict) const;

  Verdict first_;
  FailureFilter filter_;
  std::set<std::string> bystanders_;  // Nodes that no wrong result depended on.
};

}  // namespace pith::minifier

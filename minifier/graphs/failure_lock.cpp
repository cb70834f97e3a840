#include "minifier/graphs/failure_lock.h"

#include <algorithm>

#include "minifier/graphs/queries.h"

namespace pith::minifier {

FailureLock::FailureLock(const Case& start, const Verdict& failure, FailureFilter filter)
    : first_(failure), filter_(std::move(filter)) {
  // A gradient has no node, and may depend on any.
  if (failure.wrongNodes.empty() || std::ranges::count(failure.wrongNodes, "") > 0) return;
  const std::vector<bool> suspects = upstreamOf(start.graph(), failure.wrongNodes);
  for (const Node& node : start.graph().nodes())
    if (!suspects[node.id]) bystanders_.insert(node.name);
}

bool FailureLock::isClear(const Verdict& verdict) const {
  return verdict.failed() && propertyOf(verdict).isAsClear(first_, verdict);
}

bool FailureLock::isSame(const Verdict& verdict) const {
  if (filter_) return filter_(verdict);
  const auto isBystander = [&](const std::string& name) { return bystanders_.contains(name); };
  return propertyOf(first_).isSame(first_, verdict) &&
         (verdict.wrongNodes.empty() || !std::ranges::all_of(verdict.wrongNodes, isBystander));
}

bool FailureLock::isAnother(const Verdict& verdict) const {
  // Candidates get less time than the user allowed, so running out of it shows nothing.
  if (!isClear(verdict) || isSame(verdict) || traitsOf(verdict).dependsOnTimeLimit) return false;
  // Another message from the same line of the compiler is most likely the same bug.
  const Signature& known = first_.signature;
  return known.frame.empty() || verdict.signature.frame != known.frame ||
         verdict.signature.type != known.type;
}

}  // namespace pith::minifier

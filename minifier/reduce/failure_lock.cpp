#include "minifier/reduce/failure_lock.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "core/compare/accuracy.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/reduce/input_data.h"
#include "minifier/reduce/queries.h"

namespace pith::minifier {
namespace {

std::string textOf(const Verdict& verdict) {
  return fmt::format("{}\n{}\n{}", verdict.summary, verdict.signature.text(), verdict.detail);
}

}  // namespace

// Not std::regex, which overflows the stack on the long lines of a compiler's output.
FailureFilter matching(const std::string& regex) {
  try {
    return [pattern = boost::regex(regex)](const Verdict& verdict) {
      return boost::regex_search(textOf(verdict), pattern, boost::match_not_dot_newline);
    };
  } catch (const boost::regex_error& error) {
    throw InputError(fmt::format("--match got {}: {}", pythonString(regex), error.what()))
        .withHint("write a Perl-style regular expression, or use --check-str for plain text");
  }
}

FailureFilter mentioning(const std::string& text) {
  return [text](const Verdict& verdict) { return contains(textOf(verdict), text); };
}

FailureLock::FailureLock(const Case& start, const Verdict& failure, FailureFilter filter)
    : signature_(failure.signature),
      filter_(std::move(filter)),
      leastMargin_(std::min(kClearMargin, failure.margin() / 2)),
      isDoubtful_(failure.grade == Grade::Doubtful),
      referenceIsFinite_(failure.referenceIsFinite) {
  for (const Node* source : start.graph().sources()) givenInputs_.insert(source->name);
  // A gradient has no node, and may depend on any.
  if (failure.wrongNodes.empty() || std::ranges::count(failure.wrongNodes, "") > 0) return;
  const std::vector<bool> suspects = upstreamOf(start.graph(), failure.wrongNodes);
  for (const Node& node : start.graph().nodes())
    if (!suspects[node.id]) bystanders_.insert(node.name);
}

bool FailureLock::isClear(const Verdict& verdict) const {
  return verdict.failed() && verdict.margin() >= leastMargin_ &&
         (verdict.grade != Grade::Doubtful || isDoubtful_) &&
         (verdict.referenceIsFinite || !referenceIsFinite_);
}

bool FailureLock::isSame(const Verdict& verdict) const {
  if (filter_) return filter_(verdict);
  const auto isBystander = [&](const std::string& name) { return bystanders_.contains(name); };
  return verdict.signature.matches(signature_) &&
         (verdict.wrongNodes.empty() || !std::ranges::all_of(verdict.wrongNodes, isBystander));
}

bool FailureLock::holds(const Verdict& verdict) const {
  return isClear(verdict) && isSame(verdict);
}

bool FailureLock::isAnother(const Verdict& verdict) const {
  // Candidates get less time than the user allowed, so running out of it shows nothing.
  if (!isClear(verdict) || isSame(verdict) || verdict.signature.kind == kTimeoutKind) return false;
  // Another message from the same line of the compiler is most likely the same bug.
  return signature_.frame.empty() || verdict.signature.frame != signature_.frame ||
         verdict.signature.type != signature_.type;
}

bool FailureLock::admits(const Case& candidate) const {
  if (signature_.kind != kNonFiniteKind) return true;
  return std::ranges::all_of(candidate.graph().sources(), [&](const Node* source) {
    return !isTensorInput(*source) || givenInputs_.contains(source->name) ||
           isFinite(tensorOf(*source->input));
  });
}

}  // namespace pith::minifier

#pragma once

#include "minifier/reduce/first_failure.h"

namespace pith::minifier {

using Names = std::vector<std::string>;

// A subset for which `holds` is true, as it is for `all`, and from which no one name can go.
Names smallestSubset(Names all, const std::function<bool(const Names&)>& holds);

// "fuse" for "fuse@a+b".
std::string_view ruleOf(std::string_view rewrite);

// Tests one failing case in other contexts.
class Experiments {
 public:
  Experiments(const FirstFailure& failure, TestPool& pool) : failure_(failure), pool_(pool) {}

  const FirstFailure& failure() const { return failure_; }
  const Context& original() const { return failure_.content.context(); }
  // The original, with more refused than it refuses already, but for `allowed`.
  Context refusing(const Names& refused, const Names& allowed = {}) const;

  bool failsAlike(const Context& context);
  // These take no shortcuts.
  Verdict test(const Context& context) { return testAll({context})[0]; }
  bool passes(const Context& context) { return test(context).passed(); }
  std::vector<Verdict> testAll(const std::vector<Context>& contexts);
  // The distinct rewrites that are made, as `rule@site`, up to the end or a crash.
  Names rewritesOf(const Context& context);

 private:
  const FirstFailure& failure_;
  TestPool& pool_;
};

}  // namespace pith::minifier

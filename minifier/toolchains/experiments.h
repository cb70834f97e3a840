#pragma once

// What a toolchain's bisection works with, and what it finds.

#include <functional>

#include "minifier/toolchains/job.h"

namespace pith::minifier {

using Names = std::vector<std::string>;

// A subset for which `holds` is true, as it is for `all`, and from which no one name can go.
Names smallestSubset(Names all, const std::function<bool(const Names&)>& holds);

// "fuse" for "fuse@a+b".
std::string_view ruleOf(std::string_view rewrite);

struct Cause {
  std::string text;   // One sentence.
  std::string stage;  // Of our compiler, or the layer of PyTorch's.
  Names rewrites;     // The fewest with which it fails.
  Names workarounds;  // Settings, as Python statements, under each of which it passes.
  Names findings;     // What else was learnt, in sentences.
  Context good;       // The nearest in which the case was seen to pass.
  std::string ir;     // The lines that the last of the rewrites changes, marked with - and +.
};

// Tests one failing case in other contexts.
class Experiments {
 public:
  virtual ~Experiments() = default;

  virtual const Case& subject() const = 0;
  virtual const Verdict& failure() const = 0;
  virtual const RunnerOptions& options() const = 0;
  // If the failure is a matter of speed, turning optimisations off shows nothing.
  virtual bool isAboutSpeed() const = 0;

  const Context& original() const { return subject().context(); }
  // The original, with more refused than it refuses already, but for `allowed`.
  Context refusing(const Names& refused, const Names& allowed = {}) const;

  virtual bool failsAlike(const Context& context) = 0;
  // These take no shortcuts.
  Verdict test(const Context& context) { return testAll({context})[0]; }
  bool passes(const Context& context) { return test(context).passed(); }
  virtual std::vector<Verdict> testAll(const std::vector<Context>& contexts) = 0;
  // The distinct rewrites that are made, as `rule@site`, up to the end or a crash.
  virtual Names rewritesOf(const Context& context) = 0;
};

}  // namespace pith::minifier

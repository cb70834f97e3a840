#pragma once

#include "minifier/judge/property.h"
#include "minifier/search/problem.h"
#include "minifier/source/helpers.h"

namespace pith::minifier {

// For a candidate's run in eager. A mutated loop may never end, and a library's defaults may be
// huge.
struct EagerLimits {
  double seconds = 0;
  int64_t bytes = 0;  // 0 for no limit.
};

// A candidate shows the failure if it runs to its end in eager, and with the compiler fails as the
// program did. A wrong call is found as `capture` finds it, by a twin from the same state, so
// deleting a seed or reading fresh memory gains nothing.
class SourceProblem {
 public:
  using Content = Source;

  // `failure` comes from lockedFailure().
  SourceProblem(Helpers& helpers, Verdict failure, double seconds, EagerLimits eager)
      : helpers_(&helpers), failure_(std::move(failure)), seconds_(seconds), eager_(eager) {}

  static auto sizeOf(const Source& source) { return source.size; }
  static std::string hashOf(const Source& source);
  static Extent extentOf(const Source& source) { return {source.lines(), std::ssize(source.text)}; }
  Verdict test(const Source& source, int worker, Effort) const;
  bool showsFailure(const Verdict& verdict) const;
  static bool showsAnother(const Verdict&) { return false; }

  bool comparesCalls() const { return traitsOf(failure_).comparesResults; }
  // Sends one of the requests of graphpith/source/running/server.py.
  Json ask(const char* action, const Source& source, int worker, const Json& more = {}) const;

 private:
  Helpers* helpers_;
  Verdict failure_;
  double seconds_;
  EagerLimits eager_;
};

// For a wrong call, adds to the signature whether a result, a gradient or other state is wrong.
Verdict lockedFailure(Verdict failure, std::string_view wrongValue);
Verdict verdictOfReply(const Json& reply);

}  // namespace pith::minifier

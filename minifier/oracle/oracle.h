#pragma once

#include <string>

#include "core/compare/accuracy.h"
#include "minifier/oracle/backend.h"

namespace pith {

struct OracleOptions {
  BackendOptions backends;
  std::string against;  // Empty for the usual reference of the case's back end.
  bool comparesResults = true;
  AccuracyRule rule;
};

// Says whether a case fails on the back end that its context names, and how.
class Oracle {
 public:
  explicit Oracle(OracleOptions options)
      : options_(std::move(options)), backends_(options_.backends) {}

  // A failure counts only if the reference can run the case.
  Verdict test(const Case& subject);

  // The verdict of a run of the case's back end, unless it is a failure that the reference shares.
  Verdict blame(const Case& subject, const Verdict& verdict);

  // From now on only this failure, which test() has just found, matters. Tests may then skip what
  // cannot lead to it, and pass. Each shortcut is taken only if the failure survives it.
  void focusOn(const Case& subject, const Verdict& failure);

  // From a run of the reference; empty if that fails.
  Trace trace(const Case& subject, const std::vector<NodeId>& wanted, int64_t spareBytes);

  const OracleOptions& options() const { return options_; }
  Backend& backendOf(const Case& subject) { return backends_[subject.context().backend]; }

 private:
  std::string referenceName(const Case& subject) const;
  Verdict compare(const Case& subject, const Outcome& actual, const Outcome& expected);

  OracleOptions options_;
  Backends backends_;
  std::optional<Signature> focus_;
  std::string stopAfter_;
  std::string lastStage_;
  double lastSeconds_ = 0;
};

}  // namespace pith

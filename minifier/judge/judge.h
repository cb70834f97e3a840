#pragma once

#include "minifier/judge/property.h"

namespace pith::minifier {

// Says whether a case fails on the back end that its context names, and how.
class Judge {
 public:
  explicit Judge(JudgeOptions options)
      : options_(std::move(options)),
        property_(soughtProperty(options_)),
        runners_(options_.running) {}

  // A failure counts only if the reference can run the case.
  Verdict test(const Case& subject, const Shortcuts& shortcuts = {});
  // The same, with what stopped the test as a verdict too.
  Verdict tryTest(const Case& subject, const Shortcuts& shortcuts = {});
  // One run that is compared with nothing. Its verdict is given as by tryTest.
  Outcome tryRun(const Case& subject, const Job& job);

  // These two ask nothing of the other side.
  Outcome runBackend(const Case& subject, const Job& job);
  Outcome runReference(const Case& subject, const Job& job);
  // From a run of the reference; empty if that fails.
  Trace trace(const Case& subject, const std::vector<NodeId>& wanted, int64_t spareBytes);

  // Makes the tests of such cases cheaper, but less like fresh processes.
  void warmUp(const Case& subject);
  void setComparesAliasing(bool compares) { options_.comparesAliasing = compares; }
  const JudgeOptions& options() const { return options_; }
  // Of what is under test.
  std::string versions(const Case& subject);

 private:
  std::string referenceOf(const Case& subject) const;

  JudgeOptions options_;
  const Property& property_;
  Runners runners_;
};

}  // namespace pith::minifier

#pragma once

#include <string>

#include "core/compare/accuracy.h"
#include "minifier/oracle/backend.h"
#include "minifier/oracle/test_command.h"

namespace pith::minifier {

struct OracleOptions {
  BackendOptions backends;
  std::string against;  // Empty for the usual reference of the case's back end.
  bool comparesResults = true;
  AccuracyRule rule;
  bool comparesAliasing = true;
  bool findsAllSymptoms = false;  // For Verdict::identity(), at the price of more runs.
  bool failsOnNan = false;        // A result that is not finite is a failure, and none is compared.
  // If not 0, taking this many times as long as the reference is the failure.
  double slowerThan = 0;
  std::optional<TestCommand> command;  // Decides instead of the back end.
};

// What a test may leave out when only one failure is looked for.
struct Shortcuts {
  bool skipsResults = false;
  // Whether a command's failure counts only if the reference runs the case; unset to find out.
  std::optional<bool> needsReference;
  std::string stopAfter;  // A run that gets past this stage passes.
  double seconds = 0;     // In the place of a longer time limit.
};

// The verdict of `test`, with what stopped it from being run as a verdict too.
Verdict verdictOf(const std::function<Verdict()>& test);

// Says whether a case fails on the back end that its context names, and how.
class Oracle {
 public:
  explicit Oracle(OracleOptions options)
      : options_(std::move(options)), backends_(options_.backends) {}

  // A failure counts only if the reference can run the case.
  Verdict test(const Case& subject, const Shortcuts& shortcuts = {});
  // The same, with what stopped the test as a verdict too.
  Verdict tryTest(const Case& subject, const Shortcuts& shortcuts = {});
  // One run that is compared with nothing. Its verdict is given as by tryTest.
  Outcome tryRun(const Case& subject, const Job& job);

  // Those that cannot hide `failure`, which the last test has found.
  Shortcuts shortcutsTo(const Verdict& failure) const;
  // Makes the tests of such cases cheaper, but less like fresh processes.
  void warmUp(const Case& subject);

  // From a run of the reference; empty if that fails.
  Trace trace(const Case& subject, const std::vector<NodeId>& wanted, int64_t spareBytes);

  // Up to the first result of the last test; 0 if it got none.
  double compileSeconds() const { return compileSeconds_; }
  void setComparesAliasing(bool compares) { options_.comparesAliasing = compares; }
  const OracleOptions& options() const { return options_; }
  Backend& backendOf(const Case& subject) { return backends_[subject.context().backend]; }
  Backend& referenceOf(const Case& subject) { return backends_[referenceName(subject)]; }
  // Of what is under test.
  std::string versions(const Case& subject);

 private:
  std::string referenceName(const Case& subject) const;
  // The verdict of a run of the case's back end, unless it is a failure that the reference shares.
  Verdict blame(const Case& subject, const Verdict& verdict);
  Verdict testByCommand(const Case& subject, const Shortcuts& shortcuts);
  Verdict testSpeed(const Case& subject);

  OracleOptions options_;
  Backends backends_;
  // Of the last test.
  std::string furthestStage_;
  double seconds_ = 0;
  double compileSeconds_ = 0;
  bool referenceRan_ = true;
};

}  // namespace pith::minifier

#pragma once

#include <optional>
#include <string>

#include "core/compare/accuracy.h"
#include "minifier/toolchains/job.h"

namespace pith::minifier {

// A shell command that is given a file, and exits 0 while that file still shows the failure.
struct TestCommand {
  std::string text;
  bool takesPithForm = false;  // Otherwise it gets the kind of script that came in.
};

// What the user asked for. Each property looks here to see whether it is the one that is sought.
struct JudgeOptions {
  RunnerOptions running;
  std::string against;  // Empty for the usual reference of the case's back end.
  bool skipsAccuracy = false;
  AccuracyRule rule;
  bool comparesAliasing = true;
  bool findsAllSymptoms = false;  // For Verdict::identity(), at the price of more runs.
  std::string failsOn;
  std::optional<double> slowerThan;
  std::optional<TestCommand> command;
};

// What a test may leave out when only one failure is looked for.
struct Shortcuts {
  bool onlyRuns = false;  // Since the failure ends the run, no result is looked at.
  // Whether a command's failure counts only if the reference runs the case; unset to find out.
  std::optional<bool> needsReference;
  std::string stopAfter;  // A run that gets past this stage passes.
  double seconds = 0;     // In the place of a longer time limit.
};

}  // namespace pith::minifier

#pragma once

#include "minifier/judge/options.h"
#include "minifier/toolchains/toolchain.h"

namespace pith::minifier {

// One test of one case, and the runs that a property can make for it.
class Trial {
 public:
  Trial(const Case& subject, const JudgeOptions& options, const Shortcuts& shortcuts,
        std::string reference, Runners& runners)
      : subject_(subject),
        options_(options),
        shortcuts_(shortcuts),
        reference_(std::move(reference)),
        runners_(runners) {}

  const Case& subject() const { return subject_; }
  const std::string& backend() const { return subject_.context().backend; }
  const std::string& reference() const { return reference_; }
  const JudgeOptions& options() const { return options_; }
  const Shortcuts& shortcuts() const { return shortcuts_; }
  // With this test's time limit.
  const RunnerOptions& runnerOptions() const { return runners_.options(); }

  // The case on its own back end. A failure comes back only if the reference runs the case.
  Outcome runSubject(Job job);
  Outcome run(const std::string& backend, const Case& variant, const Job& job) {
    return runners_.run(backend, variant, job);
  }
  // `failure`, unless the reference cannot run the case.
  Verdict ifValid(const Verdict& failure);

  RunFacts facts;

 private:
  const Case& subject_;
  const JudgeOptions& options_;
  const Shortcuts& shortcuts_;
  std::string reference_;
  Runners& runners_;
};

// What it means for a case that its reference did not get through.
Verdict rejection(Verdict verdict, const std::string& reference);
// The verdict of `test`, with what stopped it from being run as a verdict too.
Verdict verdictOf(const std::function<Verdict()>& test);

}  // namespace pith::minifier

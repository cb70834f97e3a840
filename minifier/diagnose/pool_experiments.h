#pragma once

#include "minifier/judge/first_failure.h"
#include "minifier/toolchains/experiments.h"

namespace pith::minifier {

// Runs a toolchain's experiments on a pool of judges.
class PoolExperiments final : public Experiments {
 public:
  PoolExperiments(const FirstFailure& failure, TestPool& pool) : failure_(failure), pool_(pool) {}

  const Case& subject() const override { return failure_.content; }
  const Verdict& failure() const override { return failure_.verdict; }
  const RunnerOptions& options() const override { return pool_.options().running; }
  bool isAboutSpeed() const override { return traitsOf(failure()).isTimed; }

  bool failsAlike(const Context& context) override;
  std::vector<Verdict> testAll(const std::vector<Context>& contexts) override;
  Names rewritesOf(const Context& context) override;

 private:
  const FirstFailure& failure_;
  TestPool& pool_;
};

}  // namespace pith::minifier

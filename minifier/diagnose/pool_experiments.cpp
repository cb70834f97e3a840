#include "minifier/diagnose/pool_experiments.h"

namespace pith::minifier {

bool PoolExperiments::failsAlike(const Context& context) {
  const Verdict verdict = pool_.tryTest(subject().with(context), failure_.shortcuts);
  return verdict.failed() && propertyOf(failure()).isSame(failure(), verdict);
}

std::vector<Verdict> PoolExperiments::testAll(const std::vector<Context>& contexts) {
  const auto verdicts = std::make_shared<std::vector<Verdict>>(contexts.size());
  std::vector<Workers::Ticket> tickets;
  for (size_t i = 0; i < contexts.size(); ++i) {
    tickets.push_back(pool_.submit([verdicts, i, variant = subject().with(contexts[i])](
                                       Judge& judge) { (*verdicts)[i] = judge.tryTest(variant); }));
  }
  for (const Workers::Ticket& ticket : tickets) pool_.workers().wait(ticket);
  return *verdicts;
}

Names PoolExperiments::rewritesOf(const Context& context) {
  return pool_.run([variant = subject().with(context)](Judge& judge) {
    return judge.runBackend(variant, {.listsRewrites = true}).rewrites;
  });
}

}  // namespace pith::minifier

#include "minifier/toolchains/scripts.h"

namespace pith::minifier {

Confirmation confirm(const std::string& file, int attempts, const std::function<Verdict()>& run,
                     const std::function<bool(const Verdict&)>& showsFailure) {
  Verdict verdict;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    verdict = run();
    if (verdict.failed() && showsFailure(verdict)) return {file, true};
  }
  return {file, false, verdict.passed() ? "it passes" : verdict.summary};
}

}  // namespace pith::minifier

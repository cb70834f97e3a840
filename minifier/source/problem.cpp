#include "minifier/source/problem.h"

#include "core/support/hash.h"
#include "core/support/text.h"
#include "minifier/programs/journal.h"
#include "minifier/toolchains/endings.h"
#include "minifier/toolchains/torch/errors.h"

namespace pith::minifier {

Verdict lockedFailure(Verdict failure, std::string_view wrongValue) {
  if (!traitsOf(failure).comparesResults) return failure;
  std::string& what = failure.signature.message = "state";
  for (const char* start : {"the result", "the gradient"})
    if (wrongValue.starts_with(start)) what = start;
  if (wrongValue.ends_with("generator")) what = "a generator";
  // Either of two tensors may be named for sharing memory.
  if (contains(failure.signature.type, "aliasing")) what.clear();
  return failure;
}

Verdict verdictOfReply(const Json& reply) {
  if (reply.contains("invalid")) return Verdict::untested(Status::Invalid, reply["invalid"]);
  if (reply.contains("fault")) return Verdict::untested(Status::HarnessFault, reply["fault"]);
  if (reply.contains("timed_out")) return Verdict::untested(Status::Unsupported, "it does not end");
  if (reply.contains("traceback")) return verdictOfTraceback(reply["traceback"]);
  if (const int signal = reply.value("signal", 0); signal != 0 && !isSentFromOutside(signal))
    return verdictOfSignal(signal);
  if (!reply.contains("finding")) return {};
  const Json& found = reply["finding"];
  Verdict verdict = verdictOfFinding(found);
  // Rounding is no bug to drift to.
  if (verdict.grade == Grade::Doubtful) verdict.signature.frame = "doubtful";
  return lockedFailure(verdict, found["what"].get<std::string>());
}

std::string SourceProblem::hashOf(const Source& source) { return contentHash(source.text); }

Json SourceProblem::ask(const char* action, const Source& source, int worker,
                        const Json& more) const {
  Json request = {{"do", action},
                  {"text", source.text},
                  {"backend", source.backend},
                  {"trace", helpers_->tracePath(source)},
                  {"compares", comparesCalls()},
                  {"seconds", seconds_},
                  {"eager_seconds", eager_.seconds},
                  {"eager_bytes", eager_.bytes}};
  if (more.is_object()) request.update(more);
  return helpers_->runner(worker).ask(request);
}

Verdict SourceProblem::test(const Source& source, int worker, Effort) const {
  return verdictOfReply(ask("test", source, worker));
}

bool SourceProblem::showsFailure(const Verdict& verdict) const {
  Signature signature = verdict.signature;
  if (comparesCalls() && failure_.grade == Grade::Doubtful) signature.frame.clear();
  return verdict.failed() && signature.matches(failure_.signature);
}

}  // namespace pith::minifier

#include "minifier/source/script.h"

#include "core/process/interrupt.h"

namespace pith::minifier {
namespace {

// As graphpith/source/editing/naming.py has.
constexpr int kNamings = 3;

class Finisher {
 public:
  Finisher(Helpers& helpers, const SourceProblem& problem, const ReducedSource& reduced)
      : helpers_(helpers),
        problem_(problem),
        best_(reduced.best),
        attempts_(reduced.rate.attemptsToConfirm(traitsOf(reduced.verdict).killsTheProcess)) {}

  Script run() && {
    problem_.ask("trace", best_, 0);
    for (int naming = 0; naming < (problem_.comparesCalls() ? kNamings : 1); ++naming)
      if (confirmsSome(naming)) return script_;
    if (script_.source.text.empty()) {
      const std::vector<Source> plain = scripts(Json(), Json::object());
      script_.source = plain.empty() ? best_ : plain[0];
      script_.remark = "pith found no assertion that shows the difference outside of pith";
    }
    return script_;
  }

 private:
  bool confirmsSome(int naming) {
    const Json differences = problem_.comparesCalls() ? findDifferences(naming) : Json();
    for (const Json& variables : {Json::object(), helpers_.settings()}) {
      for (const Source& source : scripts(differences, variables))
        if (failsInFork(source) && confirm(source)) return true;
      if (helpers_.settings().empty()) break;
    }
    return false;
  }

  Json askEditor(Json request) {
    request.update({{"text", best_.text}, {"trace", helpers_.tracePath(best_)}});
    return helpers_.editor().ask(request);
  }

  template <typename Function>
  bool inSomeAttempt(const Function& attempt) const {
    for (int left = attempts_; left > 0; --left)
      if (attempt()) return true;
    return false;
  }

  Json findDifferences(int naming) {
    Json differences = Json::array();
    inSomeAttempt([&] {
      const Json tested = problem_.ask("test", best_, 0);
      if (!tested.contains("finding")) return false;
      Source probing = best_;
      probing.text =
          askEditor({{"do", "probes"}, {"finding", tested["finding"]}, {"naming", naming}})
              .value("text", "");
      differences = problem_.ask("probe", probing, 0).value("differences", Json::array());
      return !differences.empty();
    });
    return differences;
  }

  std::vector<Source> scripts(const Json& differences, const Json& variables) {
    const Json reply =
        askEditor({{"do", "scripts"}, {"differences", differences}, {"variables", variables}});
    script_.files = reply.value("files", script_.files);
    script_.libraries = reply.value("libraries", script_.libraries);
    return sourcesOf(reply);
  }

  // The test runs it in eager first, where it has to pass.
  bool failsInFork(const Source& source) {
    if (!problem_.comparesCalls()) return true;
    return inSomeAttempt([&] {
      const Json reply = problem_.ask("test", source, 0, {{"compares", false}});
      asserted_ = verdictOfReply(reply).signature;
      return reply.value("is_assertion", false);
    });
  }

  bool confirm(const Source& source) {
    script_.source = source;
    return script_.isConfirmed = inSomeAttempt([&] {
             const Verdict verdict = verdictOfReply(problem_.ask("confirm", source, 0));
             const bool isSame = problem_.comparesCalls()
                                     ? verdict.failed() && verdict.signature.matches(asserted_)
                                     : problem_.showsFailure(verdict);
             script_.message = verdict.summary;
             script_.remark = isSame
                                  ? ""
                                  : "in a fresh process it " +
                                        (verdict.passed() ? "passes" : "gives " + verdict.summary);
             return isSame;
           });
  }

  Helpers& helpers_;
  const SourceProblem& problem_;
  const Source& best_;
  int attempts_;
  Signature asserted_;
  Script script_;
};

}  // namespace

Script finishScript(Helpers& helpers, const SourceProblem& problem, const ReducedSource& reduced) {
  // The user is waiting for this. A second Ctrl-C still ends pith.
  std::atomic<bool> never = false;
  const CancelledBy nobody(never);
  return Finisher(helpers, problem, reduced).run();
}

}  // namespace pith::minifier

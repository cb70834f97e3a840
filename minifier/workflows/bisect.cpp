#include "minifier/workflows/bisect.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/diagnose/pool_experiments.h"
#include "minifier/judge/check_line.h"

namespace pith::minifier {
namespace {

constexpr int kWorkers = 2;

class Bisect {
 public:
  Bisect(BisectRequest request, const Notes& note)
      : request_(std::move(request)),
        note_(note),
        subject_(request_.subject.read(true, note).content),
        store_(request_.database),
        found_{subject_.context()} {}

  Bisection run() && {
    const bool comparesVersions = request_.pythons.size() > 1;
    if (comparesVersions && !toolchainOf(subject_).runsInPython())
      throw InputError("several --python need a back end of PyTorch's")
          .withHint("add --backend torch:inductor");
    catchInterrupts();
    run_ = store_.beginRun("bisect", request_.subject.file);
    if (!request_.pythons.empty()) request_.test.python = request_.pythons[0];
    if (!comparesVersions || !isDecidedByVersion()) findCause();
    store_.finishRun(run_, watch_.seconds());
    return std::move(found_);
  }

 private:
  TestRequest testUnder(const std::string& python) const {
    TestRequest test = request_.test;
    test.python = python;
    return test;
  }

  Install tryUnder(const std::string& python) const {
    Install install{python};
    Judge judge(testUnder(python).forJudge(request_.subject));
    install.verdict = verdictOf([&] {
      install.versions = judge.versions(subject_);
      return judge.test(subject_);
    });
    return install;
  }

  bool isDecidedByVersion() {
    std::vector<Install>& installs = found_.installs;
    std::vector<int64_t> results;
    for (const std::string& python : request_.pythons) {
      installs.push_back(tryUnder(python));
      results.push_back(store_.addResult(run_, python, subject_, installs.back().verdict));
    }
    const auto passing = std::ranges::find_if(installs, &Verdict::passed, &Install::verdict);
    const auto failing = std::ranges::find_if(installs, &Verdict::failed, &Install::verdict);
    if (failing != installs.end()) request_.test.python = failing->python;
    if (passing == installs.end() || failing == installs.end()) return false;
    found_.verdict = failing->verdict;
    if (tryUnder(failing->python).verdict.failed() && tryUnder(passing->python).verdict.passed()) {
      conclude(
          results[failing - installs.begin()],
          {fmt::format("It fails on {}, and passes on {}.", failing->versions, passing->versions)},
          lineFor(testUnder(passing->python), subject_.context()));
    }
    return true;
  }

  void findCause() {
    const JudgeOptions judge = request_.test.forJudge(request_.subject);
    const bool needsRoom =
        subject_.inputBytes() > kLargeInputs || soughtProperty(judge).traits().runsAlone;
    TestPool pool(judge, needsRoom ? 1 : kWorkers, subject_);
    const FirstFailure failure = testFirst(subject_, pool);
    found_.verdict = failure.verdict;
    const int64_t result = store_.addResult(run_, request_.subject.file, subject_, failure.verdict);
    if (!failure.isFound) return;
    note_(fmt::format("it fails on {}{}: {}", subject_.context().backend,
                      plantedMark(subject_.context().fault), failure.verdict.summary));
    PoolExperiments experiments(failure, pool);
    const Cause cause = toolchainOf(subject_).bisect(experiments);
    // A failure that comes and goes would make any rewrite look guilty.
    if (experiments.failsAlike(subject_.context()) && experiments.passes(cause.good))
      conclude(result, cause, lineFor(request_.test, cause.good));
  }

  std::string lineFor(const TestRequest& test, const Context& wanted) {
    CaseRequest& subject = request_.subject;
    if (subject.file == "-") {
      subject.file = unusedName("pith-bisected");
      subject.graph.reset();
      writeFile(subject.file, printCase(subject_));
      note_("the case is saved as " + subject.file);
    }
    return checkLine(checkArguments(subject, test, subject_.context(), wanted));
  }

  void conclude(int64_t result, const Cause& cause, const std::string& passingLine) {
    found_.cause = cause;
    found_.passingLine = passingLine;
    found_.failingLine = lineFor(request_.test, subject_.context());
    found_.headline = cause.text + plantedMark(subject_.context().fault);
    std::string& text = found_.text = cause.ir.empty() ? "" : cause.ir + "\n";
    for (const std::string& finding : cause.findings) text += finding + "\n";
    text += found_.headline + "\n";
    for (const std::string& statement : cause.workarounds)
      text += "A workaround: " + statement + "\n";
    text += fmt::format("\npasses: {}\nfails:  {}", passingLine, found_.failingLine);
    store_.addDiagnosis(result, {text});
  }

  BisectRequest request_;
  const Notes& note_;
  Stopwatch watch_;
  Case subject_;
  Store store_;
  int64_t run_ = 0;
  Bisection found_;
};

}  // namespace

Bisection bisect(const BisectRequest& request, const Notes& note) {
  return Bisect(request, note).run();
}

}  // namespace pith::minifier

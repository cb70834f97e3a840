#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/output.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/stopwatch.h"

namespace pith {
namespace {

struct CheckOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
};

int check(const CheckOptions& options) {
  const Stopwatch watch;
  Case subject;
  Verdict verdict = verdictOf([&] {
    subject = options.subject.load();
    return Verdict();
  });
  Store store(options.database.chosen());
  catchInterrupts();
  if (verdict.passed())
    verdict =
        verdictOf([&] { return Oracle(options.test.forOracle(options.subject)).test(subject); });
  printVerdict(verdict, subject.context(), options.subject.json);

  const int64_t run = store.beginRun("check", options.subject.file);
  store.addResult(run, options.subject.file, subject, verdict);
  store.finishRun(run, watch.seconds());
  if (!verdict.detail.empty() && !verdict.passed())
    note(fmt::format("`pith show {}` prints the whole error", run));
  return exitStatusOf(verdict);
}

}  // namespace

CommandDef checkCommand() {
  return {"check", "Does it fail, and how?", [](Arguments& arguments) {
            const auto options = std::make_shared<CheckOptions>();
            options->subject.declare(arguments);
            options->test.declareJudging(arguments);
            options->database.declare(arguments);
            arguments.example("pith check repro.py --python venv/bin/python");
            arguments.example("git bisect run pith check repro.py");
            return [options] { return check(*options); };
          }};
}

}  // namespace pith

#include "minifier/workflows/check.h"

#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/verdicts.h"

namespace pith::cli {
namespace {

struct CheckOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
};

int check(const CheckOptions& options) {
  const auto [subject, verdict, run] =
      minifier::check(options.subject, options.test, options.database.chosen(), note);
  printVerdict(verdict, subject.context(), options.subject.json);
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

}  // namespace pith::cli

#include "minifier/workflows/bisect.h"

#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/verdicts.h"

namespace pith::cli {
namespace {

struct BisectOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
  std::vector<std::string> pythons;
};

std::string lineOf(const minifier::Install& install) {
  const Verdict& verdict = install.verdict;
  return fmt::format("{:<11}  {}  {}  {}\n", nameOf(verdict.status), install.python,
                     install.versions, verdict.passed() ? "" : verdict.summary);
}

JsonOutput jsonOf(const minifier::Bisection& found, const minifier::Cause& cause) {
  JsonOutput json = JsonOutput::object();
  for (const minifier::Install& install : found.installs) {
    json["versions"].push_back({{"python", install.python}, {"versions", install.versions}});
    json["versions"].back().update(minifier::verdictJson(install.verdict, found.context));
  }
  json.update({{"cause", found.headline},
               {"good", found.passingLine},
               {"bad", found.failingLine},
               {"stage", cause.stage},
               {"rewrites", cause.rewrites},
               {"workarounds", cause.workarounds},
               {"findings", cause.findings},
               {"ir", cause.ir}});
  json.update(minifier::verdictJson(found.verdict, found.context));
  return json;
}

int bisectCase(const BisectOptions& options) {
  const minifier::Bisection found = minifier::bisect(
      {options.subject, options.test, options.database.chosen(), options.pythons}, note);
  const bool asJson = options.subject.json;
  if (!asJson && !found.installs.empty()) say(join(found.installs, "", lineOf));
  if (!found.verdict.failed()) {
    printVerdict(found.verdict, found.context, asJson);
    return found.verdict.passed() ? kFailure : kUntested;
  }
  if (!found.cause) {
    printError("", "the cause could not be confirmed",
               "the failure may be flaky; pith shrink measures its rate");
    return kUntested;
  }
  asJson ? printJson(jsonOf(found, *found.cause)) : say(found.text);
  return kDone;
}

}  // namespace

CommandDef bisectCommand() {
  return {"bisect", "Which rewrite, setting or version causes it?", [](Arguments& arguments) {
            const auto options = std::make_shared<BisectOptions>();
            options->subject.declare(arguments);
            options->test.declareJudging(arguments, &options->pythons);
            options->database.declare(arguments);
            arguments.example("pith bisect bug/case.pith");
            arguments.example(
                "pith bisect bug/case.pith --python old/bin/python --python new/bin/python");
            return [options] { return bisectCase(*options); };
          }};
}

}  // namespace pith::cli

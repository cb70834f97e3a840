#include "minifier/diagnose/bisect.h"

#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/output.h"
#include "core/formats/pith/text.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/oracle/check_line.h"
#include "minifier/oracle/plugin.h"

namespace pith::cli {
namespace {

constexpr int kLanes = 2;

struct BisectOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
  std::vector<std::string> pythons;
};

class Bisect {
 public:
  explicit Bisect(BisectOptions options)
      : options_(std::move(options)),
        subject_(options_.subject.load()),
        store_(options_.database.chosen()) {}

  int run() {
    if (subject_.context().backend == minifier::kPluginBackend)
      throw Unsupported("a plug-in has no rewrites to bisect").withHint("try locate or shrink");
    if (options_.pythons.size() > 1 && !minifier::isPyTorchBackend(subject_.context().backend))
      throw InputError("several --python need a back end of PyTorch's")
          .withHint("add --backend torch:inductor");
    catchInterrupts();
    run_ = store_.beginRun("bisect", options_.subject.file);
    if (!options_.pythons.empty()) options_.test.python = options_.pythons[0];
    std::optional<int> status = options_.pythons.size() > 1 ? compareVersions() : std::nullopt;
    if (!status) status = findCause();
    store_.finishRun(run_, watch_.seconds());
    return *status;
  }

 private:
  static int reportUnconfirmed() {
    printError("", "the cause could not be confirmed",
               "the failure may be flaky; pith shrink measures its rate");
    return kUntested;
  }

  // Nothing unless the version is the cause.
  std::optional<int> compareVersions() {
    struct Install {
      TestOptions test;
      std::string versions;
      Verdict verdict;
      int64_t result;
    };
    std::optional<Install> passing;
    std::optional<Install> failing;
    std::string table;
    for (const std::string& python : options_.pythons) {
      Install install{options_.test};
      install.test.python = python;
      minifier::Oracle oracle(install.test.forOracle(options_.subject));
      install.verdict = minifier::verdictOf([&] {
        install.versions = oracle.versions(subject_);
        return oracle.test(subject_);
      });
      const Verdict& verdict = install.verdict;
      install.result = store_.addResult(run_, python, subject_, verdict);
      json_["versions"].push_back({{"python", python}, {"versions", install.versions}});
      json_["versions"].back().update(verdictJson(verdict, subject_.context()));
      table += fmt::format("{:<11}  {}  {}  {}\n", nameOf(verdict.status), python, install.versions,
                           verdict.passed() ? "" : verdict.summary);
      if (verdict.passed() && !passing) passing = install;
      if (verdict.failed() && !failing) failing = install;
    }
    if (!options_.subject.json) say(table);
    if (failing) options_.test = failing->test;
    if (!passing || !failing) return std::nullopt;
    const auto again = [&](const Install& install) {
      return minifier::verdictOf([&] {
        return minifier::Oracle(install.test.forOracle(options_.subject)).test(subject_);
      });
    };
    if (!again(*failing).failed() || !again(*passing).passed()) return reportUnconfirmed();
    const minifier::Cause cause{
        fmt::format("It fails on {}, and passes on {}.", failing->versions, passing->versions)};
    report(failing->result, failing->verdict, cause, "",
           lineFor(passing->test, subject_.context()));
    return kDone;
  }

  int findCause() {
    const minifier::OracleOptions oracle = options_.test.forOracle(options_.subject);
    const bool needsRoom = subject_.inputBytes() > minifier::kLargeInputs || oracle.slowerThan > 0;
    minifier::TestPool pool(oracle, needsRoom ? 1 : kLanes, subject_);
    const minifier::FirstFailure failure = minifier::testFirst(subject_, pool);
    const int64_t result = store_.addResult(run_, options_.subject.file, subject_, failure.verdict);
    if (!failure.isFound) {
      printVerdict(failure.verdict, subject_.context(), options_.subject.json);
      return failure.verdict.passed() ? kFailure : kUntested;
    }
    note(fmt::format("it fails on {}{}: {}", subject_.context().backend,
                     plantedMark(subject_.context().fault), failure.verdict.summary));
    minifier::Experiments experiments(failure, pool);
    const bool isOurs = !minifier::isPyTorchBackend(subject_.context().backend);
    const minifier::Cause cause =
        isOurs ? minifier::bisectOurCompiler(experiments) : minifier::bisectPyTorch(experiments);
    // A failure that comes and goes would make any rewrite look guilty.
    if (!experiments.failsAlike(subject_.context()) || !experiments.passes(cause.good))
      return reportUnconfirmed();
    report(result, failure.verdict, cause,
           isOurs ? minifier::changeOfIr(experiments, cause.rewrites, oracle.backends) : "",
           lineFor(options_.test, cause.good));
    return kDone;
  }

  std::string lineFor(const TestOptions& test, const Context& wanted) {
    if (options_.subject.file == "-") {
      options_.subject.file = unusedName("pith-bisected");
      options_.subject.graph.reset();
      writeFile(options_.subject.file, printCase(subject_));
      note("the case is saved as " + options_.subject.file);
    }
    return minifier::checkLine(options_.subject, test, subject_.context(), wanted);
  }

  void report(int64_t result, const Verdict& failure, const minifier::Cause& cause,
              const std::string& ir, const std::string& good) {
    const std::string bad = lineFor(options_.test, subject_.context());
    const std::string headline = cause.text + plantedMark(subject_.context().fault);
    std::string text = ir.empty() ? "" : ir + "\n";
    for (const std::string& finding : cause.findings) text += finding + "\n";
    text += headline + "\n";
    for (const std::string& statement : cause.workarounds)
      text += "A workaround: " + statement + "\n";
    text += fmt::format("\npasses: {}\nfails:  {}", good, bad);
    store_.addDiagnosis(result, {text});
    if (!options_.subject.json) return say(text);
    json_.update({{"cause", headline},
                  {"good", good},
                  {"bad", bad},
                  {"stage", cause.stage},
                  {"rewrites", cause.rewrites},
                  {"workarounds", cause.workarounds},
                  {"findings", cause.findings},
                  {"ir", ir}});
    json_.update(verdictJson(failure, subject_.context()));
    printJson(json_);
  }

  BisectOptions options_;
  Stopwatch watch_;
  Case subject_;
  Store store_;
  int64_t run_ = 0;
  JsonOutput json_ = JsonOutput::object();
};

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
            return [options] { return Bisect(*options).run(); };
          }};
}

}  // namespace pith::cli

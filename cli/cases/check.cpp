#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/output.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/stopwatch.h"

namespace pith::cli {
namespace {

struct CheckOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
};

struct Checked {
  Case subject;
  Verdict verdict;
};

// A file passes only if all of its graphs do. Returns the first failure among the graphs that the
// user did not choose between, or else the first that could not be tested.
std::optional<Checked> checkOtherGraphs(const Document& document, minifier::CaseRequest request,
                                        minifier::Oracle& oracle) {
  std::optional<Checked> untested;
  for (int64_t number = 1; number <= std::ssize(document.graphs); ++number) {
    if (number == minifier::usualGraphOf(document)) continue;
    request.graph = number;
    Case subject;
    Verdict verdict = minifier::verdictOf([&] {
      subject = request.take(document, true, [](std::string_view) {}).content;
      return oracle.test(subject);
    });
    if (verdict.passed()) {
      note(fmt::format("graph {} passes too", number));
      continue;
    }
    verdict.summary.insert(0, fmt::format("with --graph {}, ", number));
    if (verdict.failed()) return Checked{subject, verdict};
    verdict.hint = fmt::format("graph {0} passes; to check it alone, add --graph {0}",
                               minifier::usualGraphOf(document));
    if (!untested) untested = Checked{subject, verdict};
  }
  if (const std::string unread = unreadGraphOf(document); !untested && !unread.empty())
    return Checked{{}, Verdict::untested(Status::Unsupported, unread, "choose one with --graph")};
  return untested;
}

int check(const CheckOptions& options) {
  const Stopwatch watch;
  Document document;
  Checked checked;
  auto& [subject, verdict] = checked;
  verdict = minifier::verdictOf([&] {
    document = readDocument(options.subject.file, options.subject.reading);
    checked.subject = options.subject.take(document, true, note).content;
    return Verdict();
  });
  Store store(options.database.chosen());
  catchInterrupts();
  if (verdict.passed()) {
    minifier::Oracle oracle(options.test.forOracle(options.subject));
    verdict = oracle.tryTest(subject);
    if (verdict.passed() && !options.subject.graph)
      checked = checkOtherGraphs(document, options.subject, oracle).value_or(checked);
  }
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

}  // namespace pith::cli

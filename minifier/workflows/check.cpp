#include "minifier/workflows/check.h"

#include <fmt/core.h>

#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/stopwatch.h"

namespace pith::minifier {
namespace {

// Returns the first failure among the graphs that the
// user did not choose between, or else the first that could not be tested.
std::optional<Checked> checkOtherGraphs(const Document& document, CaseRequest request, Judge& judge,
                                        const Notes& note) {
  std::optional<Checked> untested;
  for (int64_t number = 1; number <= std::ssize(document.graphs); ++number) {
    if (number == usualGraphOf(document)) continue;
    request.graph = number;
    Case subject;
    Verdict verdict = verdictOf([&] {
      subject = request.take(document, true, [](std::string_view) {}).content;
      return judge.test(subject);
    });
    if (verdict.passed()) {
      note(fmt::format("graph {} passes too", number));
      continue;
    }
    verdict.summary.insert(0, fmt::format("with --graph {}, ", number));
    if (verdict.failed()) return Checked{subject, verdict};
    verdict.hint =
        fmt::format("graph {0} passes; to check it alone, add --graph {0}", usualGraphOf(document));
    if (!untested) untested = Checked{subject, verdict};
  }
  if (const std::string unread = unreadGraphOf(document); !untested && !unread.empty())
    return Checked{{}, Verdict::untested(Status::Unsupported, unread, "choose one with --graph")};
  return untested;
}

}  // namespace

Checked check(const CaseRequest& subject, const TestRequest& test, const std::string& database,
              const Notes& note) {
  const Stopwatch watch;
  Document document;
  Checked checked;
  checked.verdict = verdictOf([&] {
    document = readDocument(subject.file, subject.reading);
    checked.subject = subject.take(document, true, note).content;
    return Verdict();
  });
  Store store(database);
  catchInterrupts();
  if (checked.verdict.passed()) {
    Judge judge(test.forJudge(subject));
    checked.verdict = judge.tryTest(checked.subject);
    if (checked.verdict.passed() && !subject.graph)
      checked = checkOtherGraphs(document, subject, judge, note).value_or(checked);
  }
  checked.run = store.beginRun("check", subject.file);
  store.addResult(checked.run, subject.file, checked.subject, checked.verdict);
  store.finishRun(checked.run, watch.seconds());
  return checked;
}

}  // namespace pith::minifier

// The tests of a shrink, which the viewer shows and from which a killed search resumes.

#include "core/store/store.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

// Unlike nameOf(Status), these keep a fault of the harness apart.
constexpr std::string_view kStatuses[] = {"pass", "fail", "invalid", "unsupported", "broken"};

Status statusNamed(std::string_view name) {
  const auto* found = std::find(std::begin(kStatuses), std::end(kStatuses) - 1, name);
  return static_cast<Status>(found - kStatuses);
}

StoredTest testAt(const Database::Row& row) {
  Verdict verdict{.status = statusNamed(row.text(5)),
                  .signature = {row.text(6), row.text(7), row.text(8), row.text(9), row.text(10)},
                  .summary = row.text(11),
                  .detail = row.text(12),
                  .deviation = {row.real(13), row.real(14)},
                  .referenceIsFinite = row.integer(16) != 0};
  const std::string names = row.text(15);
  for (const std::string_view name : split(names, ' '))
    if (!name.empty()) verdict.wrongNodes.emplace_back(name);
  return {row.text(0), row.text(1), row.integer(2), row.integer(3), row.real(4), verdict};
}

}  // namespace

void Store::addSourceStep(int64_t result, const std::string& pass, const StoredSource& smaller,
                          int64_t tests, double seconds) {
  database_.inTransaction([&] {
    database_.query("INSERT OR IGNORE INTO cases (hash, nodes, input_bytes) VALUES (?, ?, 0)",
                    {smaller.hash, smaller.lines});
    database_.query(
        "INSERT INTO steps (result_id, pass, case_id, tests, seconds)"
        " SELECT ?, ?, id, ?, ? FROM cases WHERE hash = ?",
        {result, pass, tests, seconds, smaller.hash});
  });
}

void Store::addTest(int64_t result, const StoredTest& test) {
  const Verdict& verdict = test.verdict;
  const Signature& signature = verdict.signature;
  database_.query(
      "INSERT INTO tests VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {result, test.key, test.pass, test.nodes, test.inputBytes, test.seconds,
       std::string(kStatuses[static_cast<int>(verdict.status)]),
       std::string(verdict.failed() ? signature.kind : ""), signature.phase, signature.type,
       signature.frame, signature.message, verdict.summary, verdict.detail, verdict.deviation.error,
       verdict.deviation.allowed, join(verdict.wrongNodes, " "),
       int64_t{verdict.referenceIsFinite}});
}

std::vector<StoredTest> Store::testsOf(int64_t result) {
  std::vector<StoredTest> tests;
  for (const auto& row : database_.query(
           "SELECT key, pass, nodes, input_bytes, seconds, status, kind, phase, type, frame,"
           " message, summary, detail, error, allowed, wrong_nodes, reference_is_finite"
           " FROM tests WHERE result_id = ? ORDER BY id",
           {result}))
    tests.push_back(testAt(row));
  return tests;
}

std::vector<StoredTest> Store::openSearch(int64_t result, const std::string& key) {
  std::vector<StoredTest> tests;
  for (const auto& row :
       database_.query("SELECT result_id FROM open_searches WHERE key = ?", {key}))
    for (StoredTest& test : testsOf(row.integer(0))) tests.push_back(std::move(test));
  database_.query("INSERT INTO open_searches VALUES (?, ?)", {result, key});
  return tests;
}

void Store::closeSearches(const std::string& key) {
  database_.query("DELETE FROM open_searches WHERE key = ?", {key});
}

}  // namespace pith::inline core

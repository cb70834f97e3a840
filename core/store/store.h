#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/compare/verdict.h"
#include "core/ir/case.h"
#include "core/store/database.h"

namespace pith::inline core {

struct StoredCase {
  int64_t id;
  int64_t nodes;
  int64_t inputBytes;
};

struct StoredSource {
  std::string hash;
  int64_t lines;
};

// A smaller case that a shrink accepted.
struct StoredStep {
  std::string pass;
  StoredCase content;
  int64_t tests;
  double seconds;
  int64_t mismatch;  // As in StoredResult.
};

// One candidate of a shrink.
struct StoredTest {
  std::string key;  // Equal for tests that have to give the same verdict.
  std::string pass;
  int64_t nodes;
  int64_t inputBytes;
  double seconds;
  Verdict verdict;  // Without its tensors and notes.
};

struct StoredDiagnosis {
  std::string cause;  // As it was printed.
  std::string node;
  std::vector<ValueError> errors;
};

struct StoredResult {
  std::string name;
  StoredCase content;
  std::string backend;
  std::string fault;
  std::string status;
  std::string kind;
  std::string signature;
  std::string summary;
  std::string detail;
  int64_t mismatch;  // A case with the inputs `actual` and `expected`, or 0.
  int64_t id;
  std::vector<StoredStep> steps;
};

struct StoredRun {
  int64_t id;
  std::string command;
  std::string name;
  std::string started;  // ISO 8601, UTC.
  double seconds;       // 0 if it never finished.
  std::vector<StoredResult> results;
};

// The record of what pith has tested. Tensor data lies beside the database, named by content.
class Store {
 public:
  explicit Store(const std::string& path);
  // $PITH_DB, else under $XDG_DATA_HOME.
  static std::string defaultPath();
  static std::string tensorFolderOf(const std::string& path) { return path + ".tensors"; }
  Database& database() { return database_; }

  // These return the new row's id.
  int64_t beginRun(const std::string& command, const std::string& name);
  int64_t addResult(int64_t run, const std::string& name, const Case& subject,
                    const Verdict& verdict);
  // Those of the `pith check` that tests it again.
  void attachArguments(int64_t result, const std::vector<std::string>& arguments);
  // Keeps the case of a sweep's row, and its wrong tensor.
  void attachCase(int64_t result, const Case& subject, const Verdict& verdict);
  void addStep(int64_t result, const std::string& pass, const Case& smaller, const Verdict& verdict,
               int64_t tests, double seconds);
  // The text of a program is the user's own, and is not kept.
  void addSourceStep(int64_t result, const std::string& pass, const StoredSource& smaller,
                     int64_t tests, double seconds);
  void addTest(int64_t result, const StoredTest& test);
  void addDiagnosis(int64_t result, const StoredDiagnosis& diagnosis);
  void finishRun(int64_t run, double seconds);

  // Returns the tests of the searches with this key that never came to their end.
  std::vector<StoredTest> openSearch(int64_t result, const std::string& key);
  // Their verdicts are not used again: the compiler under test may have been mended since.
  void closeSearches(const std::string& key);
  std::vector<StoredTest> testsOf(int64_t result);
  std::optional<StoredDiagnosis> diagnosisOf(int64_t result);

  // Newest first.
  std::vector<int64_t> runIds(int64_t limit);
  std::optional<StoredRun> findRun(int64_t id);
  // Nothing if its data was too large to keep.
  std::optional<Case> loadCase(int64_t id);

 private:
  int64_t addCase(const Case& subject);
  Database::Cell addMismatch(const Verdict& verdict);
  std::string tensorFolder() const { return tensorFolderOf(database_.path()); }

  Database database_;
};

// Equal for cases that are the same in every respect, data included.
std::string caseHash(const Case& subject);

}  // namespace pith::inline core

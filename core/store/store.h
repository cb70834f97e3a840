#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/compare/verdict.h"
#include "core/ir/case.h"
#include "core/store/database.h"

namespace pith {

struct StoredCase {
  int64_t id;
  int64_t nodes;
  int64_t inputBytes;
};

// A smaller case that a shrink accepted.
struct StoredStep {
  std::string pass;
  StoredCase content;
  int64_t tests;
  double seconds;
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

  // These return the new row's id.
  int64_t beginRun(const std::string& command, const std::string& name);
  int64_t addResult(int64_t run, const std::string& name, const Case& subject,
                    const Verdict& verdict);
  void addStep(int64_t result, const std::string& pass, const Case& smaller, int64_t tests,
               double seconds);
  void finishRun(int64_t run, double seconds);

  // Newest first.
  std::vector<int64_t> runIds(int64_t limit);
  std::optional<StoredRun> findRun(int64_t id);
  // Nothing if its data was too large to keep.
  std::optional<Case> loadCase(int64_t id);

 private:
  int64_t addCase(const Case& subject);
  std::string tensorFolder() const { return database_.path() + ".tensors"; }

  Database database_;
};

// Equal for cases that are the same in every respect, data included.
std::string caseHash(const Case& subject);

}  // namespace pith

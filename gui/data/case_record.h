#pragma once

// All that is known of one case, from the store, a result folder or a file.

#include <set>

#include "core/store/buckets.h"
#include "gui/data/reduction.h"
#include "gui/data/stages.h"

namespace pith::gui {

// A result on record, a file or folder, or a result with a file that holds its graph.
struct Target {
  int64_t result = 0;
  std::string file;
  int graph = 0;  // From 1; 0 for the last complete one.

  bool isEmpty() const { return result == 0 && file.empty(); }
  bool operator==(const Target&) const = default;
};

struct Sighting {
  int64_t result;
  int64_t run;
  std::string runName;
  std::string started;
  std::string status;
  std::string signature;
};

// The folder of a shrink.
struct Repro {
  std::string folder;
  std::string script;  // Empty unless it can be read.
  std::string report;
  bool isOfAnotherCase = false;  // It is the bucket's.
  bool needsOtherFiles = false;
  bool isUnconfirmed = false;  // A file is not known to show the failure.
};

struct CaseRecord {
  Target target;
  int64_t run = 0;
  SweepRow row;  // Only its name, for a file that is not on record.
  std::optional<Bucket> bucket;
  Listing traceback;
  Listing log;
  std::vector<Sighting> history;  // Newest first.

  std::shared_ptr<const Case> content;  // Null if there is no graph.
  std::string hash;
  int64_t caseId = 0;
  bool hasOwnCase = false;          // It was recorded with the result.
  std::string remark;               // Why there is none, or what had to be guessed.
  bool isComplete = true;           // It can be run.
  std::vector<std::string> graphs;  // Those of a file, to choose from.
  int graph = 0;
  std::shared_ptr<const std::map<int, std::string>> sourceLines;
  int64_t mismatch = 0;  // As in StoredResult.

  // From any run on the same case.
  Reduction reduction;
  std::optional<StoredDiagnosis> located;
  std::optional<Bisection> bisection;
  Repro repro;

  // The name of a case in a suite, or the last part of a file's path.
  std::string title() const;
  // "Shrunk from 90 to 2 calls: aten.relu.default, aten.sum.dim_IntList"
  std::string shrunkText() const;
  // "'sum_3' (aten.sum.dim_IntList, line 242)"
  std::string locatedText() const;
  // That was planted, if any.
  const std::string& fault() const { return content ? content->context().fault : row.fault; }
};

bool isResultFolder(const std::string& path);
// With no database, it is what the file alone tells. The graph of an `earlier` record on the same
// target is not read again. Throws InputError.
CaseRecord readCaseRecord(Database* database, const Target& target,
                          const CaseRecord* earlier = nullptr);

}  // namespace pith::gui

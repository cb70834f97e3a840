#pragma once

// The results of one run, filtered, sorted and grouped by cause.

#include "core/store/sweep_rows.h"

namespace pith::gui {

enum class FailureColumn : uint8_t { Name, Status, Backend, Calls, Seconds };

struct FailureQuery {
  static constexpr std::string_view kAnyFailure = "failures";

  int64_t run = 0;
  std::string status = std::string(kAnyFailure);  // Or the name of one; empty for all.
  std::string backend;
  std::string text;      // In the name, the message, the signature, or the bucket's id or note.
  int64_t newSince = 0;  // Leaves out what ended the same way in this run.
  FailureColumn sortBy = FailureColumn::Name;
  bool isDescending = false;

  bool operator==(const FailureQuery&) const = default;
};

struct FailureRow {
  int64_t id;
  std::string name;
  RowStatus status;
  bool isExpected;
  std::string backend;
  int64_t calls;
  double seconds;
};

// A bucket, or else the rows of one signature or status.
struct FailureGroup {
  std::string bucket;
  std::string cause;
  std::string state;
  std::vector<FailureRow> rows;

  std::string key() const { return bucket.empty() ? cause : bucket; }
};

struct FailureList {
  std::vector<FailureGroup> groups;   // The largest first.
  std::vector<std::string> backends;  // Of the run's rows with the status, whatever else is asked.
  int64_t count = 0;
};

FailureList listFailures(Database& database, const FailureQuery& query);

}  // namespace pith::gui

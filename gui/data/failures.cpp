#include "gui/data/failures.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/support/text.h"

namespace pith::gui {
namespace {

// A table of results holds no error text, so a row with no bucket is like any of its status.
constexpr std::string_view kRows = R"(
SELECT r.id, r.name, r.status, r.expected, r.backend, r.nodes, r.seconds,
  b.name, b.state, coalesce(b.signature, r.signature), r.fault,
  (?3 = '' OR r.backend = ?3)
  AND (?4 = '' OR instr(lower(printf('%s %s %s %s %s', r.name, r.summary, r.signature, b.name,
    b.note)), lower(?4)))
  AND (?5 = 0 OR NOT EXISTS (SELECT 1 FROM results AS old WHERE old.run_id = ?5
    AND old.name = r.name AND old.status = r.status AND coalesce(old.bucket_id = r.bucket_id, 1)
    AND (old.signature = r.signature OR '' IN (old.signature, r.signature))))
FROM results AS r LEFT JOIN buckets AS b ON b.id = r.bucket_id
WHERE r.run_id = ?1 AND (?2 = '' OR r.status = ?2
  OR (?2 = 'failures' AND r.status IN ('fail', 'timeout', 'load_fail')))
ORDER BY r.name)";

bool precedes(const FailureRow& a, const FailureRow& b, FailureColumn column) {
  switch (column) {
    case FailureColumn::Status: return nameOf(a.status) < nameOf(b.status);
    case FailureColumn::Backend: return a.backend < b.backend;
    case FailureColumn::Calls: return a.calls < b.calls;
    case FailureColumn::Seconds: return a.seconds < b.seconds;
    case FailureColumn::Name: break;
  }
  return a.name < b.name;
}

std::string causeOf(const Database::Row& row) {
  const std::string signature = row.text(9);
  if (!signature.empty()) return signature + plantedMark(row.text(10));
  return row.text(2) == "fail" ? "fail, with no error text" : row.text(2);
}

void sortGroups(std::vector<FailureGroup>& groups, const FailureQuery& query) {
  const auto inOrder = [&](const FailureRow& a, const FailureRow& b) {
    return query.isDescending ? precedes(b, a, query.sortBy) : precedes(a, b, query.sortBy);
  };
  for (FailureGroup& group : groups) std::ranges::stable_sort(group.rows, inOrder);
  // By any other column, the group with the extreme row leads.
  std::ranges::stable_sort(groups, [&](const FailureGroup& a, const FailureGroup& b) {
    if (query.sortBy != FailureColumn::Name) return inOrder(a.rows[0], b.rows[0]);
    return std::pair(isFailure(a.rows[0].status), a.rows.size()) >
           std::pair(isFailure(b.rows[0].status), b.rows.size());
  });
}

}  // namespace

FailureList listFailures(Database& database, const FailureQuery& query) {
  FailureList list;
  std::set<std::string> backends;
  std::unordered_map<std::string, size_t> groupOf;
  database.forEach(kRows, {query.run, query.status, query.backend, query.text, query.newSince},
                   [&](const Database::Row& row) {
                     backends.insert(row.text(4));
                     if (row.integer(11) == 0) return;
                     const auto [place, isNew] = groupOf.emplace(
                         row.isNull(7) ? causeOf(row) : row.text(7), list.groups.size());
                     if (isNew) list.groups.push_back({row.text(7), causeOf(row), row.text(8)});
                     list.groups[place->second].rows.push_back(
                         {row.integer(0), row.text(1),
                          rowStatusNamed(row.text(2)).value_or(RowStatus::Incomplete),
                          row.integer(3) != 0, row.text(4), row.integer(5), row.real(6)});
                     ++list.count;
                   });
  backends.erase("");
  list.backends.assign(backends.begin(), backends.end());
  sortGroups(list.groups, query);
  return list;
}

}  // namespace pith::gui

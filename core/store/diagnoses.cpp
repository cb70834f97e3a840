// What `locate` or `bisect` found out about a result.
#include "core/store/store.h"

namespace pith::inline core {

void Store::addDiagnosis(int64_t result, const StoredDiagnosis& diagnosis) {
  database_.inTransaction([&] {
    database_.query("INSERT INTO diagnoses VALUES (?, ?, ?)",
                    {result, diagnosis.cause, diagnosis.node});
    for (const ValueError& error : diagnosis.errors) {
      database_.query("INSERT INTO value_errors VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                      {result, error.node, error.deviation.error, error.deviation.allowed,
                       error.wrong, error.summary});
    }
  });
}

std::optional<StoredDiagnosis> Store::diagnosisOf(int64_t result) {
  const auto rows =
      database_.query("SELECT cause, node FROM diagnoses WHERE result_id = ?", {result});
  if (rows.empty()) return std::nullopt;
  StoredDiagnosis diagnosis{rows[0].text(0), rows[0].text(1)};
  for (const auto& row : database_.query("SELECT node, error, allowed, wrong, summary FROM "
                                         "value_errors WHERE result_id = ? ORDER BY id",
                                         {result}))
    diagnosis.errors.push_back(
        {row.text(0), {row.real(1), row.real(2)}, row.integer(3), row.text(4)});
  return diagnosis;
}

}  // namespace pith::inline core

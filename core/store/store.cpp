#include "core/store/store.h"

#include "core/formats/pith/text.h"
#include "core/ir/editor.h"
#include "core/store/migrations.h"
#include "core/store/sweep_rows.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

// A case with more real data than this is recorded by its size alone.
constexpr int64_t kMostDataKept = int64_t{64} << 20;

int64_t realBytes(const Case& subject) {
  int64_t bytes = 0;
  for (const auto& storage : subject.storages()) bytes += storage->data ? storage->data->size() : 0;
  return bytes;
}

StoredCase caseAt(const Database::Row& row, size_t column) {
  return {row.integer(column), row.integer(column + 1), row.integer(column + 2)};
}

}  // namespace

std::string caseHash(const Case& subject) {
  std::string hashes;
  const Case withoutData = mapStorages(subject, [&](StorageSpec storage) {
    hashes += storage.data ? storage.data->hash() : "-";
    storage.data = nullptr;
    return storage;
  });
  return contentHash(printCase(withoutData) + hashes);
}

Store::Store(const std::string& path) : database_(path) { migrate(database_); }

std::string Store::defaultPath() {
  const std::string chosen = environmentVariable("PITH_DB");
  return chosen.empty() ? userFolder("XDG_DATA_HOME", ".local/share") + "/pith.db" : chosen;
}

int64_t Store::beginRun(const std::string& command, const std::string& name) {
  return openRun(database_, {command, name});
}

void Store::finishRun(int64_t run, double seconds) {
  database_.query("UPDATE runs SET seconds = ? WHERE id = ?", {seconds, run});
}

int64_t Store::addCase(const Case& subject) {
  Database::Cell text;
  if (realBytes(subject) <= kMostDataKept)
    text = printCase(subject, {.dataFolder = tensorFolder()});
  return database_
      .query(
          "INSERT INTO cases (hash, nodes, input_bytes, text) VALUES (?, ?, ?, ?)"
          " ON CONFLICT (hash) DO UPDATE SET hash = hash RETURNING id",
          {caseHash(subject), subject.graph().callCount(), subject.inputBytes(), text})[0]
      .integer(0);
}

Database::Cell Store::addMismatch(const Verdict& verdict) {
  if (!verdict.wrongTensor) return {};
  const auto& [name, actual, expected, position] = *verdict.wrongTensor;
  if (2 * actual.count() * byteWidth(actual.dtype()) > kMostDataKept) return {};
  const auto holding = [](NodeId id, const char* label, const Tensor& tensor) {
    return Node{.id = id,
                .name = label,
                .kind = NodeKind::Input,
                .input = std::make_shared<Input>(Input::recorded(tensor.copyAs(tensor.dtype())))};
  };
  return addCase(Case(Graph({holding(0, "actual", actual), holding(1, "expected", expected)},
                            Arg::tuple({Arg::value(0), Arg::value(1)}))));
}

int64_t Store::addResult(int64_t run, const std::string& name, const Case& subject,
                         const Verdict& verdict) {
  const bool failed = verdict.failed();
  int64_t id = 0;
  database_.inTransaction([&] {
    id = database_
             .query(
                 "INSERT INTO results (run_id, name, backend, fault, status, kind, signature,"
                 " summary, detail) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                 {run, name, subject.context().backend, subject.context().fault,
                  std::string(nameOf(verdict.status)),
                  std::string(failed ? verdict.signature.kind : ""),
                  failed ? verdict.signature.text() : "", verdict.summary, verdict.detail})[0]
             .integer(0);
    attachCase(id, subject, verdict);
  });
  return id;
}

void Store::attachArguments(int64_t result, const std::vector<std::string>& arguments) {
  database_.query(
      "UPDATE results SET arguments = ? WHERE id = ?",
      {join(arguments, "", [](const std::string& word) { return word + '\0'; }), result});
}

void Store::attachCase(int64_t result, const Case& subject, const Verdict& verdict) {
  database_.inTransaction([&] {
    database_.query("UPDATE results SET case_id = ?, mismatch_id = ?, nodes = ? WHERE id = ?",
                    {addCase(subject), addMismatch(verdict), subject.graph().callCount(), result});
  });
}

void Store::addStep(int64_t result, const std::string& pass, const Case& smaller,
                    const Verdict& verdict, int64_t tests, double seconds) {
  database_.inTransaction([&] {
    database_.query(
        "INSERT INTO steps (result_id, pass, case_id, tests, seconds, mismatch_id)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        {result, pass, addCase(smaller), tests, seconds, addMismatch(verdict)});
  });
}

std::vector<int64_t> Store::runIds(int64_t limit) {
  std::vector<int64_t> ids;
  for (const auto& row :
       database_.query("SELECT id FROM runs ORDER BY started DESC, id DESC LIMIT ?", {limit}))
    ids.push_back(row.integer(0));
  return ids;
}

std::optional<StoredRun> Store::findRun(int64_t id) {
  const auto runs =
      database_.query("SELECT command, name, started, seconds FROM runs WHERE id = ?", {id});
  if (runs.empty()) return std::nullopt;
  StoredRun run{id, runs[0].text(0), runs[0].text(1), runs[0].text(2), runs[0].real(3)};
  for (const auto& row : database_.query(
           "SELECT results.id, name, case_id, cases.nodes, input_bytes, backend, fault, status,"
           " kind, signature, summary, detail, mismatch_id FROM results"
           " LEFT JOIN cases ON cases.id = case_id"
           " WHERE run_id = ? ORDER BY results.id",
           {id})) {
    StoredResult result{row.text(1),  caseAt(row, 2),  row.text(5),   row.text(6),
                        row.text(7),  row.text(8),     row.text(9),   row.text(10),
                        row.text(11), row.integer(12), row.integer(0)};
    for (const auto& step :
         database_.query("SELECT pass, case_id, nodes, input_bytes, tests, seconds,"
                         " mismatch_id FROM steps"
                         " JOIN cases ON cases.id = case_id WHERE result_id = ? ORDER BY steps.id",
                         {row.integer(0)}))
      result.steps.push_back(
          {step.text(0), caseAt(step, 1), step.integer(4), step.real(5), step.integer(6)});
    run.results.push_back(std::move(result));
  }
  return run;
}

std::optional<Case> Store::loadCase(int64_t id) {
  const auto rows = database_.query("SELECT text FROM cases WHERE id = ? AND text NOT NULL", {id});
  if (rows.empty()) return std::nullopt;
  return parseCase(rows[0].text(0), {.file = database_.path(), .dataFolder = tensorFolder()});
}

}  // namespace pith::inline core

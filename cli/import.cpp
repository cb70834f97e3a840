#include <fmt/core.h>

#include "cli/rows.h"
#include "core/store/merge.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"
#include "minifier/sweep/import/import.h"

namespace pith {
namespace {

constexpr int64_t kLargestLog = int64_t{1} << 30;

struct ImportOptions : RecordOptions {
  std::string file;
  std::string name;
  std::string commit;
};

// The same for a clean file and a pasted one, but not for two nights' logs, which hold their times.
std::string keyOf(const std::vector<SweepRow>& rows) {
  std::string text;
  for (const SweepRow& row : rows) {
    text += fmt::format("{}\n{}\n{}\n", row.name, nameOf(row.status), row.signature);
    for (const auto& [name, value] : row.metrics) text += name + "=" + value + "\n";
    std::ranges::copy_if(row.log, std::back_inserter(text), [](char c) { return c > ' '; });
  }
  return contentHash(text);
}

int merge(const ImportOptions& options) {
  Store store(options.database.chosen());
  const Merged merged = mergeDatabase(store, options.file, options.name);
  if (merged.runs.empty()) throw InputError({options.file}, "there is no run in this database");
  note(fmt::format("added {} of {}", counted(merged.newRows, "result"),
                   counted(std::ssize(merged.runs), "run")));
  const int64_t last = merged.runs.back();
  printRows(store.database(), last, rowsOf(store.database(), last), options.json);
  return kDone;
}

int importFile(const ImportOptions& options) {
  if (isDatabaseFile(options.file)) return merge(options);
  const Stopwatch watch;
  std::vector<SweepRow> rows = importResults(readFile(options.file, kLargestLog), options.file);
  const std::string base = options.file.substr(options.file.rfind('/') + 1);
  const RunInfo info{.command = "import",
                     .name = options.name.empty() ? base.substr(0, base.rfind('.')) : options.name,
                     .source = options.file,
                     .plan = keyOf(rows),
                     .commit = options.commit};
  Store store(options.database.chosen());
  Database& database = store.database();
  int64_t run = 0;
  database.inTransaction([&] {
    // Another name or commit says that it is another run, which happened to end alike.
    for (const RunInfo& known : runsFrom(database, "", info.plan))
      if ((options.name.empty() || known.name == options.name) &&
          (options.commit.empty() || known.commit == options.commit))
        run = known.id;
    if (run != 0) return note(fmt::format("this is on record already, as run {}", run));
    run = openRun(database, info, 0, contentHash(info.plan + info.name + "\n" + info.commit));
    for (SweepRow& row : rows) saveRow(database, run, row);
    settleBuckets(database, run);
    store.finishRun(run, watch.seconds());
  });
  printRows(database, run, rowsOf(database, run), options.json);
  return kDone;
}

}  // namespace

CommandDef importCommand() {
  return {"import", "Which cases fail in a log, a CSV file or another database?",
          [](Arguments& arguments) {
            const auto options = std::make_shared<ImportOptions>();
            arguments.positional(
                "FILE", options->file,
                "From PyTorch's benchmarks/dynamo, or a pith database; - for standard input");
            arguments.option("--name", options->name, "N", "The run's name; by default the file's");
            arguments.option("--commit", options->commit, "ID", "What was under test");
            options->declare(arguments);
            return [options] { return importFile(*options); };
          }};
}

}  // namespace pith

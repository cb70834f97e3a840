#include <fmt/core.h>
#include <sys/stat.h>

#include <ctime>

#include "cli/records/rows.h"
#include "core/store/merge.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"
#include "minifier/sweep/import/import.h"

namespace pith::cli {
namespace {

constexpr int64_t kLargestLog = int64_t{1} << 30;

struct ImportOptions : RecordOptions {
  std::string file;
  std::string name;
  std::string commit;
};

// Tells two nights' files apart where their content does not. A stream was written just now.
std::string timeOfWriting(const std::string& file) {
  struct stat status{};
  if (file == "-" || stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode))
    clock_gettime(CLOCK_REALTIME, &status.st_mtim);
  return fmt::format(" {}.{:09}", status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

// 0 if there is none. What could recur is known only as the last import of its own file.
int64_t runOnRecord(Database& database, const RunInfo& info, const ImportOptions& options,
                    bool mayRecur) {
  for (const RunInfo& known :
       mayRecur ? runsFrom(database, info.source, "") : runsFrom(database, "", info.plan)) {
    // Another name or commit says that it is another run.
    if ((options.name.empty() || known.name == options.name) &&
        (options.commit.empty() || known.commit == options.commit))
      return known.plan == info.plan ? known.id : 0;
  }
  return 0;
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
  minifier::Imported imported =
      minifier::importResults(readFile(options.file, kLargestLog), options.file);
  const bool mayRecur = !imported.holdsTimes;
  const std::string base = options.file.substr(options.file.rfind('/') + 1);
  const RunInfo info{.command = "import",
                     .name = options.name.empty() ? base.substr(0, base.rfind('.')) : options.name,
                     .source = options.file == "-" ? "-" : resolvedPath(options.file),
                     .plan = imported.key + (mayRecur ? timeOfWriting(options.file) : ""),
                     .commit = options.commit};
  Store store(options.database.chosen());
  Database& database = store.database();
  int64_t run = 0;
  database.inTransaction([&] {
    run = runOnRecord(database, info, options, mayRecur);
    if (run != 0)
      return note(fmt::format(
          "this is on record already, as run {}; with another --name or --commit it is added again",
          run));
    run = openRun(database, info, 0,
                  mayRecur ? "" : contentHash(info.plan + info.name + "\n" + info.commit));
    for (SweepRow& row : imported.rows) saveRow(database, run, row);
    updateBucketStates(database, run);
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
            arguments.example("pith import torchbench.log --name monday");
            return [options] { return importFile(*options); };
          }};
}

}  // namespace pith::cli

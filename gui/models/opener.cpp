#include "gui/models/opener.h"

#include <QFile>
#include <QRegularExpression>

#include "core/store/merge.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"

namespace pith::gui {
namespace {

struct Opened {
  std::string path;
  bool isDatabase = false;
  std::shared_ptr<const CaseRecord> record;
  std::string problem;  // Why it has no graph.
};

// Such a log may hold graphs too, and those then stay with their results.
bool isBenchmarkLog(const std::string& path) {
  constexpr qint64 kBytesLookedAt = 8 << 20;
  QFile file(QString::fromStdString(path));
  if (!isRegularFile(path) || !file.open(QFile::ReadOnly)) return false;
  const QRegularExpression header(R"(\b(cuda|cpu) +(train|eval) +\w)");
  auto found = header.globalMatch(QString::fromLatin1(file.read(kBytesLookedAt)));
  // An issue page may quote one model's line.
  return found.hasNext() && found.next().hasMatch() && found.hasNext();
}

Opened examine(const std::string& database, const std::string& path) {
  if (!isRegularFile(path) && !isFolder(path))
    throw InputError({path},
                     pathExists(path) ? "this is no regular file" : "there is no such file");
  Opened opened{resolvedPath(path), isDatabaseFile(path)};
  if (opened.isDatabase) {
    // One that cannot be read does not take the place of the one that is open.
    openStore(path);
    return opened;
  }
  if (isBenchmarkLog(path)) return opened;
  try {
    opened.record = std::make_shared<CaseRecord>(recordAt(database, {.file = opened.path}));
  } catch (const InputError& error) {
    if (isFolder(path)) throw;
    opened.problem = problemText(error);
  }
  return opened;
}

}  // namespace

Opener::Opener(Session& session, Jobs& jobs)
    : session_(session), jobs_(jobs), loader_(session.teller()) {}

void Opener::openPath(const std::string& path) {
  session_.tell({});
  loader_.load([path, database = session_.databasePath()] { return examine(database, path); },
               [this](const auto& opened) {
                 if (opened->record) {
                   session_.show(opened->record);
                   session_.landOn(ScreenId::Graph);
                 } else if (!opened->isDatabase) {
                   jobs_.import(opened->path, opened->problem);
                 } else if (jobs_.isRunning()) {
                   session_.tell({"A job is writing to this database. Stop it, or wait.", true});
                 } else {
                   session_.useDatabase(opened->path);
                   session_.landOn(ScreenId::Overview);
                 }
               });
}

void Opener::openNamed(const std::string& name, const std::string& caseName) {
  loader_.load(
      [name, path = session_.databasePath()]() -> int64_t {
        // A sweep is named after its folder, so the run comes first unless this is plainly a path.
        try {
          if (isRegularFile(name) || isResultFolder(name)) return 0;
          Database database = openStore(path);
          return runNamed(database, name).id;
        } catch (const InputError&) {
          if (pathExists(name) || name.find('/') != std::string::npos) return 0;
          throw;
        }
      },
      [=, this](const auto& run) {
        if (*run == 0) return openPath(name);
        caseName.empty() ? session_.chooseRun(*run) : session_.chooseCase(*run, caseName);
        session_.landOn(ScreenId::Failures);
      });
}

void Opener::openText(std::string text) {
  // It is kept, since the records of jobs on it will name it.
  loader_.load(
      [text = std::move(text), folder = session_.workFolder()] {
        const std::string path = stemFor(folder, "pasted", contentHash(text)) + ".txt";
        writeFile(path, text);
        return path;
      },
      [this](const auto& path) { openPath(*path); });
}

void Opener::attach(const std::string& path) {
  loader_.load([database = session_.databasePath(), result = session_.target().result,
                path] { return recordAt(database, {result, resolvedPath(path)}); },
               [this](const std::shared_ptr<const CaseRecord>& record) { session_.show(record); });
}

}  // namespace pith::gui

#include "gui/models/jobs.h"

#include <fmt/core.h>

#include <QJsonDocument>

#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::gui {
namespace {

constexpr int kInterrupted = 130;

std::string outcomeOf(const std::string& command, const Ending& ending) {
  const std::string output = ending.output.left(1 << 20).toStdString();
  if (command == "bisect" && ending.status == 0) {
    const std::string finding = readBisection(output).finding;
    return finding.substr(0, finding.find("\n\n"));
  }
  const std::string_view said = trim(output);
  if (command != "shrink" || ending.status != 0) return std::string(said);
  return fmt::format("Shrunk and confirmed: {}. Copy Script has the repro.", shortened(said, 200));
}

}  // namespace

Jobs::Jobs(Session& session, std::string pith)
    : session_(session), pith_(std::move(pith)), loader_([this](const std::string& problem) {
        session_.tell({problem, true});
        finish();
      }) {
  process_.onLine = [this](const QString& line) {
    lastLine_ = line.startsWith("note: ") ? line.mid(6) : line;
    if (onLine) onLine(line);
    session_.announce(Topic::Job);
  };
}

std::string Jobs::obstacle() const {
  if (isRunning()) return "Another job is running.";
  if (!session_.isCaseRecordCurrent()) return "Choose a failure, or open a file.";
  const CaseRecord& record = *session_.caseRecord();
  return record.content && record.isComplete ? "" : record.remark;
}

void Jobs::begin(const std::string& command) {
  command_ = command;
  lastLine_.clear();
  clock_.start();
  session_.tell({});
  session_.announce(Topic::Job);
}

void Jobs::finish() {
  command_.clear();
  isStopping_ = false;
  session_.announce(Topic::Job);
}

void Jobs::run(Words words, const std::function<void(const Ending&)>& onEnd) {
  words.insert(words.begin(), {command_, "--db=" + session_.databasePath()});
  if (onLine) onLine(QString::fromStdString("$ pith " + join(words, " ", shellWord)));
  process_.start(pith_, words, onEnd);
}

void Jobs::start(const std::string& command, const Words& flags) {
  if (!obstacle().empty()) return;
  const std::shared_ptr<const CaseRecord> record = session_.caseRecord();
  // Each of its steps compiles the whole graph.
  const bool takesShrunk = command == "bisect" && record->reduction.smallest;
  const std::shared_ptr<const Case> subject =
      takesShrunk ? record->reduction.smallest : record->content;
  const std::string hash = takesShrunk ? record->reduction.smallestHash : record->hash;
  const std::string stem = stemFor(session_.workFolder(), record->row.name, hash);
  const std::string& opened = record->target.file;
  const bool usesOpened = !takesShrunk && !opened.empty() && !isResultFolder(opened);
  Words words = recordedFlags(record->row.arguments, flags).judging;
  words.insert(words.end(), flags.begin(), flags.end());
  if (usesOpened && record->graphs.size() > 1)
    words.push_back(fmt::format("--graph={}", record->graph));
  if (command == "shrink") words.push_back("--output=" + stem);
  begin(command);
  loader_.load([=] { return usesOpened ? opened : saveCase(*subject, stem); },
               [=, this](const auto& file) {
                 const Started job{record,  hash,
                                   command, *file,
                                   stem,    session_.runs().empty() ? 0 : session_.runs()[0].id};
                 Words all = words;
                 all.insert(all.begin(), *file);
                 run(all, [this, job](const Ending& ending) {
                   if (onLine) onLine(QString::fromUtf8(ending.output.left(1 << 15)).trimmed());
                   tellOutcome(job, ending);
                   showRecord(job, job.command == "shrink" && ending.status == 0);
                 });
               });
}

void Jobs::tellOutcome(const Started& job, const Ending& ending) {
  if (ending.status == 0 || ending.status == 1) {
    session_.tell({outcomeOf(job.command, ending)});
  } else if (isStopping_ && (ending.status == kInterrupted || ending.status < 0)) {
    session_.tell({job.command + " was stopped."});
  } else {
    session_.tell({job.command + ": " + ending.problem().toStdString(), true});
  }
}

// Flags, or other stand-in data, may have made it another case, whose findings are its own.
void Jobs::showRecord(const Started& job, bool hasRepro) {
  const bool isBorrowed = job.record->row.id != 0 && !job.record->hasOwnCase;
  loader_.load(
      [=, path = session_.databasePath()] {
        if (!pathExists(path)) return JobRecord();
        Database database = openStore(path, Database::Access::Create);
        JobRecord record = recordOfJob(database, job.command, job.file, job.lastRun);
        // A graph from elsewhere may fail for another reason, so it does not stand for the bucket.
        const SweepRow& row = job.record->row;
        if (hasRepro && (isBorrowed || record.caseHash == job.hash))
          linkRepro(database, isBorrowed ? SweepRow{.id = row.id} : row, resolvedPath(job.folder));
        return record;
      },
      [=, this](const auto& record) {
        const Target& shown = job.record->target;
        if (record->result != 0 && session_.target() == shown) {
          if (isBorrowed && hasRepro) {
            session_.show({shown.result});
          } else if (record->caseHash != job.hash) {
            session_.show({record->result}, record->run);
          } else if (job.record->row.id == 0 && job.hash == job.record->hash) {
            session_.show({record->result, shown.file, shown.graph}, record->run);
          }
        }
        session_.refresh();
        finish();
      });
}

void Jobs::import(const std::string& file, const std::string& problem) {
  if (isRunning()) return session_.tell({"Another job is running. Stop it, or wait for it.", true});
  begin("import");
  run({"--json", file}, [this, problem](const Ending& ending) {
    finish();
    if (ending.status != 0) {
      const std::string said = ending.problem().toStdString();
      const bool isNoLog = !problem.empty() && said.starts_with("there is no result");
      return session_.tell(
          {isNoLog ? problem + "\n" + said.substr(said.find('\n') + 1) : said, true});
    }
    loader_.load(
        [output = ending.output] { return QJsonDocument::fromJson(output)["run"].toInteger(); },
        [this](const auto& run) {
          session_.chooseRun(*run);
          session_.refresh();
          session_.landOn(ScreenId::Failures);
        });
  });
}

void Jobs::stop() {
  if (!isRunning()) return;
  if (!process_.isRunning()) {
    loader_.cancel();
    return finish();
  }
  isStopping_ = true;
  process_.interrupt();
  session_.announce(Topic::Job);
}

QString Jobs::progress() const {
  if (!isRunning()) return {};
  return QString::fromStdString(fmt::format("{}{}, {} s{}", isStopping_ ? "stopping " : "",
                                            command_, clock_.elapsed() / 1000,
                                            lastLine_.isEmpty() ? "" : ": ")) +
         lastLine_;
}

}  // namespace pith::gui

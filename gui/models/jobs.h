#pragma once

// check, shrink, locate, bisect and import, run by `pith` on what the session shows.

#include <QElapsedTimer>

#include "gui/data/job_plan.h"
#include "gui/models/process.h"
#include "gui/models/session.h"

namespace pith::gui {

class Jobs {
 public:
  Jobs(Session& session, std::string pith);

  std::function<void(const QString&)> onLine;  // Of all that is run and printed.

  const std::string& program() const { return pith_; }
  // Empty if a job on the case can start.
  std::string obstacle() const;
  // `flags` go beside those that judged the recorded result.
  void start(const std::string& command, const Words& flags);
  // `problem` is told if the file holds no results either.
  void import(const std::string& file, const std::string& problem = "");
  void stop();

  bool isRunning() const { return !command_.empty(); }
  // "shrink, 12 s: 40 calls, ..."
  QString progress() const;

 private:
  struct Started {
    std::shared_ptr<const CaseRecord> record;
    std::string hash;  // Of the case that it was given.
    std::string command;
    std::string file;
    std::string folder;
    int64_t lastRun;
  };

  void begin(const std::string& command);
  void run(Words words, const std::function<void(const Ending&)>& onEnd);
  void tellOutcome(const Started& job, const Ending& ending);
  void showRecord(const Started& job, bool hasRepro);
  void finish();

  Session& session_;
  std::string pith_;
  std::string command_;
  bool isStopping_ = false;
  QString lastLine_;
  QElapsedTimer clock_;
  Loader loader_;
  Process process_;
};

}  // namespace pith::gui

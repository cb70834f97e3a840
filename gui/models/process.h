#pragma once

#include <QByteArray>
#include <QString>
#include <functional>
#include <string>
#include <vector>

class QProcess;

namespace pith::gui {

struct Ending {
  int status = -1;  // -1 if it crashed or did not start.
  QByteArray output;
  QString errors;  // The last of them.

  // What it printed from its error on.
  QString problem() const;
};

// One `pith` at a time, in the background. No shell comes between.
class Process {
 public:
  Process() = default;
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  std::function<void(const QString&)> onLine;  // Of its standard error.

  // Abandons one that is running.
  void start(const std::string& program, const std::vector<std::string>& words,
             std::function<void(const Ending&)> onEnd);
  // As Ctrl-C: the first asks it to finish, and the second ends it.
  void interrupt();
  void abandon();
  bool isRunning() const { return running_ != nullptr; }
  static bool isAnyRunning();

 private:
  void readErrors();
  void end(int status);

  QProcess* running_ = nullptr;
  std::function<void(const Ending&)> onEnd_;
  QString errors_;
};

}  // namespace pith::gui

#include "gui/models/process.h"

#include <QCoreApplication>
#include <QProcess>
#include <algorithm>
#include <utility>

namespace pith::gui {
namespace {

constexpr int kMillisecondsToEnd = 1000;
constexpr qsizetype kMostErrorsKept = 4000;

int runningProcesses = 0;

}  // namespace

QString Ending::problem() const {
  const qsizetype error = errors.lastIndexOf(": error: ");
  if (error >= 0) return errors.mid(error + 9).replace("\n  hint: ", "\n").trimmed();
  const QString last = errors.trimmed().section('\n', -1);
  return status < 0 && last.isEmpty() ? "pith crashed or was killed" : last;
}

Process::~Process() {
  // It has to end its own children, so it is asked before it is killed.
  for (int asked = 0; running_ && running_->state() != QProcess::NotRunning && asked < 2; ++asked) {
    running_->disconnect();
    running_->terminate();
    running_->waitForFinished(kMillisecondsToEnd);
  }
  abandon();
}

void Process::start(const std::string& program, const std::vector<std::string>& words,
                    std::function<void(const Ending&)> onEnd) {
  abandon();
  onEnd_ = std::move(onEnd);
  errors_.clear();
  running_ = new QProcess(QCoreApplication::instance());
  ++runningProcesses;
  running_->setReadChannel(QProcess::StandardError);
  running_->setStandardInputFile(QProcess::nullDevice());
  QObject::connect(running_, &QProcess::readyReadStandardError, [this] { readErrors(); });
  QObject::connect(running_, &QProcess::finished, [this](int code, QProcess::ExitStatus status) {
    end(status == QProcess::NormalExit ? code : -1);
  });
  QObject::connect(running_, &QProcess::errorOccurred, [this](QProcess::ProcessError error) {
    if (error != QProcess::FailedToStart) return;
    errors_ = running_->program() + " cannot be started";
    end(-1);
  });
  QStringList arguments;
  for (const std::string& word : words) arguments << QString::fromStdString(word);
  running_->start(QString::fromStdString(program), arguments);
}

void Process::interrupt() {
  if (running_) running_->terminate();
}

void Process::abandon() {
  QProcess* old = std::exchange(running_, nullptr);
  if (!old) return;
  --runningProcesses;
  old->disconnect();
  if (old->state() == QProcess::NotRunning) return old->deleteLater();
  QObject::connect(old, &QProcess::finished, old, &QObject::deleteLater);
  old->kill();
}

bool Process::isAnyRunning() { return runningProcesses > 0; }

void Process::readErrors() {
  while (running_->canReadLine()) {
    const QString line = QString::fromUtf8(running_->readLine());
    errors_ = (errors_ + line).right(kMostErrorsKept);
    if (onLine) onLine(line.trimmed());
  }
}

void Process::end(int status) {
  if (running_->isOpen()) readErrors();
  const Ending ending{status, running_->isOpen() ? running_->readAllStandardOutput() : QByteArray(),
                      errors_};
  abandon();
  std::exchange(onEnd_, {})(ending);
}

}  // namespace pith::gui

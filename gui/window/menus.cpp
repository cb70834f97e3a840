// The window's commands.
#include "gui/window/window.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QKeySequence>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QToolBar>

#include "core/support/text.h"

namespace pith::gui {
namespace {

constexpr const char* kKeys =
    R"(Ctrl+1 to Ctrl+7: the screens. Tab: the next control. Ctrl+F: search.

Failures: Left and Right fold a bucket, 1 to 5 sort by a column, and Enter opens the graph.

Graph: the arrows follow edges, Shift and an arrow pans, + and - zoom, and Enter folds a subgraph. Drag or scroll to pan, and hold Ctrl to zoom with the wheel.

Tensors: the arrows move the cursor, and + and - zoom.

Texts and tables: Ctrl+C copies the selected lines.)";

QMessageBox* messageBox(QWidget* parent, const QString& title, const QString& text) {
  auto* box = new QMessageBox(QMessageBox::NoIcon, title, {}, QMessageBox::NoButton, parent);
  box->setTextFormat(Qt::PlainText);
  box->setText(text);
  box->setAttribute(Qt::WA_DeleteOnClose);
  return box;
}

}  // namespace

QAction* Window::addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                            const QString& tip, const std::function<void()>& run) {
  QAction* action = menu->addAction(text);
  action->setObjectName(QString(text).remove('&').remove("…"));
  action->setShortcut(keys);
  action->setStatusTip(tip);
  action->setToolTip(keys.isEmpty() ? tip
                                    : tip + " (" + keys.toString(QKeySequence::NativeText) + ")");
  if (run) connect(action, &QAction::triggered, run);
  return action;
}

void Window::askForPath(const QString& title, bool wantsFolder,
                        const std::function<void(const std::string&)>& use) {
  auto* dialog = new QFileDialog(this, title);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(wantsFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
  connect(dialog, &QFileDialog::fileSelected,
          [use](const QString& path) { use(path.toStdString()); });
  dialog->open();
}

void Window::makeFileMenu() {
  QMenu* menu = menuBar()->addMenu("&File");
  const auto open = [this](const std::string& path) { opener_.openPath(path); };
  actions_.open = addCommand(menu, "&Open…", QKeySequence::Open,
                             "Open a repro script, a log, a table or a database",
                             [=, this] { askForPath("Open", false, open); });
  addCommand(menu, "Open &Folder…", QKeySequence("Ctrl+Shift+O"),
             "Open a result folder or a debug folder",
             [=, this] { askForPath("Open a folder", true, open); });
  addCommand(menu, "&Import Log…", QKeySequence("Ctrl+I"),
             "Import the results of a log, also if it holds graphs", [this] {
               askForPath("Import", false, [this](const std::string& path) { jobs_.import(path); });
             });
  actions_.attach =
      addCommand(menu, "&Attach Repro…", {}, "Give this result the graph of a file", [this] {
        askForPath("Attach a repro", false,
                   [this](const std::string& path) { opener_.attach(path); });
      });
  menu->addSeparator();
  actions_.exportGraph = addCommand(menu, "&Export Graph…", QKeySequence("Ctrl+E"),
                                    "Save the graph as SVG or PNG", {});
  menu->addSeparator();
  addCommand(menu, "&Quit", QKeySequence("Ctrl+Q"), "Close the viewer, and stop its job",
             [this] { close(); });
}

void Window::copyRepro(bool wantsScript) {
  const Repro& repro = session_.caseRecord()->repro;
  QApplication::clipboard()->setText(qt(wantsScript ? repro.script : repro.report));
  std::string text =
      wantsScript ? "The script is on the clipboard." : "The report is on the clipboard.";
  if (repro.isOfAnotherCase) text += " It was shrunk from another case of this bucket.";
  if (repro.needsOtherFiles) text += " It needs the files beside it in " + repro.folder + ".";
  if (repro.isUnconfirmed) text += " It is not known to show the failure; see the report.";
  session_.tell({text, repro.isUnconfirmed});
}

void Window::makeEditMenu() {
  QMenu* menu = menuBar()->addMenu("&Edit");
  copyScript_ =
      addCommand(menu, "Copy &Script", QKeySequence("Ctrl+Shift+C"),
                 "Copy the standalone script of the shrunk case", [this] { copyRepro(true); });
  copyReport_ = addCommand(menu, "Copy &Report", QKeySequence("Ctrl+Shift+R"),
                           "Copy the bug report of the shrunk case", [this] { copyRepro(false); });
  copyCommand_ = addCommand(
      menu, "Copy &Command", {}, "Copy the command that runs this case alone",
      [this] { QApplication::clipboard()->setText(qt(session_.caseRecord()->row.command)); });
  menu->addSeparator();
  addCommand(menu, "&Paste and Open", QKeySequence::Paste,
             "Open the issue page or the log on the clipboard", [this] {
               if (const QMimeData* data = QApplication::clipboard()->mimeData())
                 openDropped(*data);
             });
  addCommand(menu, "&Find", QKeySequence::Find, "Search this screen",
             [this] { screen()->focusSearch(); });
}

void Window::startJob(const std::string& command) {
  if (!jobs_.obstacle().empty()) return;
  Words flags = shellWords(flags_->text().toStdString());
  const Words risky = recordedFlags(session_.caseRecord()->row.arguments, flags).risky;
  flags.insert(flags.end(), risky.begin(), risky.end());
  if (risky.empty() || agreedFlags_.contains(risky)) return jobs_.start(command, flags);
  QMessageBox* box = messageBox(
      this, "Use the recorded flags?",
      qt("This result was recorded with flags that choose code to run:\n\n" +
         join(risky, "\n", shellWord) +
         "\n\nUse them only if you trust this database. Flags of your own take their place."));
  box->setStandardButtons(QMessageBox::Yes | QMessageBox::Cancel);
  box->setDefaultButton(QMessageBox::Cancel);
  connect(box, &QMessageBox::finished, [=, this, target = session_.target()](int answer) {
    if (answer != QMessageBox::Yes || session_.target() != target) return;
    agreedFlags_.insert(risky);
    jobs_.start(command, flags);
  });
  box->open();
}

void Window::makeJobMenu() {
  QMenu* menu = menuBar()->addMenu("&Job");
  const auto add = [&](const QString& text, const char* keys, const QString& tip) {
    const std::string command = QString(text).remove('&').toLower().toStdString();
    return addCommand(menu, text, QKeySequence(keys), tip, [this, command] { startJob(command); });
  };
  actions_.check = add("&Check", "F6", "Does it fail, and how?");
  actions_.shrink = add("&Shrink", "F7", "What is the smallest case with the same failure?");
  actions_.locate = add("&Locate", "F8", "Which value goes wrong first?");
  actions_.bisect = add("&Bisect", "F9", "Which rewrite or setting causes it?");
  menu->addSeparator();
  stop_ =
      addCommand(menu, "S&top", QKeySequence("Ctrl+."),
                 "Stop the job. A shrink first confirms its best case, unless it is stopped again",
                 [this] { jobs_.stop(); });
  addCommand(menu, "&Flags", QKeySequence("Ctrl+L"), "Edit the flags that jobs get",
             [this] { flags_->setFocus(); });
}

void Window::makeViewMenu() {
  QMenu* menu = menuBar()->addMenu("&View");
  for (int at = 0; at < std::ssize(kScreenNames); ++at) {
    const QString name = qt(kScreenNames[at]);
    addCommand(menu, name[0].toUpper() + name.mid(1), QKeySequence(QString("Ctrl+%1").arg(at + 1)),
               "Go to this screen", [this, at] { session_.goTo(static_cast<ScreenId>(at)); });
  }
  menu->addSeparator();
  addCommand(menu, "Zoom &In", QKeySequence::ZoomIn, "Of a graph or a tensor",
             [this] { screen()->zoom(1); });
  addCommand(menu, "Zoom &Out", QKeySequence::ZoomOut, "Of a graph or a tensor",
             [this] { screen()->zoom(-1); });
  addCommand(menu, "&Fit", QKeySequence("Ctrl+0"), "Show all of a graph or a slice",
             [this] { screen()->zoom(0); });
  menu->addSeparator();
  addCommand(menu, "&Refresh", QKeySequence::Refresh, "Read the database again",
             [this] { session_.refresh(); });
  addCommand(menu, "Dismiss &Message", QKeySequence::Cancel, "Hide the message above the screens",
             [this] { session_.tell({}); });
  output_->toggleViewAction()->setShortcut(QKeySequence("Ctrl+J"));
  menu->addAction(output_->toggleViewAction());
  QAction* dark = addCommand(menu, "&Dark Theme", QKeySequence("Ctrl+D"),
                             "Switch between light and dark", [this] {
                               applyTheme(!theme().isDark);
                               if (settings_) settings_->setValue("dark", theme().isDark);
                             });
  dark->setCheckable(true);
  dark->setChecked(theme().isDark);
}

void Window::makeHelpMenu() {
  addCommand(menuBar()->addMenu("&Help"), "&Keys", QKeySequence::HelpContents,
             "What the keys do on each screen",
             [this] { messageBox(this, "Keys", kKeys)->open(); });
}

void Window::makeToolBar() {
  QToolBar* bar = named("Tools", addToolBar("Tools"));
  bar->setMovable(false);
  bar->toggleViewAction()->setVisible(false);
  bar->addAction(actions_.open);
  bar->addSeparator();
  bar->addActions({actions_.check, actions_.shrink, actions_.locate, actions_.bisect, stop_});
  bar->addSeparator();
  bar->addActions({copyScript_, copyReport_});
  bar->addSeparator();
  bar->addWidget(flags_);
}

void Window::updateActions() {
  for (QAction* job : {actions_.check, actions_.shrink, actions_.locate, actions_.bisect})
    job->setEnabled(jobs_.obstacle().empty());
  stop_->setEnabled(jobs_.isRunning());
  const CaseRecord* record = session_.isCaseRecordCurrent() ? session_.caseRecord().get() : nullptr;
  copyScript_->setEnabled(record && !record->repro.script.empty());
  copyReport_->setEnabled(record && !record->repro.report.empty());
  copyCommand_->setEnabled(record && !record->row.command.empty());
  actions_.attach->setEnabled(record && record->row.id != 0 &&
                              (!record->hasOwnCase || !record->content));
  actions_.exportGraph->setEnabled(record && record->content);
}

}  // namespace pith::gui

#include "gui/window/window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QMimeData>
#include <QPaintEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSplitter>
#include <QStatusBar>
#include <QTabBar>
#include <QTableView>
#include <QTimer>

#include "core/support/text.h"

namespace pith::gui {
namespace {

// Above the screens, so that a message never has to be clicked away before work goes on.
class Banner : public QWidget {
 public:
  explicit Banner(Session& session) : session_(session) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 5, 8, 5);
    layout->addWidget(text_, 1);
    layout->addWidget(button("Dismiss", [&session] { session.tell({}); }), 0, Qt::AlignTop);
    hide();
    session.watch(Topic::Notice, [this] {
      text_->showText(qt(session_.notice().text));
      setVisible(!session_.notice().text.empty());
      update();
    });
  }

 protected:
  void paintEvent(QPaintEvent*) override {
    const QColor colour = session_.notice().isProblem ? theme().bad : theme().good;
    QPainter painter(this);
    painter.fillRect(rect(), theme().wash(colour));
    painter.fillRect(0, 0, 5, height(), colour);
  }

 private:
  Session& session_;
  Label* text_ = named("Notice", new Label({}, Label::Fit::Wrapped));
};

}  // namespace

Window::Window(const WindowOptions& options)
    : session_(options.database), jobs_(session_, options.pith), opener_(session_, jobs_) {
  if (!options.settingsFile.empty())
    settings_ = std::make_unique<QSettings>(qt(options.settingsFile), QSettings::IniFormat);
  const bool isDesktopDark = QApplication::palette().window().color().lightness() < 128;
  applyTheme(options.isDark.value_or(settings_ ? settings_->value("dark", isDesktopDark).toBool()
                                               : isDesktopDark));
  actions_.pith = options.pith;
  flags_ = lineEdit("Flags", "Flags for jobs, such as --python PATH");
  flags_->setText(qt(options.flags));
  makeJobViews();
  makeFileMenu();
  makeEditMenu();
  makeJobMenu();
  makeViewMenu();
  makeHelpMenu();
  makeToolBar();
  makeScreens();
  for (const Topic topic : {Topic::Case, Topic::Job})
    session_.watch(topic, [this] { updateActions(); });
  session_.watch(Topic::Store, [this] { showTitle(); });
  updateActions();
  showTitle();
  setAcceptDrops(true);
  resize(1280, 800);
  restoreLayout();
}

// The screens refer to the session, so they have to go first.
Window::~Window() {
  hide();
  delete centralWidget();
}

void Window::makeScreens() {
  using Maker = Screen* (*)(Session&, const Actions&);
  constexpr Maker kMakers[] = {overviewScreen, failuresScreen,  compareScreen, graphScreen,
                               tensorsScreen,  reductionScreen, compilerScreen};
  screens_ = named("Screens", new QTabWidget);
  screens_->setDocumentMode(true);
  screens_->tabBar()->setFocusPolicy(Qt::NoFocus);
  for (size_t at = 0; at < kScreenNames.size(); ++at) {
    QString title = qt(kScreenNames[at]);
    title[0] = title[0].toUpper();
    screens_->addTab(named(title + " screen", kMakers[at](session_, actions_)), title);
  }
  connect(screens_, &QTabWidget::currentChanged, [this](int at) {
    if (at >= 0) session_.goTo(static_cast<ScreenId>(at));
  });
  session_.watch(Topic::Screen,
                 [this] { screens_->setCurrentIndex(static_cast<int>(session_.screen())); });

  auto* shown = named("Shown case", new Label({}, Label::Fit::Whole, Tone::Faint));
  shown->setContentsMargins(0, 0, 8, 5);
  screens_->setCornerWidget(shown);
  session_.watch(Topic::Case, [this, shown] {
    const auto& record = session_.caseRecord();
    shown->showText(
        record ? qt(shortened(record->title(), 48) + plantedMark(shortened(record->fault(), 32)))
               : QString());
  });
  QWidget* all = column({new Banner(session_), Grow{screens_}});
  all->layout()->setSpacing(2);
  setCentralWidget(all);
}

void Window::makeJobViews() {
  constexpr int kMostLines = 2000;
  auto* lines = named("Job output", new QPlainTextEdit);
  lines->setReadOnly(true);
  lines->setFont(fixedFont());
  lines->setMaximumBlockCount(kMostLines);
  lines->setTabChangesFocus(true);
  lines->setAcceptDrops(false);
  lines->setPlaceholderText("What check, shrink, locate and bisect print shows here.");
  jobs_.onLine = [lines](const QString& line) { lines->appendPlainText(line); };
  output_ = named("Job output dock", new QDockWidget("Job Output"));
  output_->setWidget(lines);
  addDockWidget(Qt::BottomDockWidgetArea, output_);
  output_->hide();

  auto* progress = named("Progress", new Label({}, Label::Fit::Elided));
  auto* busy = named("Busy", new QProgressBar);
  busy->setFixedSize(110, 12);
  busy->setTextVisible(false);
  busy->hide();
  statusBar()->addPermanentWidget(busy);
  statusBar()->addPermanentWidget(progress, 1);
  auto* clock = new QTimer(this);
  const auto showProgress = [=, this] {
    progress->showText(jobs_.progress());
    busy->setMaximum(jobs_.isRunning() ? 0 : 1);
    busy->setVisible(jobs_.isRunning());
    jobs_.isRunning() ? clock->start(1000) : clock->stop();
  };
  progress->hide();
  clock->callOnTimeout(showProgress);
  session_.watch(Topic::Job, showProgress);
}

void Window::showTitle() {
  const std::string& path = session_.databasePath();
  // Qt takes "[*]" for a mark of its own.
  setWindowTitle(qt(replaced(path.substr(path.rfind('/') + 1), "[*]", "[*][*]")) + " – pith");
}

void Window::openDropped(const QMimeData& data) {
  if (data.hasUrls() && data.urls().at(0).isLocalFile())
    return opener_.openPath(data.urls().at(0).toLocalFile().toStdString());
  const QString text = data.text();
  if (text.trimmed().isEmpty())
    return session_.tell({"There is no text or file to open in this.", true});
  if (!text.trimmed().contains(' ') && text.startsWith("http"))
    return session_.tell(
        {"pith fetches nothing. Copy the whole text of that page, and paste it.", true});
  opener_.openText(text.toStdString());
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
  if (!event->mimeData()->hasUrls() && !event->mimeData()->hasText()) return;
  // To accept a move would have the source delete the file.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void Window::dropEvent(QDropEvent* event) {
  openDropped(*event->mimeData());
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void Window::restoreLayout() {
  if (!settings_) return;
  restoreGeometry(settings_->value("geometry").toByteArray());
  restoreState(settings_->value("docks").toByteArray());
  for (QSplitter* panes : findChildren<QSplitter*>())
    panes->restoreState(settings_->value("panes/" + panes->objectName()).toByteArray());
  for (QTableView* table : findChildren<QTableView*>())
    table->horizontalHeader()->restoreState(
        settings_->value("columns/" + table->objectName()).toByteArray());
}

void Window::saveLayout() {
  if (!settings_) return;
  settings_->setValue("geometry", saveGeometry());
  settings_->setValue("docks", saveState());
  for (const QSplitter* panes : centralWidget()->findChildren<QSplitter*>())
    settings_->setValue("panes/" + panes->objectName(), panes->saveState());
  for (const QTableView* table : centralWidget()->findChildren<QTableView*>())
    settings_->setValue("columns/" + table->objectName(), table->horizontalHeader()->saveState());
  settings_->sync();
}

void Window::closeEvent(QCloseEvent* event) {
  // Has a note that is being typed saved.
  if (QWidget* editing = focusWidget()) editing->clearFocus();
  saveLayout();
  QMainWindow::closeEvent(event);
}

}  // namespace pith::gui

#include "tests/gui/window/viewer.h"

#include <QAbstractButton>
#include <QAbstractItemModel>
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageLogContext>
#include <QMimeData>
#include <QTest>
#include <QUrl>

#include "gui/widgets/code_view.h"

namespace pith::gui {
namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext&, const QString& message) {
  const bool isOfThePlatform = message.startsWith("This plugin does not support");
  if (type != QtDebugMsg && type != QtInfoMsg && !isOfThePlatform)
    ADD_FAILURE() << message.toStdString();
}

}  // namespace

Viewer::Viewer() {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qunsetenv("QT_QPA_PLATFORMTHEME");
  // Qt's file dialog has settings of its own.
  for (const char* folder : {"XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
    qputenv(folder, here_.path("").c_str());
  static int count = 1;
  static char name[] = "viewer_tests";
  static char* words[] = {name, nullptr};
  application_ = std::make_unique<QApplication>(count, words);
  qInstallMessageHandler(failOnWarning);
}

Viewer::~Viewer() {
  window_.reset();
  waitUntilIdle();
}

void Viewer::start() {
  window_ =
      std::make_unique<Window>(WindowOptions{database(), PITH_PROGRAM, here_.path("viewer.ini")});
  int models = 0;
  for (QAbstractItemModel* model : window_->findChildren<QAbstractItemModel*>()) {
    if (!dynamic_cast<TableModel*>(model)) continue;
    new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Warning,
                                 model);
    ++models;
  }
  EXPECT_GE(models, 12);
  window_->show();
  EXPECT_TRUE(QTest::qWaitForWindowActive(window_.get()));
  waitUntilIdle();
}

void Viewer::quit() {
  window_->close();
  waitUntilIdle();
  window_.reset();
}

bool Viewer::eventually(const std::function<bool()>& holds) {
  return QTest::qWaitFor(holds, 120'000);
}

void Viewer::waitUntilIdle() {
  for (int round = 0; round < 2; ++round) {
    QApplication::processEvents();
    ASSERT_TRUE(eventually(Window::isSettled));
  }
}

std::string Viewer::text(const QString& label) const {
  for (const QLabel* found : window_->findChildren<QLabel*>(label))
    if (found->isVisible()) return found->text().toStdString();
  return "";
}

std::vector<std::string> Viewer::cells(const QString& table, int column) const {
  const TableModel& model = find<TableView>(table)->rows();
  std::vector<std::string> found(model.rowCount());
  for (int row = 0; row < model.rowCount(); ++row)
    found[row] = model.index(row, column).data().toString().trimmed().toStdString();
  return found;
}

std::string Viewer::lines(const QString& codeView) const {
  constexpr const char* kSigns[] = {"", ">", "", "+", "-", ""};
  std::string all;
  for (const ListingLine& line : find<CodeView>(codeView)->listing())
    all += kSigns[static_cast<int>(line.mark)] + line.text + "\n";
  return all;
}

void Viewer::click(const QString& label) {
  for (QAbstractButton* found : window_->findChildren<QAbstractButton*>()) {
    if (!found->isVisible() || (found->text().remove("…") != label && found->objectName() != label))
      continue;
    EXPECT_TRUE(found->isEnabled()) << label.toStdString();
    QTest::mouseClick(found, Qt::LeftButton);
    return waitUntilIdle();
  }
  ADD_FAILURE() << "no such button shows: " << label.toStdString();
}

void Viewer::clickRow(const QString& table, int row) {
  auto* view = find<TableView>(table);
  QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                    view->visualRect(view->rows().index(row, 0)).center());
  waitUntilIdle();
}

void Viewer::press(const QKeySequence& keys) {
  QTest::keyClick(window_->focusWidget() ? window_->focusWidget() : window_.get(), keys[0].key(),
                  keys[0].keyboardModifiers());
  waitUntilIdle();
}

void Viewer::type(const QString& edit, const QString& text) {
  auto* found = find<QLineEdit>(edit);
  found->setFocus();
  found->selectAll();
  QTest::keyClick(found, Qt::Key_Backspace);
  QTest::keyClicks(found, text);
  waitUntilIdle();
}

void Viewer::choose(const QString& box, int item) {
  auto* found = find<QComboBox>(box);
  ASSERT_LT(item, found->count());
  while (found->currentIndex() != item)
    QTest::keyClick(found, found->currentIndex() < item ? Qt::Key_Down : Qt::Key_Up);
  waitUntilIdle();
}

void Viewer::drop(const std::string& file) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(qt(here_.path(file)))});
  QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent dropped({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(window_.get(), &enter);
  EXPECT_TRUE(enter.isAccepted());
  QApplication::sendEvent(window_.get(), &dropped);
  waitUntilIdle();
}

void Viewer::paste(std::string_view text) {
  QApplication::clipboard()->setText(qt(text));
  press(QKeySequence::Paste);
}

void Viewer::chooseFile(const std::string& file) {
  auto* name = find<QLineEdit>("fileNameEdit");
  name->setText(qt(here_.path(file)));
  QTest::keyClick(name, Qt::Key_Return);
  waitUntilIdle();
  window_->activateWindow();
  EXPECT_TRUE(QTest::qWaitForWindowActive(window_.get()));
}

}  // namespace pith::gui

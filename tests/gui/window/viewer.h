#pragma once

#include <gmock/gmock.h>

#include <QAction>
#include <QApplication>
#include <QKeySequence>

#include "gui/widgets/table_view.h"
#include "gui/window/window.h"
#include "tests/support/program.h"

namespace pith::gui {

// A case of five calls, of which the planted fault fused-relu-sum needs `r` and `y`.
constexpr std::string_view kFaultyCase = R"(pith 1
fault 'fused-relu-sum'
w = input f32[3, 5, 101]
v = aten.cos.default(w)
x = aten.neg.default(v)
r = aten.relu.default(x)
y = aten.sum.dim_IntList(r, [2])
z = aten.mul.Tensor(y, 2)
return z
)";

// The real window, offscreen, on a folder of its own. Every model in it is under Qt's tester, and
// any warning of Qt's fails the test.
class Viewer : public testing::Test {
 protected:
  Viewer();
  ~Viewer() override;

  void start();
  void quit();
  // Waits for all that the window has begun.
  static void waitUntilIdle();
  static bool eventually(const std::function<bool()>& holds);

  template <typename Widget = QWidget>
  Widget* find(const QString& name) const {
    for (QWidget* widget : window_->findChildren<QWidget*>(name))
      if (auto* found = dynamic_cast<Widget*>(widget); found && found->isVisible()) return found;
    throw std::runtime_error("no such widget shows: " + name.toStdString());
  }
  QAction* action(const QString& name) const { return window_->findChild<QAction*>(name); }
  // "" if the label is hidden.
  std::string text(const QString& label) const;
  std::vector<std::string> cells(const QString& table, int column = 0) const;
  std::string lines(const QString& codeView) const;

  // A button of the tool bar or of the screen.
  void click(const QString& label);
  void clickRow(const QString& table, int row);
  void press(const QKeySequence& keys);
  void type(const QString& edit, const QString& text);
  void choose(const QString& box, int item);
  void drop(const std::string& file);
  void paste(std::string_view text);
  // In the file dialog that is open.
  void chooseFile(const std::string& file);

  std::string database() const { return here_.path("pith.db"); }

  Workspace here_;
  std::unique_ptr<QApplication> application_;
  std::unique_ptr<Window> window_;
};

}  // namespace pith::gui

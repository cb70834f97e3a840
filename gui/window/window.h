#pragma once

#include <QAction>
#include <QCloseEvent>
#include <QDockWidget>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QKeySequence>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTabWidget>

#include "gui/models/opener.h"
#include "gui/screens/screen.h"

namespace pith::gui {

constexpr std::array<std::string_view, 7> kScreenNames = {
    "overview", "failures", "compare", "graph", "tensors", "reduction", "compiler"};

struct WindowOptions {
  std::string database;
  std::string pith;          // The program that runs the jobs.
  std::string settingsFile;  // Empty to remember nothing.
  std::string flags;         // For jobs.
  std::optional<bool> isDark;
};

class Window : public QMainWindow {
 public:
  explicit Window(const WindowOptions& options);
  ~Window() override;
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  Session& session() { return session_; }
  Opener& opener() { return opener_; }
  // Nothing is being read or run.
  static bool isSettled() { return !Loader::isAnyBusy() && !Process::isAnyRunning(); }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  // menus.cpp
  QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                      const QString& tip, const std::function<void()>& run);
  void makeFileMenu();
  void makeEditMenu();
  void makeJobMenu();
  void makeViewMenu();
  void makeHelpMenu();
  void makeToolBar();
  void askForPath(const QString& title, bool wantsFolder,
                  const std::function<void(const std::string&)>& use);
  void startJob(const std::string& command);
  void copyRepro(bool wantsScript);
  void updateActions();

  void makeScreens();
  void makeJobViews();
  void openDropped(const QMimeData& data);
  void showTitle();
  void restoreLayout();
  void saveLayout();
  Screen* screen() const { return static_cast<Screen*>(screens_->currentWidget()); }

  Session session_;
  Jobs jobs_;
  Opener opener_;
  std::unique_ptr<QSettings> settings_;
  Actions actions_{};
  QAction* stop_ = nullptr;
  QAction* copyScript_ = nullptr;
  QAction* copyReport_ = nullptr;
  QAction* copyCommand_ = nullptr;
  QLineEdit* flags_ = nullptr;
  QTabWidget* screens_ = nullptr;
  QDockWidget* output_ = nullptr;
  std::set<Words> agreedFlags_;
};

}  // namespace pith::gui

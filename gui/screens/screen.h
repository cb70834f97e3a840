#pragma once

#include <QAction>
#include <QComboBox>
#include <QShowEvent>
#include <QStackedWidget>
#include <QToolButton>

#include "gui/models/session.h"
#include "gui/widgets/parts.h"

namespace pith::gui {

// What a screen may offer to do. The window owns them.
struct Actions {
  QAction* open;
  QAction* attach;
  QAction* check;
  QAction* shrink;
  QAction* locate;
  QAction* bisect;
  QAction* exportGraph;
  std::string pith;  // The program.
};

// Shows either its content, or what to do to get some. It does no work while it is hidden.
class Screen : public QStackedWidget {
 public:
  virtual void focusSearch() {}
  // 0 fits all of it into view.
  virtual void zoom(int /*steps*/) {}

 protected:
  Screen(Session& session, Actions actions, const std::vector<Topic>& topics);

  virtual void refresh() = 0;
  // `main` gets the keys when the screen comes up.
  void setContent(QWidget* content, QWidget* main);
  void showContent() { turnTo(1); }
  void showEmpty(const QString& title, const QString& advice, QAction* action = nullptr);
  // These return whether they showed that something is missing.
  bool showedNoRuns();
  bool showedNoGraph();
  void showEvent(QShowEvent* event) override;

  Session& session_;
  const Actions actions_;

 private:
  void turnTo(int page);
  void takeFocus();

  bool isStale_ = true;
  QWidget* main_ = nullptr;
  Label* title_;
  Label* advice_;
  QToolButton* offer_;
};

Screen* overviewScreen(Session& session, const Actions& actions);
Screen* failuresScreen(Session& session, const Actions& actions);
Screen* compareScreen(Session& session, const Actions& actions);
Screen* graphScreen(Session& session, const Actions& actions);
Screen* tensorsScreen(Session& session, const Actions& actions);
Screen* reductionScreen(Session& session, const Actions& actions);
Screen* compilerScreen(Session& session, const Actions& actions);

QToolButton* buttonFor(QAction* action);
// Between the original graph and the shrunk one. It hides while there is only one.
QComboBox* versionChoice(Session& session);

// A choice of a run that keeps its choice as runs come and go.
class RunChoice : public QComboBox {
 public:
  // `none` is the label of a first item that stands for no run.
  RunChoice(const QString& name, int characters, QString none = {});
  void offer(const std::shared_ptr<const Runs>& runs, int64_t chosen);
  // 0 for none.
  int64_t run() const;

 private:
  QString none_;
  TableModel* labels_;
  std::shared_ptr<const Runs> runs_;
};

}  // namespace pith::gui

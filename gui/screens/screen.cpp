#include "gui/screens/screen.h"

#include <QLayout>

#include <algorithm>

#include "gui/models/tables.h"

namespace pith::gui {

Screen::Screen(Session& session, Actions actions, const std::vector<Topic>& topics)
    : session_(session),
      actions_(std::move(actions)),
      title_(named("Empty title", new Label({}, Label::Fit::Wrapped))->bold(1.3)),
      advice_(named("Empty advice", new Label({}, Label::Fit::Wrapped, Tone::Faint))),
      offer_(new QToolButton) {
  title_->setAlignment(Qt::AlignHCenter);
  advice_->setAlignment(Qt::AlignHCenter);
  QWidget* middle = column({Grow(), title_, advice_, row({Grow(), offer_, Grow()}), Grow()});
  middle->layout()->setSpacing(12);
  middle->setFixedWidth(fontMetrics().averageCharWidth() * 80);
  addWidget(row({Grow(), middle, Grow()}));
  for (const Topic topic : topics) {
    session.watch(topic, [this] {
      isStale_ = !isVisible();
      if (!isStale_) refresh();
    });
  }
}

// Left to itself, the focus would go to the flags, and a pasted page with it.
void Screen::takeFocus() {
  if (main_) (currentIndex() == 1 ? main_ : this)->setFocus();
}

void Screen::turnTo(int page) {
  if (currentIndex() == page) return;
  const bool hadFocus = isVisible() && isAncestorOf(window()->focusWidget());
  setCurrentIndex(page);
  if (hadFocus) takeFocus();
}

void Screen::setContent(QWidget* content, QWidget* main) {
  main_ = main;
  QWidget* page = column({Grow{content}});
  page->layout()->setContentsMargins(8, 8, 8, 8);
  addWidget(page);
}

void Screen::showEmpty(const QString& title, const QString& advice, QAction* action) {
  title_->showText(title);
  advice_->showText(advice);
  if (QAction* old = offer_->defaultAction(); old && old != action) offer_->removeAction(old);
  if (action) offer_->setDefaultAction(action);
  offer_->setVisible(action != nullptr);
  turnTo(0);
}

bool Screen::showedNoRuns() {
  if (!session_.runs().empty()) return false;
  if (!session_.storeProblem().empty()) {
    showEmpty("The database cannot be read",
              "It has been left as it was. Open another, or a file with a graph.", actions_.open);
  } else if (!session_.hasReadStore()) {
    showEmpty("Reading the database…", {});
  } else {
    showEmpty("Nothing is on record yet",
              "Drop a log, a repro script or a result folder on this window, or paste an issue "
              "page. Or run pith sweep in a terminal, and its results show here as they come.",
              actions_.open);
  }
  return true;
}

bool Screen::showedNoGraph() {
  const auto& record = session_.caseRecord();
  if (!record) {
    showEmpty("No case is chosen",
              "Choose one on the Failures screen, open a repro script, or paste an issue page.",
              actions_.open);
  } else if (!record->content) {
    showEmpty("This result has no graph",
              qt(record->remark) + " If you have its repro script, attach it.", actions_.attach);
  }
  return !record || !record->content;
}

void Screen::showEvent(QShowEvent* event) {
  QStackedWidget::showEvent(event);
  if (std::exchange(isStale_, false)) refresh();
  if (!event->spontaneous()) takeFocus();
}

QToolButton* buttonFor(QAction* action) {
  auto* made = new QToolButton;
  made->setDefaultAction(action);
  return made;
}

QComboBox* versionChoice(Session& session) {
  QComboBox* choice = choiceBox("Version", 8);
  choice->addItems({"Original", "Shrunk"});
  choice->hide();
  QObject::connect(choice, &QComboBox::activated,
                   [&session](int at) { session.showShrunk(at == 1); });
  session.watch(Topic::Case, [&session, choice] {
    choice->setVisible(session.caseRecord() && session.caseRecord()->reduction.smallest);
    choice->setCurrentIndex(session.showsShrunk() ? 1 : 0);
  });
  return choice;
}

RunChoice::RunChoice(const QString& name, int characters, QString none)
    : none_(std::move(none)), labels_(new TableModel({{"Run"}}, this)) {
  makeChoice(*this, name, characters);
  setModel(labels_);
}

void RunChoice::offer(const std::shared_ptr<const Runs>& runs, int64_t chosen) {
  // A reset would close the list under the user's hand.
  const bool isSame =
      runs && runs_ && std::ranges::equal(*runs, *runs_, {}, &RunSummary::id, &RunSummary::id);
  if (!isSame) showRunLabels(*labels_, runs_ = runs, none_);
  const RunSummary* found = runs_ ? findRun(*runs_, chosen) : nullptr;
  const int shift = none_.isEmpty() ? 0 : 1;
  setCurrentIndex(shift + (found ? static_cast<int>(found - runs_->data()) : -1));
}

int64_t RunChoice::run() const {
  const int at = currentIndex() - (none_.isEmpty() ? 0 : 1);
  return at < 0 ? 0 : (*runs_)[at].id;
}

}  // namespace pith::gui

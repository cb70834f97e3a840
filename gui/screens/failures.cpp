#include <fmt/core.h>

#include <QComboBox>
#include <QCursor>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

#include "core/support/text.h"
#include "gui/models/tables.h"
#include "gui/screens/failure_detail.h"
#include "gui/widgets/table_view.h"

namespace pith::gui {
namespace {

class Failures : public Screen {
 public:
  Failures(Session& session, const Actions& actions)
      : Screen(session, actions, {Topic::Store, Topic::Run}), loader_(session.teller()) {
    makeFilters();
    makeTable();
    session.watch(Topic::Case, [this] {
      if (session_.caseRecord() && currentIndex() == 0) showContent();
      markTarget(true);
    });
    QWidget* filters = row({run_, status_, backend_, since_, Grow{search_}});
    QWidget* list =
        column({Grow{table_}, row({Grow{count_}, button("Fold all", [this] { foldAll(true); }),
                                   button("Unfold all", [this] { foldAll(false); })})});
    setContent(column({filters, Grow{splitter("Failures panes", Qt::Horizontal, list,
                                              failureDetail(session, actions), 50)}}),
               table_);
  }

  void focusSearch() override {
    search_->setFocus();
    search_->selectAll();
  }

 private:
  void makeFilters() {
    status_->addItem("Failures", qt(FailureQuery::kAnyFailure));
    status_->addItem("Any status", "");
    for (int at = 0; at <= static_cast<int>(RowStatus::Incomplete); ++at) {
      const QString name = qt(nameOf(static_cast<RowStatus>(at)));
      status_->addItem(name, name);
    }
    backend_->addItem("Any back end");
    search_->setClearButtonEnabled(true);
    connect(run_, &QComboBox::activated, [this] { session_.chooseRun(run_->run()); });
    for (QComboBox* filter : {status_, backend_, static_cast<QComboBox*>(since_)})
      connect(filter, &QComboBox::activated, [this] { load(true); });
    connect(search_, &QLineEdit::textChanged, [this] { load(true); });
    connect(search_, &QLineEdit::returnPressed, [this] { table_->setFocus(); });
  }

  void makeTable() {
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(0, Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, [this] { load(false); });
    table_->onCurrent = [this](int row) {
      const auto [group, result] = model_->placeAt(row);
      session_.show({(result ? *result : group->rows[0]).id});
    };
    table_->onOpen = [this](int row) {
      model_->placeAt(row).row ? session_.goTo(ScreenId::Graph) : fold(row, !model_->isFolded(row));
    };
    table_->onKey = [this, header](int key) {
      if (key == Qt::Key_Left || key == Qt::Key_Right)
        fold(table_->currentRow(), key == Qt::Key_Left);
      const int column = key - Qt::Key_1;
      const bool sorts = column >= 0 && column < model_->columnCount();
      const bool reverses = column == header->sortIndicatorSection() &&
                            header->sortIndicatorOrder() == Qt::AscendingOrder;
      if (sorts)
        header->setSortIndicator(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
      return sorts || key == Qt::Key_Left || key == Qt::Key_Right;
    };
    connect(table_, &QTableView::clicked, [this](const QModelIndex& at) {
      const bool isOnArrow = table_->viewport()->mapFromGlobal(QCursor::pos()).x() < 20;
      if (isOnArrow && !model_->placeAt(at.row()).row) fold(at.row(), !model_->isFolded(at.row()));
    });
  }

  void fold(int row, bool isFolded) { table_->markRow(model_->setFolded(row, isFolded)); }

  void foldAll(bool isFolded) {
    model_->setAllFolded(isFolded);
    markTarget(true);
  }

  // Returns whether the list has it.
  bool markTarget(bool scrollsToIt) {
    const int64_t wanted = session_.target().result;
    if (const int row = table_->currentRow();
        row >= 0 && table_->selectionModel()->hasSelection()) {
      const auto [group, result] = model_->placeAt(row);
      if ((result ? *result : group->rows[0]).id == wanted) return true;
    }
    const int row = model_->rowOf(wanted);
    table_->markRow(row, scrollsToIt);
    return row >= 0;
  }

  void refresh() override {
    if (!session_.caseRecord() && showedNoRuns()) return;
    showContent();
    const int64_t run = session_.run() ? session_.run()->id : 0;
    run_->offer(session_.sharedRuns(), run);
    since_->offer(session_.sharedRuns(), since_->run());
    if (run != 0) load(false);
  }

  // A `newFilter` that hides the shown case has the first that is left shown instead.
  void load(bool newFilter) {
    if (run_->run() == 0) return;
    const QHeaderView* header = table_->horizontalHeader();
    const FailureQuery query{
        .run = run_->run(),
        .status = status_->currentData().toString().toStdString(),
        .backend = backend_->currentIndex() > 0 ? backend_->currentText().toStdString() : "",
        .text = search_->text().trimmed().toStdString(),
        .newSince = since_->run(),
        .sortBy = static_cast<FailureColumn>(header->sortIndicatorSection()),
        .isDescending = header->sortIndicatorOrder() == Qt::DescendingOrder};
    hasNewFilter_ |= newFilter;
    session_.query(
        loader_, [query](Database& database) { return listFailures(database, query); },
        [this, query](const auto& list) { showList(list, query); });
  }

  void showList(const std::shared_ptr<const FailureList>& list, const FailureQuery& query) {
    const bool isUpdate = std::exchange(shownQuery_, query) == query;
    model_->setList(list);
    if (!markTarget(!isUpdate) && hasNewFilter_ && list->count > 0)
      session_.show({list->groups[0].rows[0].id});
    hasNewFilter_ = false;
    count_->showText(
        qt(counted(list->count, "case") + " in " + counted(std::ssize(list->groups), "group")));
    table_->setEmptyText(query == FailureQuery{.run = query.run,
                                               .sortBy = query.sortBy,
                                               .isDescending = query.isDescending}
                             ? "Nothing failed in this run. Choose Any status to see its results."
                             : "No case matches. Clear the search, or widen a filter.");
    for (const std::string& backend : list->backends)
      if (backend_->findText(qt(backend)) < 0) backend_->addItem(qt(backend));
  }

  RunChoice* run_ = new RunChoice("Run", 42);
  QComboBox* status_ = choiceBox("Status", 9);
  QComboBox* backend_ = choiceBox("Back end", 11);
  RunChoice* since_ = new RunChoice("New since", 22, "New since…");
  QLineEdit* search_ = lineEdit("Search failures", "Search names, errors and notes");
  FailureModel* model_ = new FailureModel;
  TableView* table_ = new TableView("Failures table", model_);
  Label* count_ = named("Failure count", new Label({}, Label::Fit::Elided, Tone::Faint));
  FailureQuery shownQuery_;
  bool hasNewFilter_ = false;
  Loader loader_;
};

}  // namespace

Screen* failuresScreen(Session& session, const Actions& actions) {
  return new Failures(session, actions);
}

}  // namespace pith::gui

#include "gui/widgets/table_view.h"

#include <QAbstractItemModel>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeySequence>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

#include "gui/widgets/parts.h"

namespace pith::gui {
namespace {

constexpr int kPadding = 6;

class CellPainter : public QStyledItemDelegate {
 public:
  explicit CellPainter(QTableView* view) : QStyledItemDelegate(view), view_(view) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const Theme& t = theme();
    const bool isHeading = index.data(kHeadingRole).toBool();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setClipRect(option.rect);
    if (isSelected) painter->fillRect(option.rect, t.wash(t.good, view_->hasFocus() ? 0.3 : 0.18));
    if (isHeading && !isSelected) painter->fillRect(option.rect, t.window);
    if (const double share = index.data(kShareRole).toDouble(); share >= 0) {
      QRectF bar = option.rect.adjusted(kPadding, 4, -2, -4);
      painter->fillRect(bar, t.wash(t.faint, 0.12));
      bar.setWidth(bar.width() * std::min(share, 1.0));
      painter->fillRect(bar, t.wash(t.good, 0.42));
    }
    QRect area = option.rect;
    if (isHeading) area = {0, area.top(), view_->viewport()->width(), area.height()};
    area.adjust(kPadding, 0, -kPadding, 0);
    const QModelIndex source = isHeading ? index.siblingAtColumn(0) : index;
    QFont font = option.font;
    font.setBold(isHeading);
    painter->setFont(font);
    painter->setPen(t.of(static_cast<Tone>(index.data(kToneRole).toInt())));
    const QString text = source.data().toString();
    if (view_->wordWrap()) {
      painter->drawText(area.adjusted(0, 3, 0, 0), text, wrapping());
    } else {
      // Names of cases often differ only at their ends.
      const auto elision = text.trimmed().contains(' ') ? Qt::ElideRight : Qt::ElideMiddle;
      painter->drawText(area, source.data(Qt::TextAlignmentRole).toInt(),
                        painter->fontMetrics().elidedText(text, elision, area.width()));
    }
    painter->restore();
  }

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const int width = view_->columnWidth(index.column());
    return {width, wrappedHeight(index.data().toString(), option.font, width - 2 * kPadding) + 7};
  }

 private:
  QTableView* view_;
};

}  // namespace

TableView::TableView(const QString& name, TableModel* model) : model_(model) {
  named(name, this);
  model->setParent(this);
  setModel(model);
  setItemDelegate(new CellPainter(this));
  setSelectionBehavior(SelectRows);
  setSelectionMode(SingleSelection);
  setShowGrid(false);
  setWordWrap(false);
  setTabKeyNavigation(false);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  verticalHeader()->hide();
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setSectionsClickable(false);
  const int character = fontMetrics().horizontalAdvance('0');
  for (int at = 0; at < model->columnCount(); ++at) {
    const int characters = model->columns()[at].characters;
    if (characters == 0) horizontalHeader()->setSectionResizeMode(at, QHeaderView::Stretch);
    if (characters > 0) setColumnWidth(at, characters * character + 2 * kPadding);
  }
  connect(this, &QTableView::doubleClicked, [this](const QModelIndex& index) {
    if (onOpen) onOpen(index.row());
  });
}

void TableView::markRow(int row, bool scrollsToIt) {
  const QScopedValueRollback marking(isMarking_, true);
  setAutoScroll(false);
  setCurrentIndex(model_->index(row, 0));
  setAutoScroll(true);
  if (row < 0) return clearSelection();
  if (!scrollsToIt) return;
  // The scroll bar has to know of new rows first.
  executeDelayedItemsLayout();
  if (!viewport()->rect().contains(visualRect(currentIndex())))
    scrollTo(currentIndex(), PositionAtCenter);
}

void TableView::setEmptyText(const QString& text) {
  emptyText_ = text;
  viewport()->update();
}

void TableView::wrapRows() {
  setWordWrap(true);
  setVerticalScrollMode(ScrollPerPixel);
  horizontalHeader()->hide();
  verticalHeader()->setMinimumSectionSize(1);
  connect(horizontalHeader(), &QHeaderView::sectionResized, this,
          &QTableView::resizeRowsToContents);
  connect(model_, &QAbstractItemModel::modelReset, this, &QTableView::resizeRowsToContents);
}

void TableView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
  QTableView::selectionChanged(selected, deselected);
  if (!isMarking_ && onCurrent && !selected.isEmpty()) onCurrent(selected[0].top());
}

void TableView::keyPressEvent(QKeyEvent* event) {
  const int row = currentRow();
  if (row >= 0 && onKey && onKey(event->key())) return;
  if (row >= 0 && onOpen && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
    return onOpen(row);
  if (row >= 0 && event->matches(QKeySequence::Copy)) {
    QStringList cells;
    for (int at = 0; at < model_->columnCount(); ++at)
      cells << model_->index(row, at).data().toString().trimmed();
    return QApplication::clipboard()->setText(cells.join('\t').trimmed());
  }
  // Home and End go to the first and the last row, and letters start no search through all rows.
  if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
    return selectRow(event->key() == Qt::Key_Home ? 0 : model_->rowCount() - 1);
  if (!event->text().isEmpty() && event->text()[0].isPrint()) return event->ignore();
  QTableView::keyPressEvent(event);
}

void TableView::paintEvent(QPaintEvent* event) {
  QTableView::paintEvent(event);
  if (model_->rowCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(theme().faint);
  painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                   emptyText_);
}

}  // namespace pith::gui

#include "gui/models/table_model.h"

#include <QDateTime>

#include "core/store/sweep_rows.h"

namespace pith::gui {

TableModel::TableModel(std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), columns_(std::move(columns)) {}

void TableModel::setRows(size_t count, Cells cells) {
  beginResetModel();
  count_ = static_cast<int>(count);
  cells_ = std::move(cells);
  endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : count_; }

int TableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
  constexpr qsizetype kLongestCell = 500;
  if (!index.isValid()) return {};
  const auto cell = [&] { return cells_(index.row(), index.column()); };
  switch (role) {
    case Qt::DisplayRole: return cell().text.left(kLongestCell).replace('\n', ' ');
    case Qt::ToolTipRole: return plainTip(cell().tip.isEmpty() ? cell().text : cell().tip);
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case kToneRole: return static_cast<int>(cell().tone);
    case kShareRole: return cell().share;
    case kHeadingRole: return cell().isHeading;
    default: return {};
  }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
  const Column& column = columns_[section];
  if (role == Qt::DisplayRole) return column.title;
  if (role != Qt::TextAlignmentRole) return {};
  return (Qt::AlignVCenter | (column.isNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QString plainTip(const QString& text) {
  constexpr qsizetype kLongestTip = 2000;
  if (text.isEmpty()) return {};
  return "<p style='white-space:pre-wrap'>" + text.left(kLongestTip).toHtmlEscaped() + "</p>";
}

QString localTime(std::string_view iso) {
  const QDateTime time = QDateTime::fromString(qt(iso), Qt::ISODate);
  return time.isValid() ? time.toLocalTime().toString("yyyy-MM-dd HH:mm") : qt(iso);
}

Cell statusCell(std::string_view status) {
  const RowStatus known = rowStatusNamed(status).value_or(RowStatus::Incomplete);
  const bool isBad = isFailure(known) || known == RowStatus::Flaky;
  return {qt(status), known == RowStatus::Pass ? Tone::Good : isBad ? Tone::Bad : Tone::Faint};
}

}  // namespace pith::gui

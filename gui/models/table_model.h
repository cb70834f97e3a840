#pragma once

#include <QAbstractTableModel>
#include <functional>
#include <string_view>

namespace pith::gui {

// A meaning, which the theme turns into a colour.
enum class Tone : uint8_t { Plain, Faint, Good, Bad };

enum CellRole : uint16_t {
  kToneRole = Qt::UserRole,
  kShareRole,    // From 0 to 1, for a bar behind the text.
  kHeadingRole,  // True in a row whose first cell runs across all.
};

struct Cell {
  QString text;
  Tone tone = Tone::Plain;
  QString tip;  // The text, unless this says more.
  double share = -1;
  bool isHeading = false;
};

struct Column {
  QString title;
  int characters = 0;  // Its width; 0 to take what is left.
  bool isNumber = false;
};

// Cells are made as they come into view, so a million rows cost no more than ten.
class TableModel : public QAbstractTableModel {
 public:
  using Cells = std::function<Cell(int row, int column)>;

  explicit TableModel(std::vector<Column> columns, QObject* parent = nullptr);

  // `cells` has to own what it shows.
  void setRows(size_t count, Cells cells);
  const std::vector<Column>& columns() const { return columns_; }

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  std::vector<Column> columns_;
  int count_ = 0;
  Cells cells_;
};

inline QString qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
// A tooltip that shows the text as it is, whatever markup it holds.
QString plainTip(const QString& text);
// "2025-03-04 05:06", in local time.
QString localTime(std::string_view iso);
Cell statusCell(std::string_view status);

}  // namespace pith::gui

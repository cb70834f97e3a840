#include "gui/widgets/heat_map.h"

#include <QFontMetrics>
#include <algorithm>
#include <cmath>

#include "gui/widgets/parts.h"

namespace pith::gui {
namespace {

constexpr const char* kTitles[] = {"Expected", "Actual", "Difference"};

QString shortNumber(double value) { return QString::number(value, 'g', 3); }

}  // namespace

HeatMap::HeatMap(Shows shows) : shows_(shows) {
  named(kTitles[static_cast<int>(shows)], this);
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(180, 160);
}

void HeatMap::setSlice(std::shared_ptr<const Slice> slice) {
  slice_ = std::move(slice);
  image_ = {};
  update();
}

void HeatMap::setCursorAt(int64_t row, int64_t column, const QString& value) {
  row_ = row;
  column_ = column;
  value_ = value;
  setAccessibleDescription(value);
  update();
}

double HeatMap::valueOf(const Slice::Cell& cell) const {
  return shows_ == Shows::Expected ? cell.expected
         : shows_ == Shows::Actual ? cell.actual
                                   : cell.error;
}

double HeatMap::limit() const {
  return shows_ == Shows::Difference ? slice_->largestError : slice_->largestValue;
}

QColor HeatMap::colourOf(double value) const {
  const Theme& t = theme();
  if (!std::isfinite(value)) return t.kept;
  // By the root, so that small values show beside an outlier.
  const double strength = value == 0 ? 0 : std::sqrt(std::min(std::abs(value) / limit(), 1.0));
  return mix(t.window, value < 0 ? t.good : t.bad, strength);
}

QRectF HeatMap::mapArea() const {
  const QFontMetrics metrics = fontMetrics();
  const int line = metrics.height();
  const int margin =
      metrics.horizontalAdvance(QString::number(slice_->rows.first + slice_->rows.count));
  QRectF area = rect().adjusted(14 + margin, line + 16, -10, -3 * line - 24);
  constexpr double kLargestCell = 96;
  area.setHeight(std::min(area.height(), kLargestCell * slice_->rows.cells()));
  area.setWidth(std::min(area.width(), 2 * kLargestCell * slice_->columns.cells()));
  return area;
}

QRectF HeatMap::cellArea(int64_t row, int64_t column) const {
  const QRectF area = mapArea();
  const QSizeF size(area.width() / slice_->columns.cells(), area.height() / slice_->rows.cells());
  return {area.topLeft() + QPointF(static_cast<double>(column) * size.width(),
                                   static_cast<double>(row) * size.height()),
          size};
}

void HeatMap::paintCells(QPainter& painter) {
  const int columns = slice_->columns.cells();
  if (image_.isNull() || isImageDark_ != theme().isDark) {
    image_ = QImage(columns, slice_->rows.cells(), QImage::Format_RGB32);
    isImageDark_ = theme().isDark;
    for (int at = 0; at < std::ssize(slice_->cells); ++at)
      image_.setPixel(at % columns, at / columns, colourOf(valueOf(slice_->cells[at])).rgb());
  }
  painter.drawImage(mapArea(), image_);
  const QSizeF size = cellArea(0, 0).size();
  if (size.height() >= fontMetrics().height() &&
      size.width() >= fontMetrics().horizontalAdvance("-0.00e-00")) {
    for (int at = 0; at < std::ssize(slice_->cells); ++at) {
      const double value = valueOf(slice_->cells[at]);
      painter.setPen(qGray(colourOf(value).rgb()) < 140 ? Qt::white : Qt::black);
      painter.drawText(cellArea(at / columns, at % columns), Qt::AlignCenter, shortNumber(value));
    }
  }
  QRectF cursor = cellArea((row_ - slice_->rows.first) / slice_->rows.step,
                           (column_ - slice_->columns.first) / slice_->columns.step);
  const QPointF middle = cursor.center();
  if (!mapArea().contains(middle)) return;
  cursor.setSize(cursor.size().expandedTo({9, 9}));
  cursor.moveCenter(middle);
  painter.setPen(QPen(theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  painter.drawRect(cursor);
}

void HeatMap::paintScales(QPainter& painter) {
  const int line = fontMetrics().height();
  const QRectF area = mapArea();
  const auto ends = [&](const QRectF& strip, const Slice::Axis& axis, int first, int last) {
    painter.drawText(strip, first, QString::number(axis.first));
    if (axis.count > 1) painter.drawText(strip, last, QString::number(axis.first + axis.count - 1));
  };
  painter.setPen(theme().faint);
  ends({0, area.top(), area.left() - 5, area.height()}, slice_->rows, Qt::AlignRight | Qt::AlignTop,
       Qt::AlignRight | Qt::AlignBottom);
  ends({area.left(), area.bottom() + 2, area.width(), 1.0 * line}, slice_->columns, Qt::AlignLeft,
       Qt::AlignRight);

  const QRectF bar(area.left(), height() - line - 20, width() - 10 - area.left(), 8);
  const double lowest = shows_ == Shows::Difference ? 0 : -limit();
  for (int x = 0; x < bar.width(); ++x)
    painter.fillRect(QRectF(bar.left() + x, bar.top(), 1, bar.height()),
                     colourOf(lowest + (limit() - lowest) * x / bar.width()));
  const QRectF labels = bar.adjusted(0, 10, 0, line + 4);
  painter.drawText(labels, Qt::AlignLeft, shortNumber(lowest));
  painter.drawText(labels, Qt::AlignRight, shortNumber(limit()));
  if (std::ranges::all_of(slice_->cells,
                          [&](const Slice::Cell& cell) { return std::isfinite(valueOf(cell)); }))
    return;
  painter.setPen(theme().kept);
  painter.drawText(labels, Qt::AlignHCenter, "■ NaN or infinite");
}

void HeatMap::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().base);
  painter.setPen(hasFocus() ? theme().good : theme().line);
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
  if (!slice_) return;
  paintCells(painter);
  paintScales(painter);
  const QRect heading = rect().adjusted(10, 8, -10, 0);
  painter.setPen(theme().text);
  painter.drawText(heading, Qt::AlignRight, value_);
  QFont heavy = font();
  heavy.setBold(true);
  painter.setFont(heavy);
  painter.drawText(heading, Qt::AlignLeft, objectName());
}

void HeatMap::keyPressEvent(QKeyEvent* event) {
  if (!slice_) return event->ignore();
  switch (event->key()) {
    case Qt::Key_Left: return onMove(row_, column_ - slice_->columns.step);
    case Qt::Key_Right: return onMove(row_, column_ + slice_->columns.step);
    case Qt::Key_Up: return onMove(row_ - slice_->rows.step, column_);
    case Qt::Key_Down: return onMove(row_ + slice_->rows.step, column_);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return onZoom(1);
    case Qt::Key_Minus: return onZoom(-1);
    default: event->ignore();
  }
}

void HeatMap::wheelEvent(QWheelEvent* event) {
  if (const int turn = event->angleDelta().y(); turn != 0) onZoom(turn > 0 ? 1 : -1);
}

void HeatMap::mousePressEvent(QMouseEvent* event) {
  if (!slice_ || !mapArea().contains(event->position())) return;
  const QPointF place = event->position() - mapArea().topLeft();
  const QSizeF size = cellArea(0, 0).size();
  const int row = std::min(static_cast<int>(place.y() / size.height()), slice_->rows.cells() - 1);
  const int column =
      std::min(static_cast<int>(place.x() / size.width()), slice_->columns.cells() - 1);
  const Slice::Cell& cell = slice_->cells[row * slice_->columns.cells() + column];
  onMove(cell.row, cell.column);
}

void HeatMap::mouseMoveEvent(QMouseEvent* event) { mousePressEvent(event); }

}  // namespace pith::gui

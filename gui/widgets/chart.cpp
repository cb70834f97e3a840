#include "gui/widgets/chart.h"

#include <QFontMetrics>
#include <algorithm>
#include <cmath>

#include "gui/widgets/parts.h"

namespace pith::gui {
namespace {

using Kind = ChartData::Kind;

// 1, 2 or 5 times a power of ten, and no less than `least`.
double roundStep(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5})
    if (factor * power >= least) return factor * power;
  return 10 * power;
}

void drawCentred(QPainter& painter, const QPointF& top, const QString& text) {
  painter.drawText(QRectF(top.x() - 200, top.y(), 400, 100), Qt::AlignHCenter, text);
}

}  // namespace

Chart::Chart(const QString& name) {
  named(name, this);
  setMinimumSize(160, 120);
  setMouseTracking(true);
}

void Chart::setData(ChartData data) {
  data_ = std::move(data);
  std::erase_if(data_.points,
                [](const ChartData::Point& point) { return !std::isfinite(point.y); });
  places_.clear();
  update();
}

void Chart::mark(int point) {
  marked_ = point;
  update();
}

std::vector<double> Chart::ticks() const {
  const double most = std::ranges::max(data_.points, {}, &ChartData::Point::y).y;
  if (data_.isLogarithmic) {
    const double decades = std::max(std::ceil(std::log10(std::max(most, 1.0))), 1.0);
    const double factor = std::pow(10, std::ceil(decades / 5));
    std::vector<double> found = {1};
    while (found.size() < 2 || found.back() < most) found.push_back(found.back() * factor);
    return found;
  }
  const double top = data_.top > 0 ? data_.top : most > 0 ? most : 1;
  const double step = roundStep(top / 4);
  std::vector<double> found = {0};
  while (found.back() < top * 0.9999) found.push_back(found.back() + step);
  return found;
}

// Leaves `plot` as what is inside the axes, and places the points in it.
void Chart::paintAxes(QPainter& painter, QRectF& plot) {
  const std::vector<double> levels = ticks();
  const QFontMetrics metrics = fontMetrics();
  int margin = 0;
  for (const double level : levels)
    margin = std::max(margin, metrics.horizontalAdvance(data_.yText(level)));
  plot.adjust(margin + 8, metrics.height(), -4, -metrics.height() - 4);
  const auto yOf = [&](double value) {
    const double share = data_.isLogarithmic
                             ? std::log(std::max(value, 1.0)) / std::log(levels.back())
                             : value / levels.back();
    return plot.bottom() - share * plot.height();
  };
  for (const double level : levels) {
    const double y = std::round(yOf(level)) + 0.5;
    painter.setPen(mix(theme().base, theme().line, level == levels[0] ? 1 : 0.5));
    painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
    painter.setPen(theme().faint);
    painter.drawText(QRectF(0, y - 20, plot.left() - 6, 40), Qt::AlignRight | Qt::AlignVCenter,
                     data_.yText(level));
  }
  const double last = std::max(data_.points.back().x, 1e-9);
  const double slot = plot.width() / static_cast<double>(data_.points.size());
  const auto xOf = [&](double value) { return plot.left() + value / last * (plot.width() - 12); };
  double free = -1;
  const auto label = [&](double x, const QString& text) {
    const double half = metrics.horizontalAdvance(text) / 2.0;
    if (x - half < free || x + half > width()) return;
    drawCentred(painter, {x, plot.bottom() + 6}, text);
    free = x + half + 8;
  };
  for (const ChartData::Point& point : data_.points) {
    const double inTurn = plot.left() + (static_cast<double>(places_.size()) + 0.5) * slot;
    places_.emplace_back(data_.xText ? xOf(point.x) : inTurn, yOf(point.y));
    if (!data_.xText) label(inTurn, point.label.section('\n', 0, 0));
  }
  const double step = roundStep(last / 6);
  for (int tick = 0; data_.xText && tick * step <= last; ++tick)
    label(xOf(tick * step), data_.xText(tick * step));
}

void Chart::paintLine(QPainter& painter) {
  painter.setPen(QPen(theme().good, 2));
  for (size_t at = 1; at < places_.size(); ++at) {
    const QPointF corner(places_[at].x(), places_[at - 1].y());
    if (data_.kind == Kind::Steps) painter.drawLine(places_[at - 1], corner);
    painter.drawLine(data_.kind == Kind::Steps ? corner : places_[at - 1], places_[at]);
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme().good);
  for (const QPointF& place : places_) painter.drawEllipse(place, 3, 3);
  if (marked_ < 0 || marked_ >= std::ssize(places_)) return;
  painter.setPen(QPen(theme().bad, 2));
  painter.setBrush(theme().base);
  painter.drawEllipse(places_[marked_], 5, 5);
}

void Chart::paintBars(QPainter& painter, const QRectF& plot) {
  const double half = std::min(plot.width() / static_cast<double>(places_.size()) * 0.4, 32.0);
  for (size_t at = 0; at < places_.size(); ++at) {
    if (data_.points[at].y <= 0) continue;
    const QPointF top(places_[at].x(), std::min(places_[at].y(), plot.bottom() - 3));
    painter.fillRect(
        QRectF(top - QPointF(half, 0), QPointF(top.x() + half, plot.bottom())),
        theme().wash(static_cast<int>(at) == marked_ ? theme().good : theme().bad, 0.7));
    painter.setPen(theme().text);
    drawCentred(painter, top - QPointF(0, fontMetrics().height()), data_.yText(data_.points[at].y));
  }
}

void Chart::paintRatios(QPainter& painter, const QRectF& area) {
  const double pitch = fontMetrics().height() + 6;
  const auto fitting =
      std::max<size_t>(static_cast<size_t>(std::max(area.height(), 0.0) / pitch), 2);
  const size_t count = data_.points.size();
  double reach = std::log(1.5);
  for (const ChartData::Point& point : data_.points)
    reach = std::max(reach, std::abs(std::log(point.y)));
  const double labels = area.width() * 0.42;
  const double values = fontMetrics().horizontalAdvance("00.00×") + 6;
  const double half = (area.width() - labels - values) / 2;
  const double middle = area.left() + labels + half;
  double y = area.top() + 4;
  for (size_t at = 0; at < count; ++at) {
    // What does not fit is taken from the middle, where the least has changed.
    if (at >= fitting / 2 && at + fitting / 2 < count && count > fitting) {
      places_.emplace_back(-1e6, -1e6);
      continue;
    }
    const ChartData::Point& point = data_.points[at];
    const QRectF line(area.left(), y, area.width(), pitch);
    painter.fillRect(
        QRectF(middle, y + 4, half * std::log(point.y) / reach, pitch - 8).normalized(),
        theme().wash(point.y < 1 ? theme().bad : theme().good, 0.75));
    painter.setPen(theme().text);
    painter.drawText(
        line, Qt::AlignVCenter,
        fontMetrics().elidedText(point.label, Qt::ElideMiddle, static_cast<int>(labels) - 6));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, data_.yText(point.y));
    places_.push_back(line.center());
    y += pitch;
  }
  painter.setPen(theme().faint);
  painter.drawLine(QPointF(middle, area.top() + 4), QPointF(middle, y));
}

void Chart::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().base);
  painter.setPen(theme().line);
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
  painter.setRenderHint(QPainter::Antialiasing);
  QRectF area = rect().adjusted(10, 8, -10, -6);
  QFont heavy = font();
  heavy.setBold(true);
  painter.setFont(heavy);
  painter.setPen(theme().text);
  painter.drawText(area, Qt::AlignLeft,
                   painter.fontMetrics().elidedText(data_.title, Qt::ElideRight, width() - 20));
  painter.setFont(font());
  area.setTop(area.top() + fontMetrics().height() + 2);
  places_.clear();
  if (data_.points.empty()) {
    painter.setPen(theme().faint);
    return painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, data_.emptyText);
  }
  if (data_.kind == Kind::Ratios) return paintRatios(painter, area);
  paintAxes(painter, area);
  data_.kind == Kind::Bars ? paintBars(painter, area) : paintLine(painter);
}

int Chart::pointNear(const QPointF& place) const {
  const auto nearest = std::ranges::min_element(places_, {}, [&](const QPointF& point) {
    return data_.kind == Kind::Ratios
               ? std::abs(point.y() - place.y())
               : std::abs(point.x() - place.x()) + std::abs(point.y() - place.y()) / 20;
  });
  return nearest == places_.end() ? -1 : static_cast<int>(nearest - places_.begin());
}

void Chart::mousePressEvent(QMouseEvent* event) {
  if (const int point = pointNear(event->position()); point >= 0 && onPick) onPick(point);
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
  const int at = pointNear(event->position());
  setToolTip(at < 0 ? QString()
                    : plainTip(data_.points[at].label + "\n" + data_.yText(data_.points[at].y)));
}

}  // namespace pith::gui

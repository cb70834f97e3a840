#pragma once

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QWidget>
#include <functional>
#include <vector>

namespace pith::gui {

struct ChartData {
  enum class Kind : uint8_t {
    Line,
    Steps,   // A value holds until the next.
    Bars,    // Counts, over their labels.
    Ratios,  // To either side of 1, beside their labels.
  };
  struct Point {
    double x;
    double y;
    QString label;
  };
  using Format = std::function<QString(double)>;

  Kind kind = Kind::Line;
  QString title;
  QString emptyText;
  std::vector<Point> points;
  Format yText;
  Format xText;    // Without it, points stand over their labels.
  double top = 0;  // Of the y axis; 0 to fit the points.
  bool isLogarithmic = false;
};

class Chart : public QWidget {
 public:
  explicit Chart(const QString& name);

  std::function<void(int point)> onPick;

  void setData(ChartData data);
  const ChartData& data() const { return data_; }
  // -1 for none.
  void mark(int point);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  std::vector<double> ticks() const;
  void paintAxes(QPainter& painter, QRectF& plot);
  void paintLine(QPainter& painter);
  void paintBars(QPainter& painter, const QRectF& plot);
  void paintRatios(QPainter& painter, const QRectF& area);
  int pointNear(const QPointF& place) const;

  ChartData data_;
  int marked_ = -1;
  std::vector<QPointF> places_;  // Of the points, as last drawn.
};

}  // namespace pith::gui

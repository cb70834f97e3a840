#pragma once

#include <QImage>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QTransform>
#include <QWheelEvent>
#include <QWidget>

#include "gui/widgets/graph_painter.h"

namespace pith::gui {

// A graph to pan and zoom, with a map of all of it at its right edge.
class GraphView : public QWidget {
 public:
  GraphView();

  std::function<void(int node)> onSelect;  // By the user.
  std::function<void(int node)> onFold;

  // With `keepsPlace`, the selected node or else the view stays where it is.
  void setDrawing(std::shared_ptr<const MarkedDrawing> marked, bool keepsPlace);
  const std::shared_ptr<const MarkedDrawing>& drawing() const { return marked_; }
  // -1 for none. Brings it into view, and tells nobody.
  void select(int node);
  int selected() const { return selected_; }

  double scale() const { return scale_; }
  void zoomBy(double factor);
  void fit();
  void centreOn(const QPointF& place);
  // In the layout's coordinates.
  QRectF visible() const;
  QPointF onScreen(const QPointF& place) const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  QRectF canvas() const;
  QRectF mapArea() const;
  QTransform toMap() const;
  QPointF inLayout(const QPointF& pixel) const;
  int nodeAt(const QPointF& pixel) const;
  int neighbour(int key) const;
  void choose(int node);
  void zoomAt(const QPointF& pixel, double factor);
  void paintMap(QPainter& painter);

  std::shared_ptr<const MarkedDrawing> marked_;
  int selected_ = -1;
  double scale_ = 1;
  QPointF centre_;
  QPointF dragged_;
  bool isDraggingMap_ = false;
  QImage map_;
  bool isMapDark_ = false;
};

}  // namespace pith::gui

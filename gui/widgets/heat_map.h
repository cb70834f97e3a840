#pragma once

#include <QImage>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QWheelEvent>
#include <QWidget>
#include <functional>
#include <memory>

#include "gui/data/tensor_pair.h"

namespace pith::gui {

// One of the three pictures of a slice, with its scale of colours and the cursor.
class HeatMap : public QWidget {
 public:
  enum class Shows : uint8_t { Expected, Actual, Difference };

  explicit HeatMap(Shows shows);

  // The user asks for another element, which may lie outside the tensor.
  std::function<void(int64_t row, int64_t column)> onMove;
  std::function<void(int steps)> onZoom;

  void setSlice(std::shared_ptr<const Slice> slice);
  // `value` is shown beside the title.
  void setCursorAt(int64_t row, int64_t column, const QString& value);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  double valueOf(const Slice::Cell& cell) const;
  double limit() const;
  QColor colourOf(double value) const;
  QRectF mapArea() const;
  QRectF cellArea(int64_t row, int64_t column) const;
  void paintCells(QPainter& painter);
  void paintScales(QPainter& painter);

  Shows shows_;
  std::shared_ptr<const Slice> slice_;
  QImage image_;
  bool isImageDark_ = false;
  int64_t row_ = 0;
  int64_t column_ = 0;
  QString value_;
};

}  // namespace pith::gui

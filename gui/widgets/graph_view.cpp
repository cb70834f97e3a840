#include "gui/widgets/graph_view.h"

#include <QColor>
#include <algorithm>
#include <cmath>

#include "gui/widgets/parts.h"

namespace pith::gui {
namespace {

constexpr double kMapWidth = 96;
constexpr double kLargestMapScale = 0.2;
constexpr double kLargestScale = 3;
constexpr double kZoomStep = 1.25;

}  // namespace

GraphView::GraphView() {
  named("Graph", this);
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(300, 200);
}

void GraphView::setDrawing(std::shared_ptr<const MarkedDrawing> marked, bool keepsPlace) {
  const std::shared_ptr<const MarkedDrawing> old = std::exchange(marked_, std::move(marked));
  const int before = std::exchange(selected_, -1);
  map_ = {};
  update();
  if (!marked_ || marked_->looks.empty()) return marked_.reset();
  if (keepsPlace && old) {
    if (before >= 0) selected_ = marked_->diagram().find(old->diagram().nodes[before].path);
    if (selected_ >= 0)
      centre_ += rectOf(marked_->layout().boxes[selected_]).center() -
                 rectOf(old->layout().boxes[before]).center();
    return centreOn(centre_);
  }
  constexpr double kLeastReadableScale = 0.7;
  fit();
  if (scale_ >= kLeastReadableScale) return;
  scale_ = 1;
  const auto kept = std::ranges::find(marked_->looks, true, &NodeLook::isKept);
  const size_t node = kept == marked_->looks.end() ? marked_->layout().layers[0].boxes[0]
                                                   : kept - marked_->looks.begin();
  centreOn(rectOf(marked_->layout().boxes[node]).center());
}

void GraphView::select(int node) {
  selected_ = marked_ ? node : -1;
  update();
  if (selected_ < 0) return;
  const QRectF box = rectOf(marked_->layout().boxes[node]);
  if (!visible().contains(box.adjusted(0, -20, 0, 20))) centreOn(box.center());
}

QRectF GraphView::canvas() const { return QRectF(rect()).adjusted(0, 0, -kMapWidth, 0); }

QRectF GraphView::mapArea() const {
  return {width() - kMapWidth, 0, kMapWidth, static_cast<double>(height())};
}

QRectF GraphView::visible() const { return {inLayout({}), canvas().size() / scale_}; }

QPointF GraphView::inLayout(const QPointF& pixel) const {
  return centre_ + (pixel - canvas().center()) / scale_;
}

QPointF GraphView::onScreen(const QPointF& place) const {
  return canvas().center() + (place - centre_) * scale_;
}

// A model is far taller than wide, so the map stretches each way by itself.
QTransform GraphView::toMap() const {
  const QRectF extent = extentOf(marked_->layout());
  const QRectF area = mapArea().adjusted(4, 6, -4, -6);
  const double across = area.width() / extent.width();
  return QTransform::fromTranslate(area.left(), area.top())
      .scale(across, std::min(kLargestMapScale, area.height() / extent.height()))
      .translate(-extent.left(), -extent.top());
}

void GraphView::centreOn(const QPointF& place) {
  if (!marked_) return;
  const QRectF extent = extentOf(marked_->layout());
  const QSizeF half = (canvas().size() / scale_).boundedTo(extent.size()) / 2;
  const auto within = [](double value, double low, double high) {
    return std::min(std::max(value, low), high);
  };
  centre_ = {within(place.x(), extent.left() + half.width(), extent.right() - half.width()),
             within(place.y(), extent.top() + half.height(), extent.bottom() - half.height())};
  update();
}

void GraphView::fit() {
  if (!marked_) return;
  const QRectF extent = extentOf(marked_->layout());
  scale_ = std::min({1.0, canvas().width() / extent.width(), canvas().height() / extent.height()});
  centreOn(extent.center());
}

void GraphView::zoomBy(double factor) {
  const bool isSelectionInView =
      selected_ >= 0 && visible().contains(rectOf(marked_->layout().boxes[selected_]).center());
  zoomAt(isSelectionInView ? onScreen(rectOf(marked_->layout().boxes[selected_]).center())
                           : canvas().center(),
         factor);
}

void GraphView::zoomAt(const QPointF& pixel, double factor) {
  if (!marked_) return;
  const QPointF fixed = inLayout(pixel);
  const QRectF extent = extentOf(marked_->layout());
  const double least =
      std::min({0.5, canvas().width() / extent.width(), height() / extent.height()});
  scale_ = std::clamp(scale_ * factor, least, kLargestScale);
  centreOn(centre_ + fixed - inLayout(pixel));
}

int GraphView::nodeAt(const QPointF& pixel) const {
  const QPointF place = inLayout(pixel);
  return marked_ && canvas().contains(pixel) ? marked_->layout().boxAt(place.x(), place.y()) : -1;
}

void GraphView::choose(int node) {
  if (node < 0) return;
  select(node);
  if (onSelect) onSelect(node);
}

// Up and down follow edges, to a call before a weight. Left and right stay in the layer.
int GraphView::neighbour(int key) const {
  const picture::Layout& layout = marked_->layout();
  const std::vector<DiagramNode>& nodes = marked_->diagram().nodes;
  if (selected_ < 0) {
    const auto last = static_cast<double>(layout.layers.size() - 1);
    const auto& boxes =
        layout
            .layers[static_cast<size_t>(std::clamp(centre_.y() / picture::kLayerPitch, 0.0, last))]
            .boxes;
    return boxes.empty() ? 0 : boxes[0];
  }
  const picture::Layout::Box& from = layout.boxes[selected_];
  if (key == Qt::Key_Left || key == Qt::Key_Right) {
    const std::vector<int>& row = layout.layers[from.layer].boxes;
    const auto at =
        std::ranges::find(row, selected_) - row.begin() + (key == Qt::Key_Left ? -1 : 1);
    return at >= 0 && at < std::ssize(row) ? row[at] : -1;
  }
  std::vector<int> joined = key == Qt::Key_Up ? nodes[selected_].operands : std::vector<int>();
  for (int node = selected_; key == Qt::Key_Down && node < std::ssize(nodes); ++node)
    if (std::ranges::binary_search(nodes[node].operands, selected_)) joined.push_back(node);
  const auto best = std::ranges::min_element(joined, {}, [&](int node) {
    const picture::Layout::Box& box = layout.boxes[node];
    return std::tuple(nodes[node].kind != DiagramNode::Kind::Call, std::abs(box.layer - from.layer),
                      std::abs(box.x - from.x));
  });
  return best == joined.end() ? -1 : *best;
}

void GraphView::keyPressEvent(QKeyEvent* event) {
  if (!marked_) return event->ignore();
  const auto pan = [&](double x, double y) {
    centreOn(centre_ + QPointF(x * visible().width(), y * visible().height()));
  };
  const bool pans = event->modifiers().testFlag(Qt::ShiftModifier);
  switch (const int key = event->key()) {
    case Qt::Key_Left: return pans ? pan(-0.2, 0) : choose(neighbour(key));
    case Qt::Key_Right: return pans ? pan(0.2, 0) : choose(neighbour(key));
    case Qt::Key_Up: return pans ? pan(0, -0.2) : choose(neighbour(key));
    case Qt::Key_Down: return pans ? pan(0, 0.2) : choose(neighbour(key));
    case Qt::Key_PageUp: return pan(0, -0.9);
    case Qt::Key_PageDown: return pan(0, 0.9);
    case Qt::Key_Home: return choose(marked_->layout().layers.front().boxes[0]);
    case Qt::Key_End: return choose(marked_->layout().layers.back().boxes[0]);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(kZoomStep);
    case Qt::Key_Minus: return zoomBy(1 / kZoomStep);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: return selected_ >= 0 && onFold ? onFold(selected_) : void();
    default: event->ignore();
  }
}

void GraphView::wheelEvent(QWheelEvent* event) {
  if (event->modifiers().testFlag(Qt::ControlModifier))
    return zoomAt(event->position(), std::pow(kZoomStep, event->angleDelta().y() / 120.0));
  const QPoint by = event->pixelDelta().isNull() ? event->angleDelta() : event->pixelDelta();
  centreOn(centre_ -
           QPointF(event->modifiers().testFlag(Qt::ShiftModifier) ? by.transposed() : by) / scale_);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
  dragged_ = event->position();
  isDraggingMap_ = mapArea().contains(dragged_);
  if (isDraggingMap_) return mouseMoveEvent(event);
  choose(nodeAt(dragged_));
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
  if (!marked_) return;
  const QPointF moved = event->position() - std::exchange(dragged_, event->position());
  centreOn(isDraggingMap_ ? toMap().inverted().map(event->position()) : centre_ - moved / scale_);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
  if (const int node = nodeAt(event->position()); node >= 0 && onFold) onFold(node);
}

void GraphView::paintMap(QPainter& painter) {
  const Theme& t = theme();
  const QTransform transform = toMap();
  const QSize pixels = (mapArea().size() * devicePixelRatioF()).toSize();
  if (map_.size() != pixels || isMapDark_ != t.isDark) {
    map_ = QImage(pixels, QImage::Format_RGB32);
    map_.setDevicePixelRatio(devicePixelRatioF());
    map_.fill(t.window);
    isMapDark_ = t.isDark;
    QPainter inner(&map_);
    inner.translate(-mapArea().topLeft());
    const auto dot = [&](size_t node, const QColor& colour, const QSizeF& least) {
      const QRectF box = transform.mapRect(rectOf(marked_->layout().boxes[node]));
      const QSizeF size = box.size().expandedTo(least);
      inner.fillRect(QRectF(box.center() - QPointF(size.width(), size.height()) / 2, size), colour);
    };
    const std::vector<NodeLook>& looks = marked_->looks;
    for (size_t node = 0; node < looks.size(); ++node)
      dot(node, mix(t.window, colourOf(looks[node].health, t), 0.7), {1, 1});
    for (size_t node = 0; node < looks.size(); ++node)
      if (looks[node].isKept) dot(node, t.kept, {14, 3});
    if (marked_->firstWrong >= 0) dot(marked_->firstWrong, t.bad, {2 * kMapWidth, 2});
  }
  painter.drawImage(mapArea().topLeft(), map_);
  QRectF frame = transform.mapRect(visible() & extentOf(marked_->layout()));
  frame.setSize(frame.size().expandedTo({4, 4}));
  painter.setPen(t.good);
  painter.setBrush(QColor(t.good.red(), t.good.green(), t.good.blue(), 36));
  painter.drawRect(frame);
}

void GraphView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().base);
  if (marked_) {
    painter.save();
    painter.setClipRect(canvas());
    painter.translate(onScreen({}));
    painter.scale(scale_, scale_);
    paintGraph(painter, {*marked_, theme(), visible(), scale_, selected_});
    painter.restore();
    paintMap(painter);
  }
  painter.setPen(hasFocus() ? theme().good : theme().line);
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

}  // namespace pith::gui

#pragma once

// Draws a graph, for the screen and for files. It needs no widget, and runs on any thread.

#include <QPainter>
#include <QRectF>

#include "gui/data/layout.h"
#include "gui/widgets/theme.h"

namespace pith::gui {

enum class Health : uint8_t { NotCompared, Right, Wrong, FarOff };

struct NodeLook {
  Health health = Health::NotCompared;
  bool isKept = false;
  double margin = 0;  // Its error over what is allowed.
};

// A drawing with what is known of its nodes.
struct MarkedDrawing {
  std::shared_ptr<const Drawing> drawing;
  NodeMarks marks;
  std::vector<NodeLook> looks;  // By node.
  int firstWrong = -1;

  const picture::Layout& layout() const { return drawing->layout; }
  const Diagram& diagram() const { return drawing->diagram; }
};
MarkedDrawing markDrawing(std::shared_ptr<const Drawing> drawing, NodeMarks marks);

QColor colourOf(Health health, const Theme& colours);
QRectF rectOf(const picture::Layout::Box& box);
// With room for labels around it.
QRectF extentOf(const picture::Layout& layout);

struct GraphScene {
  const MarkedDrawing& marked;
  Theme colours;
  QRectF visible;
  double scale = 1;  // Detail that would be too small to see is left out.
  int selected = -1;
};
// In the layout's own coordinates.
void paintGraph(QPainter& painter, const GraphScene& scene);

// As SVG if the path ends so, else as PNG. Returns the scale, which is less than 1 where the image
// would be too large. Throws InputError.
double exportGraph(const MarkedDrawing& marked, const Theme& colours, const std::string& path);

}  // namespace pith::gui

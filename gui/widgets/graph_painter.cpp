#include "gui/widgets/graph_painter.h"

#include <fmt/core.h>

#include <QBrush>
#include <QBuffer>
#include <QImage>
#include <QPaintDevice>
#include <QSvgGenerator>
#include <algorithm>
#include <cmath>

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::gui {
namespace {

constexpr double kLeastScaleForText = 0.4;
constexpr double kLeastScaleForCurves = 0.2;
constexpr double kLeastScaleForEdges = 0.06;
constexpr double kMarginThatIsFarOff = 10;
constexpr double kLinkTop = picture::kBoxHeight + picture::kLabelHeight;

class GraphPainter {
 public:
  GraphPainter(QPainter& painter, const GraphScene& scene)
      : painter_(painter),
        scene_(scene),
        t_(scene.colours),
        layout_(scene.marked.layout()),
        nodes_(scene.marked.diagram().nodes),
        isDetailed_(scene.scale >= kLeastScaleForCurves),
        font_("DejaVu Sans Mono") {
    const auto layerAt = [&](double y) {
      return static_cast<int>(
          std::clamp<double>(y / picture::kLayerPitch, 0, std::ssize(layout_.layers)));
    };
    first_ = layerAt(scene.visible.top() - picture::kLayerPitch);
    end_ = layerAt(scene.visible.bottom() + 2 * picture::kLayerPitch);
    font_.setStyleHint(QFont::Monospace);
    font_.setHintingPreference(QFont::PreferNoHinting);
    font_.setPixelSize(12);
  }

  void paint() {
    painter_.setRenderHint(QPainter::Antialiasing, isDetailed_);
    painter_.setFont(font_);
    if (scene_.scale >= kLeastScaleForEdges) paintEdges();
    std::vector<int> standingOut;
    for (int layer = first_; layer < end_; ++layer) {
      for (const int node : layout_.layers[layer].boxes) {
        const picture::Layout::Box& box = layout_.boxes[node];
        if (!isInView(box.x - box.width, box.x + box.width + 120)) continue;
        if (isDetailed_) {
          paintBox(node);
        } else if (scene_.marked.looks[node].isKept || node == scene_.selected ||
                   node == scene_.marked.firstWrong) {
          standingOut.push_back(node);
        } else {
          paintDot(node, colourOf(scene_.marked.looks[node].health, t_), 1);
        }
      }
    }
    for (const int node : standingOut)
      paintDot(node,
               node == scene_.marked.firstWrong ? t_.bad
               : node == scene_.selected        ? t_.text
                                                : t_.kept,
               6);
  }

 private:
  bool isInView(double a, double b) const {
    return std::max(a, b) >= scene_.visible.left() && std::min(a, b) <= scene_.visible.right();
  }

  // Qt draws a line of one pixel many times as fast as a wider one.
  static QPen hairline(const QColor& colour) { return {colour, 0}; }

  void addLink(const picture::Layout::Link& link, int layer, QList<QLineF>& lines) const {
    const double top = layer * picture::kLayerPitch;
    const bool leavesBox = layout_.boxes[link.producer].layer == layer;
    const QPointF start(link.fromX, top + (leavesBox ? picture::kBoxHeight : 0));
    // Edges come in at different places, so that their arrows can be told apart.
    const double reach = link.user < 0 ? 0 : layout_.boxes[link.user].width / 2 - 12;
    const QPointF end(link.toX + std::clamp((link.fromX - link.toX) / 5, -reach, reach),
                      top + picture::kLayerPitch);
    if (!isDetailed_ || std::abs(start.x() - end.x()) < 0.5) {
      lines.append({start, end});
    } else {
      constexpr int kPieces = 8;
      QPointF last(start.x(), top + kLinkTop - 4);
      lines.append({start, last});
      const QPointF from = last;
      const double height = end.y() - from.y() - (link.user < 0 ? 0 : 5);
      for (int piece = 1; piece <= kPieces; ++piece) {
        const double along = static_cast<double>(piece) / kPieces;
        const QPointF next(from.x() + (end.x() - from.x()) * along * along * (3 - 2 * along),
                           from.y() + height * along);
        lines.append({std::exchange(last, next), next});
      }
      lines.append({last, end});
    }
    if (link.user < 0 || scene_.scale < kLeastScaleForText) return;
    lines.append({end, end + QPointF(-3.5, -6)});
    lines.append({end, end + QPointF(3.5, -6)});
  }

  void paintEdges() {
    QList<QLineF> plain;
    QList<QLineF> chosen;
    const int selected = scene_.selected;
    for (int layer = first_; layer < end_; ++layer) {
      for (const picture::Layout::Link& link : layout_.layers[layer].links) {
        if (!isInView(link.fromX, link.toX)) continue;
        const bool feedsIt = selected >= 0 && link.user < 0 &&
                             layer < layout_.boxes[selected].layer &&
                             std::ranges::binary_search(nodes_[selected].operands, link.producer);
        const bool isIts = selected >= 0 && (link.producer == selected || link.user == selected);
        addLink(link, layer, isIts || feedsIt ? chosen : plain);
      }
    }
    for (const auto& [from, to] : layout_.longEdges) {
      if (from == selected || to == selected) addWholeEdge(from, to, chosen);
      if (!isDetailed_) continue;
      addStub(from, picture::kBoxHeight - 8, 14, plain);
      addStub(to, 8, -14, plain);
    }
    painter_.setPen(hairline(t_.faint));
    painter_.drawLines(plain);
    painter_.setPen(isDetailed_ ? QPen(t_.good, 1.8) : hairline(t_.good));
    painter_.drawLines(chosen);
  }

  void addWholeEdge(int from, int to, QList<QLineF>& lines) const {
    const QLineF whole(rectOf(layout_.boxes[from]).bottomRight(),
                       rectOf(layout_.boxes[to]).topRight());
    const auto at = [&](double y) {
      return whole.pointAt(std::clamp((y - whole.y1()) / whole.dy(), 0.0, 1.0));
    };
    lines.append({at(scene_.visible.top()), at(scene_.visible.bottom())});
  }

  // The end of an edge that is too long to be drawn.
  void addStub(int node, double down, double length, QList<QLineF>& lines) const {
    const picture::Layout::Box& box = layout_.boxes[node];
    if (box.layer < first_ || box.layer >= end_) return;
    const QPointF side(box.x + box.width / 2, box.top() + down);
    const QPointF corner = side + QPointF(7, 0);
    lines.append({side, corner});
    for (const double dash : {0.0, 1.0, 1.6})
      lines.append({corner + QPointF(0, length * dash),
                    corner + QPointF(0, length * (dash + (dash == 0 ? 0.7 : 0.3)))});
  }

  void paintDot(int node, const QColor& colour, double leastPixels) {
    QRectF area = rectOf(layout_.boxes[node]);
    const QPointF middle = area.center();
    area.setSize(area.size().expandedTo(QSizeF(leastPixels, leastPixels) / scene_.scale));
    area.moveCenter(middle);
    painter_.fillRect(area, colour);
  }

  void paintBox(int index) {
    const DiagramNode& node = nodes_[index];
    const NodeLook& look = scene_.marked.looks[index];
    const QRectF area = rectOf(layout_.boxes[index]);
    const bool isCall = node.kind == DiagramNode::Kind::Call;
    const bool isFirst = index == scene_.marked.firstWrong;
    const QColor colour = colourOf(look.health, t_);
    const double radius = isCall ? 4 : 14;
    if (look.isKept)
      outline(area.adjusted(-4, -4, 4, 4), QPen(t_.kept, 3), Qt::NoBrush, radius + 3);
    const double strength = look.health == Health::FarOff        ? 0.34
                            : look.health != Health::NotCompared ? 0.2
                            : isCall                             ? 0.14
                                                                 : 0;
    QPen border = hairline(look.health == Health::NotCompared ? t_.faint : colour);
    if (isFirst || index == scene_.selected) border = QPen(isFirst ? t_.bad : t_.good, 2.5);
    if (node.owner >= 0) border.setStyle(Qt::DashLine);
    outline(area, border,
            t_.wash(index == scene_.selected && !isFirst && strength < 0.2 ? t_.good : colour,
                    strength),
            radius);
    if (scene_.scale >= kLeastScaleForText) paintTexts(index, area);
  }

  void outline(const QRectF& area, const QPen& pen, const QBrush& brush, double radius) {
    if (scene_.scale < kLeastScaleForText) {
      painter_.fillRect(
          area, brush.style() == Qt::NoBrush ? pen.color() : mix(brush.color(), pen.color(), 0.4));
      return;
    }
    painter_.setPen(pen);
    painter_.setBrush(brush);
    painter_.drawRoundedRect(area, radius, radius);
  }

  // Returns its width.
  double write(const QPointF& middle, std::string_view text, const QColor& colour,
               const QColor& ground = {}) {
    const QString shown = qt(text);
    const double width = painter_.fontMetrics().horizontalAdvance(shown);
    if (ground.isValid() && width > 0)
      painter_.fillRect(QRectF(middle.x() - width / 2 - 3, middle.y() - 7.5, width + 6, 15),
                        ground);
    painter_.setPen(colour);
    painter_.drawText(middle + QPointF(-width / 2, 4.2), shown);
    return width;
  }

  void paintTexts(int index, const QRectF& area) {
    const DiagramNode& node = nodes_[index];
    const NodeLook& look = scene_.marked.looks[index];
    const double x = area.center().x();
    write({x, area.top() + 11.5}, node.op, t_.text);
    write({x, area.top() + 26.5}, node.caption(), mix(t_.faint, t_.text, 0.25));
    write({x, area.bottom() + 13}, node.shape, t_.teal, t_.base);
    // In words too, for those who cannot tell the colours apart.
    std::string flag = index == scene_.marked.firstWrong ? "first wrong" : "";
    if (look.health >= Health::Wrong) {
      flag += flag.empty() ? "" : ", ";
      flag +=
          !std::isfinite(look.margin)
              ? "off"
              : fmt::format(fmt::runtime(look.margin < 1e4 ? "{:.0f}x" : "{:.0e}x"), look.margin);
    }
    const double half = static_cast<double>(flag.size()) * picture::kCharacterWidth / 2;
    write({x + 16 + half, area.top() - 6}, flag, t_.base, t_.bad);
  }

  QPainter& painter_;
  const GraphScene& scene_;
  const Theme& t_;
  const picture::Layout& layout_;
  const std::vector<DiagramNode>& nodes_;
  bool isDetailed_;
  QFont font_;
  int first_ = 0;
  int end_ = 0;
};

void paintWhole(QPaintDevice& device, const MarkedDrawing& marked, const Theme& colours,
                double scale) {
  const QRectF extent = extentOf(marked.layout());
  QPainter painter(&device);
  painter.scale(scale, scale);
  painter.translate(-extent.topLeft());
  painter.fillRect(extent, colours.base);
  paintGraph(painter, {marked, colours, extent, scale});
}

}  // namespace

MarkedDrawing markDrawing(std::shared_ptr<const Drawing> drawing, NodeMarks marks) {
  MarkedDrawing marked{std::move(drawing), std::move(marks)};
  for (const DiagramNode& node : marked.diagram().nodes) {
    NodeLook& look = marked.looks.emplace_back();
    look.isKept = marked.marks.kept.contains(node.path);
    const auto error = marked.marks.errors.find(node.path);
    if (error == marked.marks.errors.end()) continue;
    look.margin = error->second.deviation.margin();
    look.health = error->second.wrong == 0            ? Health::Right
                  : look.margin < kMarginThatIsFarOff ? Health::Wrong
                                                      : Health::FarOff;
  }
  marked.firstWrong = marked.diagram().find(marked.marks.firstWrong);
  return marked;
}

QColor colourOf(Health health, const Theme& colours) {
  const QColor all[] = {colours.faint, colours.good, colours.warning, colours.bad};
  return all[static_cast<int>(health)];
}

QRectF rectOf(const picture::Layout::Box& box) {
  return {box.x - box.width / 2, box.top(), box.width, picture::kBoxHeight};
}

QRectF extentOf(const picture::Layout& layout) {
  return {-110, -30, layout.width + 220, layout.height() + 20};
}

void paintGraph(QPainter& painter, const GraphScene& scene) {
  GraphPainter(painter, scene).paint();
}

double exportGraph(const MarkedDrawing& marked, const Theme& colours, const std::string& path) {
  constexpr double kLongestSide = 32'000;
  constexpr double kMostPixels = 64e6;
  const QSizeF size = extentOf(marked.layout()).size();
  QBuffer bytes;
  double scale = 1;
  if (lowerCase(path).ends_with(".svg")) {
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setSize(size.toSize());
    svg.setViewBox(QRectF({}, size));
    svg.setTitle("A graph, drawn by pith");
    paintWhole(svg, marked, colours, 1);
  } else {
    scale = std::min({2.0, kLongestSide / std::max(size.width(), size.height()),
                      std::sqrt(kMostPixels / (size.width() * size.height()))});
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(colours.base);
    paintWhole(image, marked, colours, scale);
    if (!image.save(&bytes, "PNG")) throw InputError({path}, "the image could not be made");
  }
  writeFile(path, std::string_view(bytes.data().constData(), bytes.data().size()));
  return scale;
}

}  // namespace pith::gui

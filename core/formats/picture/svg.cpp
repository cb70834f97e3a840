// Laid out by pith itself, so that a picture needs no Graphviz.
#include <fmt/core.h>

#include <algorithm>

#include "core/formats/picture/drawing.h"
#include "core/formats/picture/layout.h"
#include "core/support/markup.h"

namespace pith::inline core::picture {
namespace {

// In pixels, for a monospaced font of 12.
constexpr double kLineHeight = 15;
constexpr double kPadding = 8;
constexpr double kMargin = 20;

double heightOf(const Box& box) {
  return kLineHeight * static_cast<double>(box.lines.size()) + kPadding;
}

Layout layoutOf(const std::vector<Box>& boxes) {
  std::vector<LayoutNode> nodes;
  for (const Box& box : boxes) {
    const size_t longest = std::ranges::max(box.lines, {}, &std::string::size).size();
    nodes.push_back({{box.operands.begin(), box.operands.end()},
                     kCharacterWidth * static_cast<double>(longest) + 2 * kPadding});
  }
  return layOut(nodes);
}

std::string curveText(double fromX, double fromY, double toX, double toY, bool hasHead) {
  return fmt::format(
      "<path d=\"M{0:.0f},{1:.0f} C{0:.0f},{4:.0f} {2:.0f},{4:.0f} {2:.0f},{3:.0f}\"{5}/>\n", fromX,
      fromY, toX, toY, (fromY + toY) / 2, hasHead ? " marker-end=\"url(#head)\"" : "");
}

std::string arrowsText(const std::vector<Box>& boxes, const Layout& layout) {
  std::string text;
  double top = 0;
  for (const Layout::Layer& layer : layout.layers) {
    for (const Layout::Link& link : layer.links) {
      const double start =
          std::max(top, layout.boxes[link.producer].top() + heightOf(boxes[link.producer]));
      text += curveText(link.fromX, start, link.toX, top + kLayerPitch, link.user >= 0);
    }
    top += kLayerPitch;
  }
  for (const auto& [producer, user] : layout.longEdges) {
    const Layout::Box& from = layout.boxes[producer];
    text += curveText(from.x, from.top() + heightOf(boxes[producer]), layout.boxes[user].x,
                      layout.boxes[user].top(), true);
  }
  return text;
}

std::string boxText(const Box& box, const Layout::Box& place) {
  std::string text = fmt::format(
      "<rect x=\"{:.0f}\" y=\"{:.0f}\" width=\"{:.0f}\" height=\"{:.0f}\" rx=\"5\" fill=\"{}\" "
      "stroke=\"#666\"/>\n",
      place.x - place.width / 2, place.top(), place.width, heightOf(box), fillOf(box.kind));
  double baseline = place.top();
  for (const std::string& line : box.lines)
    text += fmt::format("<text x=\"{:.0f}\" y=\"{:.0f}\">{}</text>\n", place.x,
                        baseline += kLineHeight, escapeMarkup(line));
  return text;
}

}  // namespace

std::string svgText(const std::vector<Box>& boxes) {
  const Layout layout = layoutOf(boxes);
  std::string shapes;
  for (size_t i = 0; i < boxes.size(); ++i) shapes += boxText(boxes[i], layout.boxes[i]);
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="{4} {4} {0:.0f} {1:.0f}">
<marker id="head" markerWidth="7" markerHeight="6" refX="7" refY="3" orient="auto"><path d="M0,0 L7,3 L0,6" fill="#666"/></marker>
<rect x="{4}" y="{4}" width="100%" height="100%" fill="white"/>
<g fill="none" stroke="#666">
{2}</g>
<g font-family="monospace" font-size="12" text-anchor="middle">
{3}</g>
</svg>
)svg",
      layout.width + 2 * kMargin, layout.height() + kMargin, arrowsText(boxes, layout), shapes,
      -kMargin);
}

}  // namespace pith::inline core::picture

// A layered layout of pith's own, so that a picture needs no Graphviz.
#include <fmt/core.h>

#include <algorithm>

#include "core/formats/picture/drawing.h"

namespace pith::inline core::picture {
namespace {

// In pixels, for a monospaced font of 12.
constexpr double kCharWidth = 7.3;
constexpr double kLineHeight = 15;
constexpr double kPadding = 8;
constexpr double kGap = 20;
constexpr double kRowPitch = 3 * kLineHeight + kPadding + 36;

struct Place {
  double centre = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

// Each call goes just below its deepest operand, and each source just above its first user.
std::vector<std::vector<size_t>> rowsOf(const std::vector<Box>& boxes) {
  std::vector<size_t> row(boxes.size());
  std::vector<size_t> firstUse(boxes.size(), SIZE_MAX);
  for (size_t i = 0; i < boxes.size(); ++i) {
    for (const size_t operand : boxes[i].operands) row[i] = std::max(row[i], row[operand] + 1);
    for (const size_t operand : boxes[i].operands)
      firstUse[operand] = std::min(firstUse[operand], row[i]);
  }
  std::vector<std::vector<size_t>> rows(std::ranges::max(row) + 1);
  for (size_t i = 0; i < boxes.size(); ++i)
    rows[boxes[i].operands.empty() && firstUse[i] != SIZE_MAX ? firstUse[i] - 1 : row[i]].push_back(
        i);
  return rows;
}

std::vector<Place> layOut(const std::vector<Box>& boxes) {
  std::vector<Place> places(boxes.size());
  double top = kGap;
  for (std::vector<size_t>& row : rowsOf(boxes)) {
    for (const size_t i : row) {
      const Box& box = boxes[i];
      double sum = 0;
      for (const size_t operand : box.operands) sum += places[operand].centre;
      const size_t longest = std::ranges::max(box.lines, {}, &std::string::size).size();
      places[i] = {box.operands.empty() ? 0 : sum / static_cast<double>(box.operands.size()), top,
                   kCharWidth * static_cast<double>(longest) + 2 * kPadding,
                   kLineHeight * static_cast<double>(box.lines.size()) + kPadding};
    }
    // Below the mean of its operands if there is room, and sources last.
    std::ranges::stable_sort(
        row, {}, [&](size_t i) { return std::pair(boxes[i].operands.empty(), places[i].centre); });
    double free = kGap;
    for (const size_t i : row) {
      places[i].centre = std::max(places[i].centre, free + places[i].width / 2);
      free = places[i].centre + places[i].width / 2 + kGap;
    }
    top += kRowPitch;
  }
  return places;
}

std::string xmlEscaped(const std::string& line) {
  std::string escaped;
  for (const char c : line)
    escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  return escaped;
}

std::string arrowText(const Place& from, const Place& to) {
  const double start = from.top + from.height;
  // An arrow that passes rows bows out, or it would hide behind the boxes between.
  const double bow = to.top - from.top > 1.5 * kRowPitch ? std::max(from.width, to.width) * 0.8 : 0;
  return fmt::format("<path d=\"M{:.0f},{:.0f} C{:.0f},{:.0f} {:.0f},{:.0f} {:.0f},{:.0f}\"/>\n",
                     from.centre, start, from.centre + bow, start + kGap, to.centre + bow,
                     to.top - kGap, to.centre, to.top);
}

std::string boxText(const Box& box, const Place& place) {
  std::string text = fmt::format(
      "<rect x=\"{:.0f}\" y=\"{:.0f}\" width=\"{:.0f}\" height=\"{:.0f}\" rx=\"5\" fill=\"{}\" "
      "stroke=\"#666\"/>\n",
      place.centre - place.width / 2, place.top, place.width, place.height, fillOf(box.kind));
  double baseline = place.top;
  for (const std::string& line : box.lines)
    text += fmt::format("<text x=\"{:.0f}\" y=\"{:.0f}\">{}</text>\n", place.centre,
                        baseline += kLineHeight, xmlEscaped(line));
  return text;
}

}  // namespace

std::string svgText(const std::vector<Box>& boxes) {
  const std::vector<Place> places = layOut(boxes);
  double width = 0;
  double height = 0;
  std::string arrows;
  std::string shapes;
  for (size_t i = 0; i < boxes.size(); ++i) {
    width = std::max(width, places[i].centre + places[i].width + kGap);
    height = std::max(height, places[i].top + places[i].height + kGap);
    for (const size_t operand : boxes[i].operands) arrows += arrowText(places[operand], places[i]);
    shapes += boxText(boxes[i], places[i]);
  }
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}">
<marker id="head" markerWidth="7" markerHeight="6" refX="7" refY="3" orient="auto"><path d="M0,0 L7,3 L0,6" fill="#666"/></marker>
<rect width="100%" height="100%" fill="white"/>
<g fill="none" stroke="#666" marker-end="url(#head)">
{2}</g>
<g font-family="monospace" font-size="12" text-anchor="middle">
{3}</g>
</svg>
)svg",
      width, height, arrows, shapes);
}

}  // namespace pith::inline core::picture

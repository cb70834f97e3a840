#include "gui/data/stages.h"

#include <algorithm>

#include "core/support/text.h"

namespace pith::gui {
namespace {

std::vector<std::string> namesIn(std::string_view list) {
  std::vector<std::string> names;
  for (const std::string_view name : split(list, ','))
    if (isIdentifier(trim(name))) names.emplace_back(trim(name));
  return names;
}

// "fused, before and after fuse-kernels@sum_1:"
bool readHeading(std::string_view line, Bisection& found) {
  const size_t comma = line.find(", before ");
  if (comma == std::string_view::npos || !line.ends_with(':') ||
      std::ranges::count(kStageNames, line.substr(0, comma)) == 0)
    return false;
  line.remove_suffix(1);
  found.stage = line.substr(0, comma);
  found.rewrite = line.substr(line.rfind(' ') + 1);
  return true;
}

// Shows on each side what the other lacks.
void markChanges(Bisection& found) {
  if (found.after.empty()) return;
  const Listing merged = difference(found.before, found.after);
  found.before.clear();
  found.after.clear();
  for (const ListingLine& line : merged) {
    if (line.mark != LineMark::Added) found.before.push_back(line);
    if (line.mark != LineMark::Removed) found.after.push_back(line);
  }
}

}  // namespace

std::vector<int> StageText::linesOf(const std::string& node) const {
  std::vector<int> found;
  for (const Span& span : spans)
    if (std::ranges::count(span.nodes, node) != 0)
      for (int line = span.first; line < span.first + span.count; ++line) found.push_back(line);
  return found;
}

std::vector<std::string> StageText::nodesAt(int line) const {
  for (const Span& span : spans)
    if (line >= span.first && line < span.first + span.count) return span.nodes;
  return {};
}

StageText readStage(std::string_view text) {
  constexpr std::string_view kKernel = "kernel for ";
  constexpr std::string_view kOrigin = "  # ";
  StageText stage{listingOf(text)};
  bool isInKernel = false;
  for (int at = 0; at < std::ssize(stage.lines); ++at) {
    const std::string_view line = stage.lines[at].text;
    isInKernel &= line.starts_with(' ');
    if (isInKernel) {
      ++stage.spans.back().count;
    } else if (line.starts_with(kKernel)) {
      stage.spans.push_back({at, 1, namesIn(line.substr(kKernel.size()))});
      isInKernel = true;
    } else if (const size_t mark = line.rfind(kOrigin);
               line.starts_with('%') && mark != std::string_view::npos) {
      stage.spans.push_back({at, 1, namesIn(line.substr(mark + kOrigin.size()))});
    }
  }
  return stage;
}

std::string Bisection::headline() const {
  std::string_view last;
  for (const std::string_view line : split(finding, '\n')) {
    if (line.empty() || line.starts_with("A workaround: ")) break;
    last = line;
  }
  return std::string(last);
}

Bisection readBisection(std::string_view text) {
  Bisection found;
  const Listing lines = listingOf(text);
  size_t at = 0;
  if (!lines.empty() && readHeading(lines[0].text, found)) {
    for (at = 1; at < lines.size() && lines[at].text.size() >= 2; ++at) {
      const std::string& line = lines[at].text;
      (line[0] == '+' ? found.after : found.before).push_back({line.substr(2)});
    }
    markChanges(found);
  }
  for (; at < lines.size(); ++at) found.finding += lines[at].text + "\n";
  found.finding = std::string(trim(found.finding));
  return found;
}

}  // namespace pith::gui

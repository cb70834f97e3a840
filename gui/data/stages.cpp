#include "gui/data/stages.h"

#include <algorithm>
#include <set>

#include "core/support/text.h"

namespace pith::gui {
namespace {

std::vector<std::string> namesIn(std::string_view list) {
  std::vector<std::string> names;
  for (const std::string_view name : split(list, ','))
    if (isIdentifier(trim(name))) names.emplace_back(trim(name));
  return names;
}

// A plan calls the kernels of the stage before it in their order: "3: kernel2(b5, b0)".
void linkPlan(StageText& plan, const StageText& scheduled) {
  std::vector<std::pair<int, std::string>> calls;
  for (int at = 0; at < std::ssize(plan.lines); ++at) {
    const std::string& line = plan.lines[at].text;
    if (const size_t name = line.find(": kernel"); name != std::string::npos)
      calls.emplace_back(at, line.substr(name + 2, line.find('(') - name - 2));
  }
  // If planning has dropped one, which is which cannot be told.
  if (calls.size() != scheduled.spans.size()) return;
  for (size_t at = 0; at < calls.size(); ++at) {
    const std::vector<std::string>& nodes = scheduled.spans[at].nodes;
    plan.spans.push_back({calls[at].first, 1, nodes});
    std::ranges::copy(nodes, std::back_inserter(plan.kernels[calls[at].second]));
  }
}

// From "define i32 @kernel2(" or PTX's ".entry kernel2(" to "}", or from "kernel2:" to
// ".Lfunc_end2:".
void linkFunctions(StageText& code, const StageText& plan) {
  bool isInFunction = false;
  for (int at = 0; at < std::ssize(code.lines); ++at) {
    const std::string& line = code.lines[at].text;
    if (isInFunction) {
      ++code.spans.back().count;
      isInFunction = line != "}" && !line.starts_with(".Lfunc_end");
      continue;
    }
    const size_t start = line.starts_with("define ") ? line.find('@') + 1
                         : contains(line, ".entry ") ? line.rfind(' ') + 1
                                                     : 0;
    const auto kernel = plan.kernels.find(line.substr(start, line.find_first_of("(:") - start));
    isInFunction = kernel != plan.kernels.end();
    if (isInFunction) code.spans.push_back({at, 1, kernel->second});
  }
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

std::string StageText::nearestNamed(const Graph& graph, const std::string& node) const {
  std::set<std::string_view> named;
  for (const Span& span : spans) named.insert(span.nodes.begin(), span.nodes.end());
  if (named.contains(node)) return node;
  std::vector<bool> follows(graph.idLimit());
  for (const Node& next : graph.nodes()) {
    follows[next.id] = next.name == node ||
                       std::ranges::any_of(next.operands(), [&](NodeId id) { return follows[id]; });
    if (follows[next.id] && named.contains(next.name)) return next.name;
  }
  return "";
}

int stageNeededBy(int stage) {
  constexpr auto kPlan =
      static_cast<int>(std::ranges::find(kStageNames, "plan") - kStageNames.begin());
  return stage < kPlan ? -1 : std::min(stage - 1, kPlan);
}

StageText readStage(std::string_view text, const StageText* needed) {
  constexpr std::string_view kKernel = "kernel for ";
  constexpr std::string_view kOrigin = "  # ";
  StageText stage{listingOf(text)};
  if (needed) {
    needed->kernels.empty() ? linkPlan(stage, *needed) : linkFunctions(stage, *needed);
    return stage;
  }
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
  return (isOfShrunkCase ? "Once shrunk: " : "") + std::string(last);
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

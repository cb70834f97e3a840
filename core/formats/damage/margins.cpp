// No list of log formats is needed: whatever stands before the first line of a graph is taken to
// stand before its other lines too, give or take the digits.
#include <algorithm>
#include <set>

#include "core/formats/damage/repair.h"
#include "core/formats/python/lexer.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

using python::isDigit;

constexpr size_t kLongestMargin = 400;
constexpr size_t kMostMargins = 64;

// A line of the text, which may be written to.
using Line = std::span<char>;

std::string_view view(Line line) { return {line.data(), line.size()}; }
bool isBlank(char c) { return c == ' ' || c == '\t'; }
void blank(Line part) { std::ranges::fill(part, ' '); }

std::vector<Line> linesOf(std::string& text) {
  std::vector<Line> lines;
  for (const std::string_view line : split(text, '\n'))
    lines.emplace_back(text.data() + (line.data() - text.data()), line.size());
  return lines;
}

// What precedes the opening words of a graph on this line, if they are on it.
std::optional<std::string_view> beforeGraph(std::string_view line) {
  const std::string_view head = line.substr(0, kLongestMargin);
  const size_t start = std::min(head.find("def forward("), head.find("graph(%"));
  // FX quotes the user's source in comments, and that may be a `def forward(` too.
  if (start == std::string_view::npos || contains(head.substr(0, start), ", code: "))
    return std::nullopt;
  return trim(head.substr(0, start));
}

// The margin without blanks, and with each number as a single 0.
std::string patternOf(std::string_view margin) {
  std::string pattern;
  for (size_t i = 0; i < margin.size(); ++i) {
    if (isBlank(margin[i]) || (isDigit(margin[i]) && i > 0 && isDigit(margin[i - 1]))) continue;
    pattern += isDigit(margin[i]) ? '0' : margin[i];
  }
  return pattern;
}

// The length of the margin that fits the pattern, or 0.
size_t marginLength(std::string_view line, std::string_view pattern) {
  size_t at = 0;
  for (const char expected : pattern) {
    while (at < line.size() && isBlank(line[at])) ++at;
    if (at == line.size() || (expected == '0' ? !isDigit(line[at]) : line[at] != expected))
      return 0;
    ++at;
    while (expected == '0' && at < line.size() && isDigit(line[at])) ++at;
  }
  const bool splitsWord = at < line.size() && python::isWordChar(line[at - 1]) &&
                          python::isWordChar(line[at]) && !isDigit(line[at - 1]);
  return splitsWord ? 0 : at;
}

// A notebook keeps each line as a JSON string.
void unquoteJsonLine(Line line) {
  std::string_view text = trim(view(line));
  if (text.ends_with(',')) text.remove_suffix(1);
  if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return;
  std::string value = python::stringValue(text);
  std::ranges::replace(value, '\n', python::kSoftBreak);
  blank(line);
  std::ranges::copy(value.substr(0, line.size()), line.begin());
}

void blankTableEnd(Line line) {
  for (size_t at = line.size(); at > 0 && (line[at - 1] == '|' || isBlank(line[at - 1])); --at)
    line[at - 1] = ' ';
}

// Longest first, so that `> >` is tried before `>`.
std::vector<std::string> findPatterns(const std::vector<Line>& lines) {
  std::set<std::string> found;
  for (const Line line : lines) {
    std::optional<std::string_view> margin = beforeGraph(view(line));
    if (!margin || contains(*margin, "class ") || contains(*margin, "import ")) continue;
    while (margin->ends_with('#')) margin = trim(margin->substr(0, margin->size() - 1));
    // `ir = """graph(` opens a string, which is no margin.
    if (margin->empty() ||
        (margin->size() > 1 && (margin->ends_with('"') || margin->ends_with('\''))))
      continue;
    if (found.size() < kMostMargins) found.insert(patternOf(*margin));
  }
  // A paste may start in the middle of a graph.
  if (std::ranges::none_of(lines, [](Line line) { return beforeGraph(view(line)).has_value(); })) {
    for (const Line line : lines) {
      const size_t start = startOfFxStatement(view(line)).value_or(0);
      const std::string pattern = patternOf(view(line).substr(0, start));
      // What looks like a margin may be code: `x += y;  iadd = x`.
      const bool isCode =
          pattern.ends_with(';') || pattern.ends_with(',') || contains(pattern, "#");
      if (!pattern.empty() && !isCode && found.size() < kMostMargins) found.insert(pattern);
    }
  }
  std::vector<std::string> patterns(found.begin(), found.end());
  std::ranges::stable_sort(patterns, std::greater(), &std::string::size);
  return patterns;
}

// A graph that starts in a string, as TorchScript's does, has more than a margin on its first line.
void addMarginsOfValues(const std::vector<Line>& lines, std::vector<std::string>& patterns) {
  for (size_t i = 0; i + 1 < lines.size() && patterns.size() < kMostMargins; ++i) {
    if (!contains(view(lines[i]).substr(0, kLongestMargin), "graph(%")) continue;
    const std::string_view next = view(lines[i + 1]).substr(0, kLongestMargin);
    if (!contains(next, "%")) continue;
    const std::string pattern = patternOf(next.substr(0, next.find('%')));
    if (!pattern.empty() && pattern != "#" && marginLength(view(lines[i]), pattern) > 0 &&
        !std::ranges::count(patterns, pattern))
      patterns.push_back(pattern);
  }
}

bool blankMargins(const std::vector<Line>& lines) {
  std::vector<std::string> patterns = findPatterns(lines);
  addMarginsOfValues(lines, patterns);
  bool changed = false;
  for (const Line line : lines) {
    for (const std::string& pattern : patterns) {
      const size_t length = marginLength(view(line), pattern);
      if (length == 0) continue;
      changed = true;
      if (pattern == "\"") {
        unquoteJsonLine(line);
        break;
      }
      blank(line.first(length));
      if (contains(pattern, "|")) blankTableEnd(line);
      break;
    }
  }
  return changed;
}

bool isCommentOrEmpty(Line line) {
  const std::string_view text = trim(view(line));
  return text.empty() || text.starts_with('#');
}

bool opensGraphInComment(std::string_view line) {
  const std::optional<std::string_view> before = beforeGraph(line);
  return before && (before == "#" || before->ends_with("\"\"\"") || before->ends_with("'''"));
}

bool uncommentGraphs(const std::vector<Line>& lines) {
  bool changed = false;
  for (size_t first = 0; first < lines.size(); ++first) {
    size_t end = first;
    bool holdsGraph = false;
    for (; end < lines.size() && isCommentOrEmpty(lines[end]); ++end)
      holdsGraph |= opensGraphInComment(view(lines[end]));
    for (size_t i = first; holdsGraph && i < end; ++i) {
      const size_t mark = view(lines[i]).find('#');
      // The version is a comment in its own right, even next to a graph that is commented out.
      if (mark != std::string_view::npos &&
          !view(lines[i]).substr(mark).starts_with("# torch version"))
        lines[i][mark] = ' ';
    }
    changed |= holdsGraph;
    first = end;
  }
  return changed;
}

}  // namespace

std::optional<size_t> startOfFxStatement(std::string_view line) {
  const std::string_view head = line.substr(0, kLongestMargin);
  const size_t equals = head.find(" = ");
  if (equals == std::string_view::npos) return std::nullopt;
  const bool annotated =
      head.substr(0, equals).ends_with('"') && contains(head.substr(0, equals), "[");
  const size_t end = annotated ? head.rfind(": \"", equals) : equals;
  if (end == std::string_view::npos ||
      !(annotated || (contains(line, ";  ") && trim(line).ends_with(" = None"))))
    return std::nullopt;
  size_t start = end;
  while (start > 0 && python::isWordChar(head[start - 1])) --start;
  return isIdentifier(head.substr(start, end - start)) ? std::optional(start) : std::nullopt;
}

void repairMargins(std::string& text, std::vector<std::string>& notes) {
  const std::vector<Line> lines = linesOf(text);
  if (blankMargins(lines)) notes.emplace_back("the prefix or markup on each line was ignored");
  if (uncommentGraphs(lines)) notes.emplace_back("a graph was read from comments");
}

}  // namespace pith::inline core

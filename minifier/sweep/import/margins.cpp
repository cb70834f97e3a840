#include <algorithm>

#include "core/support/text.h"
#include "minifier/sweep/import/import.h"

namespace pith::minifier {
namespace {

// In `form`, 0 stands for a digit.
bool startsLike(std::string_view line, std::string_view form) {
  return line.size() >= form.size() &&
         std::ranges::equal(form, line.substr(0, form.size()), [](char wanted, char c) {
           return wanted == '0' ? c >= '0' && c <= '9' : wanted == c;
         });
}

// With the one space that follows a margin.
std::string_view after(std::string_view line, size_t end) {
  line.remove_prefix(std::min(end, line.size()));
  return line.substr(line.starts_with(' ') ? 1 : 0);
}

std::string_view withoutCells(std::string_view line) {
  line = after(line, 1);
  for (int cell = 0; cell < 2; ++cell) {
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    if (line.ends_with('|')) line.remove_suffix(1);
  }
  return line;
}

std::string_view withoutOneMargin(std::string_view line) {
  if (line.starts_with('|') && trim(line).ends_with('|')) return withoutCells(line);
  if (line.starts_with("> ") || line == ">") return after(line, 1);
  // The `gh` program puts the job and the step before a time.
  if (const size_t tab = line.find('\t', line.find('\t') + 1);
      tab != std::string_view::npos && startsLike(line.substr(tab + 1), "0000-00-00T"))
    return line.substr(tab + 1);
  if (startsLike(line, "0000-00-00T00:00:00") || startsLike(line, "[0000-00-00T00:00:00") ||
      startsLike(line, "00:00:00 ") || startsLike(line, "[00:00:00] "))
    return after(line, line.find(' '));
  if (startsLike(line, "[rank0") && contains(line, "]:")) return after(line, line.find("]:") + 2);
  if (!line.empty() && contains("VIWEC", line.substr(0, 1)) &&
      startsLike(line.substr(1), "0000 00:00:00") && contains(line, "]")) {
    line = after(line, line.find(']') + 1);
    // Then comes the number of the frame that is being compiled.
    const size_t end = line.find_first_not_of("0123456789/_!", 1);
    if (line.starts_with('[') && end > 1 && end < line.size() && line[end] == ']')
      return after(line, end + 1);
  }
  return line;
}

}  // namespace

std::string withoutLogMargins(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  size_t indent = std::string_view::npos;
  for (std::string_view& line : lines) {
    if (trim(line).starts_with('|')) line = trim(line);
    for (size_t length = std::string_view::npos; line.size() < length;
         line = withoutOneMargin(line))
      length = line.size();
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    if (const size_t at = line.find("Traceback (most");
        at != std::string_view::npos && trim(line.substr(0, at)).empty())
      indent = std::min(indent, at);
  }
  // A log may be indented as a whole, as in a quotation.
  return join(lines, "\n", [&](std::string_view line) {
    const bool isIndented =
        indent != std::string_view::npos && line.find_first_not_of(" \t") >= indent;
    return line.substr(isIndented ? std::min(indent, line.size()) : 0);
  });
}

}  // namespace pith::minifier

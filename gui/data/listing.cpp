#include "gui/data/listing.h"

#include <algorithm>
#include <cctype>
#include <optional>
#include <set>
#include <unordered_map>

#include "core/compare/traceback.h"
#include "core/support/text.h"
#include "core/tensor/dtype.h"

namespace pith::gui {
namespace {

constexpr std::string_view kTracebackStart = "Traceback (most recent call last):";

std::string printable(std::string_view line) {
  std::string shown;
  for (size_t at = 0; at < line.size(); ++at) {
    if (line.substr(at).starts_with("\x1b[")) {
      at = std::min(line.find_first_not_of("0123456789;", at + 2), line.size());
    } else if (line[at] == '\t') {
      shown.append(8 - shown.size() % 8, ' ');
    } else if (static_cast<unsigned char>(line[at]) >= ' ' && line[at] != 0x7f) {
      shown += line[at];
    }
  }
  return shown;
}

// The traceback of `root` among those of the log, up to the next one.
std::string_view textOf(const PythonError& root, std::string_view log) {
  for (size_t start = log.rfind(kTracebackStart); start != std::string_view::npos;
       start = log.rfind(kTracebackStart)) {
    const std::optional<PythonError> error = parseTraceback(log);
    if (error && error->headline() == root.headline() &&
        std::ranges::equal(error->frames, root.frames, {}, &PythonFrame::path, &PythonFrame::path))
      return log.substr(start);
    log = log.substr(0, start);
  }
  return {};
}

// A signature names the innermost frame of the compiler, as "_inductor/graph.py:lower".
size_t guiltyFrameOf(const PythonError& error, std::string_view signature) {
  for (size_t at = error.frames.size(); at-- > 0;) {
    const PythonFrame& frame = error.frames[at];
    const std::string file = frame.path.substr(frame.path.rfind('/') + 1);
    const std::string named = file + ":" + frame.function;
    if (signature.ends_with(named) || contains(signature, named + ":")) return at;
  }
  return error.frames.size() - 1;
}

std::string withShortPath(std::string_view frame) {
  constexpr std::string_view kOpening = "File \"";
  frame.remove_prefix(kOpening.size());
  const std::string_view path = frame.substr(0, frame.find('"'));
  size_t start = 0;
  if (const size_t at = path.rfind("-packages/"); at != std::string_view::npos) start = at + 10;
  if (const size_t at = path.rfind("/torch/"); at != std::string_view::npos) start = at + 1;
  // The log has the whole of it.
  constexpr size_t kLongestPath = 40;
  const bool isLong = path.size() - start > kLongestPath;
  if (isLong)
    start = std::min(path.find('/', path.size() - kLongestPath), path.size() - kLongestPath / 2);
  return std::string(kOpening) + (isLong ? "..." : "") + std::string(frame.substr(start));
}

// The longest run of lines that are in both, in order. It is quick where few lines repeat, as in a
// program; of a line that repeats very often, only the first places are tried.
std::vector<std::pair<size_t, size_t>> commonLines(const Listing& before, const Listing& after) {
  constexpr size_t kMostTwins = 32;
  std::unordered_map<std::string_view, std::vector<size_t>> placesOf;
  for (size_t at = 0; at < before.size(); ++at)
    if (auto& places = placesOf[before[at].text]; places.size() < kMostTwins)
      places.insert(places.begin(), at);
  struct Link {
    size_t before, after;
    int previous;
  };
  std::vector<Link> links;
  std::vector<int> tails;
  for (size_t at = 0; at < after.size(); ++at) {
    for (const size_t twin : placesOf[after[at].text]) {
      auto tail =
          std::ranges::lower_bound(tails, twin, {}, [&](int link) { return links[link].before; });
      if (tail != tails.end() && links[*tail].before == twin) continue;
      links.push_back({twin, at, tail == tails.begin() ? -1 : *(tail - 1)});
      if (tail == tails.end()) tail = tails.insert(tail, 0);
      *tail = static_cast<int>(links.size()) - 1;
    }
  }
  std::vector<std::pair<size_t, size_t>> common;
  for (int link = tails.empty() ? -1 : tails.back(); link >= 0; link = links[link].previous)
    common.emplace_back(links[link].before, links[link].after);
  std::ranges::reverse(common);
  return common;
}

bool isWordPart(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || contains("_.%@$", {&c, 1});
}

std::optional<TokenKind> kindOf(std::string_view word) {
  static const std::set<std::string_view> kKeywords = {
      "as",     "br",  "call",   "def",    "define", "for",   "from",    "graph", "if",
      "import", "in",  "input",  "kernel", "load",   "map",   "over",    "phi",   "procedure",
      "reduce", "ret", "return", "scan",   "select", "store", "strides", "view",  "with"};
  if (std::isdigit(static_cast<unsigned char>(word[0])) != 0 || word[0] == '$')
    return TokenKind::Number;
  if (word[0] == '%' || word[0] == '@') return TokenKind::Name;
  if (dtypeFromShortName(word) || word == "ptr" || word == "float" || word == "double")
    return TokenKind::Type;
  if (kKeywords.contains(word) || word.starts_with("aten.") || word.starts_with("torch.") ||
      word.starts_with("prims."))
    return TokenKind::Keyword;
  return std::nullopt;
}

}  // namespace

Listing listingOf(std::string_view text) {
  Listing lines;
  for (const std::string_view line : split(text, '\n')) lines.push_back({printable(line)});
  while (!lines.empty() && lines.back().text.empty()) lines.pop_back();
  return lines;
}

Listing tracebackOf(std::string_view log, std::string_view signature) {
  constexpr size_t kMostLinesOfAMessage = 30;
  const std::optional<PythonError> root = parseRootCause(log);
  if (!root || root->frames.empty()) return {};
  const size_t guilty = guiltyFrameOf(*root, signature);
  Listing lines;
  size_t frames = 0;
  for (const ListingLine& line : listingOf(textOf(*root, log))) {
    const std::string_view text = trim(line.text);
    if (!text.starts_with("File \"") || !contains(text, "\", line ")) continue;
    const LineMark mark = frames == guilty ? LineMark::Guilty : LineMark::None;
    lines.push_back({withShortPath(text), mark});
    if (const std::string& code = root->frames[frames].code; !code.empty())
      lines.push_back({"  " + printable(code), frames == guilty ? mark : LineMark::Faint});
    if (++frames == root->frames.size()) break;
  }
  const std::string said =
      root->message.substr(0, std::min(root->message.find("\n\nThe above exception"),
                                       root->message.find("\n\nDuring handling")));
  Listing message = listingOf(root->type + (said.empty() ? "" : ": ") + said);
  message.resize(std::min(message.size(), kMostLinesOfAMessage));
  lines.insert(lines.end(), message.begin(), message.end());
  return lines;
}

Listing difference(const Listing& before, const Listing& after) {
  std::vector<std::pair<size_t, size_t>> common = commonLines(before, after);
  common.emplace_back(before.size(), after.size());
  Listing lines;
  size_t old = 0;
  size_t next = 0;
  for (const auto& [inBefore, inAfter] : common) {
    for (; old < inBefore; ++old) lines.push_back({before[old].text, LineMark::Removed});
    for (; next < inAfter; ++next) lines.push_back({after[next].text, LineMark::Added});
    if (next < after.size()) lines.push_back({after[next].text});
    ++old;
    ++next;
  }
  return lines;
}

std::vector<Token> tokensOf(std::string_view line) {
  std::vector<Token> tokens;
  for (size_t at = 0; at < line.size();) {
    const bool mayOpenComment = at == 0 || line[at - 1] == ' ';
    if (mayOpenComment &&
        (line.substr(at).starts_with("# ") || line.substr(at).starts_with("; "))) {
      tokens.push_back({at, line.size() - at, TokenKind::Comment});
      break;
    }
    if (line[at] == '\'' || line[at] == '"') {
      const size_t length = std::min(line.find(line[at], at + 1), line.size() - 1) + 1 - at;
      tokens.push_back({at, length, TokenKind::Type});
      at += length;
      continue;
    }
    size_t end = at;
    while (end < line.size() && isWordPart(line[end])) ++end;
    if (end > at)
      if (const std::optional<TokenKind> kind = kindOf(line.substr(at, end - at)))
        tokens.push_back({at, end - at, *kind});
    at = std::max(end, at + 1);
  }
  return tokens;
}

}  // namespace pith::gui

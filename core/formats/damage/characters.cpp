#include <algorithm>

#include "core/formats/damage/repair.h"
#include "core/formats/python/lexer.h"
#include "core/support/encoding.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

using python::isDigit;

// The length of the `[1;31m` at the start of `rest`, or 0.
size_t colourLength(std::string_view rest) {
  if (!rest.starts_with('[')) return 0;
  size_t at = 1;
  while (at < rest.size() && at < 24 && (isDigit(rest[at]) || rest[at] == ';')) ++at;
  return at < rest.size() && (rest[at] == 'm' || rest[at] == 'K') ? at + 1 : 0;
}

struct Substitute {
  std::string_view found;
  std::string_view plain;
};

constexpr Substitute kTypography[] = {
    {"\r\n", "\n"},   {"\r", "\n"},     {"\u00a0", " "}, {"\u202f", " "}, {"\u2002", " "},
    {"\u2003", " "},  {"\u2007", " "},  {"\u2009", " "}, {"\u3000", " "}, {"\u2028", "\n"},
    {"\ufeff", ""},   {"\u200b", ""},   {"\u200e", ""},  {"\u2018", "'"}, {"\u2019", "'"},
    {"\u201c", "\""}, {"\u201d", "\""}, {"\u2212", "-"}};

constexpr Substitute kEntities[] = {{"&lt;", "<"},   {"&gt;", ">"},   {"&quot;", "\""},
                                    {"&#39;", "'"},  {"&#x27;", "'"}, {"&#34;", "\""},
                                    {"&nbsp;", " "}, {"&amp;", "&"}};

constexpr Substitute kMarkdownEscapes[] = {{"\\_", "_"}, {"\\*", "*"}, {"\\[", "["}, {"\\]", "]"},
                                           {"\\#", "#"}, {"\\<", "<"}, {"\\>", ">"}, {"\\|", "|"}};

// What is left of the escape character once a terminal or a web page has shown it.
constexpr std::string_view kEscapes[] = {"\x1b", "\\x1b",  "\\033",  "\\u001b",
                                         "^[",   "\u241b", "\ufffd", "ESC"};

size_t colourCodeLength(std::string_view rest) {
  for (const std::string_view escape : kEscapes) {
    if (!rest.starts_with(escape)) continue;
    if (const size_t length = colourLength(rest.substr(escape.size())))
      return escape.size() + length;
  }
  return rest.size() > 1 && isDigit(rest[1]) ? colourLength(rest) : 0;
}

const Substitute* findSubstitute(std::span<const Substitute> table, std::string_view rest) {
  const auto found = std::ranges::find_if(
      table, [&](const Substitute& entry) { return rest.starts_with(entry.found); });
  return found == table.end() ? nullptr : &*found;
}

}  // namespace

std::string withoutEscapes(std::string_view raw) {
  constexpr Substitute kInStrings[] = {{"\\n", "\n"},    {"\\r", "\r"},    {"\\t", "\t"},
                                       {"\\\"", "\""},   {"\\'", "'"},     {"\\\\", "\\"},
                                       {"\\u003c", "<"}, {"\\u003e", ">"}, {"\\u0026", "&"}};
  std::string text;
  while (!raw.empty()) {
    const Substitute* escape = raw[0] == '\\' ? findSubstitute(kInStrings, raw) : nullptr;
    text += escape ? escape->plain : raw.substr(0, 1);
    raw.remove_prefix(escape ? escape->found.size() : 1);
  }
  return text;
}

std::string repairCharacters(std::string_view raw, std::vector<std::string>& notes) {
  std::string decoded;
  if (const char* form = utf16FormOf(raw)) {
    decoded = recoded(std::string(raw), form, "UTF-8//IGNORE").text;
    notes.emplace_back("read as UTF-16");
    raw = decoded;
  }

  const bool coloured = contains(raw, "[0m") || contains(raw, "\x1b[");
  const bool markdown = contains(raw, "\\_\\_init\\_\\_") || contains(raw, "load\\_args");
  if (coloured) notes.emplace_back("colour codes were ignored");
  std::string text;
  text.reserve(raw.size());
  for (size_t at = 0; at < raw.size();) {
    const char c = raw[at];
    const std::string_view rest = raw.substr(at);
    if (const size_t length = coloured ? colourCodeLength(rest) : 0) {
      at += length;
      continue;
    }
    const Substitute* substitute = c == '\r' || (c & 0x80) ? findSubstitute(kTypography, rest)
                                   : c == '&'              ? findSubstitute(kEntities, rest)
                                   : c == '\\' && markdown ? findSubstitute(kMarkdownEscapes, rest)
                                                           : nullptr;
    if (substitute) {
      text += substitute->plain;
      at += substitute->found.size();
      continue;
    }
    // After ASCII this byte continues no UTF-8 sequence, so it is Latin-1's non-breaking space.
    const bool latinSpace = c == '\xa0' && (text.empty() || !(text.back() & 0x80));
    text += latinSpace ? ' ' : c;
    ++at;
  }
  return text;
}

}  // namespace pith::inline core

#pragma once

// Text as lines with marks, ready to be drawn.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pith::gui {

enum class LineMark : uint8_t { None, Guilty, Linked, Added, Removed, Faint };

struct ListingLine {
  std::string text;
  LineMark mark = LineMark::None;
  bool operator==(const ListingLine&) const = default;
};
using Listing = std::vector<ListingLine>;

// Tabs become spaces, and control characters and terminal colours go.
Listing listingOf(std::string_view text);
// The traceback with which a log's last failure began, with short paths and the frame that the
// signature names marked. Empty if the log has none.
Listing tracebackOf(std::string_view log, std::string_view signature);
// All lines of `after`, with those that went shown in their place.
Listing difference(const Listing& before, const Listing& after);

enum class TokenKind : uint8_t { Keyword, Type, Number, Name, Comment };
struct Token {
  size_t start;
  size_t length;
  TokenKind kind;
};
// What to colour in a line of any of pith's IRs, of LLVM's, of assembly or of Python.
std::vector<Token> tokensOf(std::string_view line);

}  // namespace pith::gui

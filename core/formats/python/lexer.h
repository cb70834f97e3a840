#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace pith::inline core::python {

// Ends a comment and a statement without starting a new line. Repairs put it where a newline was
// lost, so that places in messages still match the user's file.
constexpr char kSoftBreak = '\f';

struct Token {
  enum class Kind : uint8_t {
    End,
    Name,  // With its dots: `torch.ops.aten.neg.default`, `layers.0.weight`.
    Number,
    String,  // With its prefix and quotes.
    Symbol,  // An operator, a bracket, or any character that Python has no use for.
  };

  Kind kind = Kind::End;
  bool startsLine = false;
  size_t offset = 0;
  std::string_view text;

  size_t end() const { return offset + text.size(); }
  bool is(std::string_view spelling) const { return text == spelling; }
};

// Splits any text into Python's tokens. It never fails, and it knows nothing of indentation.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  // The first token at or after `offset`, past blanks and comments.
  Token tokenAt(size_t offset);

 private:
  size_t endOfName(size_t at) const;
  size_t endOfNumber(size_t at) const;
  // 0 if the string is never closed.
  size_t endOfString(size_t quote);

  struct Stretch {
    size_t begin = 0;
    size_t end = 0;
  };

  std::string_view text_;
  // For each kind of quote, where it is known not to close. Without this, a line of stray quotes
  // would take quadratic time.
  std::array<Stretch, 4> unclosed_;
};

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
inline bool isWordChar(char c) {
  return c == '_' || isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
// Sorted, and without None, True and False.
std::span<const std::string_view> keywords();
bool isKeyword(std::string_view word);
// The text that a String token stands for.
std::string stringValue(std::string_view token);
void appendUtf8(std::string& text, uint32_t codePoint);

}  // namespace pith::inline core::python

#include "core/formats/python/lexer.h"

#include <algorithm>
#include <charconv>

namespace pith::inline core::python {
namespace {

bool isQuote(char c) { return c == '\'' || c == '"'; }

bool isStringPrefix(std::string_view word) {
  return word.size() <= 2 && word.find_first_not_of("rbufRBUF") == std::string_view::npos;
}

size_t symbolLength(std::string_view rest) {
  static constexpr std::string_view kLong[] = {"**=", "//=", ">>=", "<<=", "...", "**", "//", ">>",
                                               "<<",  "<=",  ">=",  "==",  "!=",  "->", "+=", "-=",
                                               "*=",  "/=",  "%=",  "&=",  "|=",  "^=", "@=", "::"};
  if (rest.size() < 2 || rest[1] == ' ' || isWordChar(rest[1]) || rest[0] == ')' || rest[0] == ']')
    return 1;
  for (const std::string_view symbol : kLong)
    if (rest.starts_with(symbol)) return symbol.size();
  return 1;
}

// Appends what the escape at the start of `rest` stands for, and returns its length.
size_t appendEscape(std::string& value, std::string_view rest) {
  constexpr std::string_view kLetters = "abfnrtv\\'\"";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v\\'\"";
  const char letter = rest[1];
  if (letter == '\n') return 2;
  if (const size_t known = kLetters.find(letter); known != std::string_view::npos) {
    value += kMeanings[known];
    return 2;
  }
  const size_t hexDigits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
  const std::string_view digits = hexDigits ? rest.substr(2, hexDigits) : rest.substr(1, 3);
  uint32_t code = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), code, hexDigits ? 16 : 8);
  if (error != std::errc() || code > 0x10ffff) {
    value += '\\';
    return 1;
  }
  appendUtf8(value, code);
  return end - rest.data();
}

}  // namespace

Token Lexer::tokenAt(size_t offset) {
  Token token{.startsLine = offset == 0};
  size_t at = offset;
  for (; at < text_.size(); ++at) {
    const char c = text_[at];
    if (c == '\n' || c == kSoftBreak) {
      token.startsLine = true;
    } else if (c == '#') {
      while (at + 1 < text_.size() && text_[at + 1] != '\n' && text_[at + 1] != kSoftBreak) ++at;
    } else if (c == '\\' && text_.substr(at + 1).starts_with('\n')) {
      ++at;
    } else if (c != ' ' && c != '\t' && c != '\r') {
      break;
    }
  }
  token.offset = std::min(at, text_.size());
  if (at >= text_.size()) return token;

  const char first = text_[at];
  size_t end = 0;
  if (isDigit(first) || (first == '.' && at + 1 < text_.size() && isDigit(text_[at + 1]))) {
    token.kind = Token::Kind::Number;
    end = endOfNumber(at);
  } else if (isWordChar(first)) {
    token.kind = Token::Kind::Name;
    end = endOfName(at);
    if (end < text_.size() && isQuote(text_[end]) && isStringPrefix(text_.substr(at, end - at))) {
      if (const size_t closed = endOfString(end)) {
        token.kind = Token::Kind::String;
        end = closed;
      }
    }
  } else if (const size_t closed = isQuote(first) ? endOfString(at) : 0) {
    token.kind = Token::Kind::String;
    end = closed;
  } else {
    token.kind = Token::Kind::Symbol;
    end = at + symbolLength(text_.substr(at));
  }
  token.text = text_.substr(at, end - at);
  return token;
}

size_t Lexer::endOfName(size_t at) const {
  while (at < text_.size() &&
         (isWordChar(text_[at]) ||
          (text_[at] == '.' && at + 1 < text_.size() && isWordChar(text_[at + 1]))))
    ++at;
  return at;
}

size_t Lexer::endOfNumber(size_t at) const {
  const auto peek = [&](size_t ahead) {
    return at + ahead < text_.size() ? text_[at + ahead] : '\0';
  };
  const auto skipDigits = [&] {
    while (isDigit(peek(0))) ++at;
  };
  if (peek(0) == '0' && peek(1) == 'x') {
    while (isWordChar(peek(0))) ++at;
    return at;
  }
  skipDigits();
  if (peek(0) == '.') ++at;
  skipDigits();
  const size_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
  if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(1 + sign))) {
    at += 1 + sign;
    skipDigits();
  }
  return peek(0) == 'j' && !isWordChar(peek(1)) ? at + 1 : at;
}

size_t Lexer::endOfString(size_t quote) {
  const char mark = text_[quote];
  const std::string_view triple = mark == '"' ? "\"\"\"" : "'''";
  const bool isTriple = text_.substr(quote).starts_with(triple);
  Stretch& unclosed = unclosed_[(isTriple ? 2 : 0) + (mark == '"' ? 1 : 0)];
  if (quote >= unclosed.begin && quote < unclosed.end) return 0;

  size_t at = quote + (isTriple ? 3 : 1);
  for (; at < text_.size(); ++at) {
    const char c = text_[at];
    if (c == '\\') {
      ++at;
    } else if (c == mark) {
      if (!isTriple) return at + 1;
      if (text_.substr(at).starts_with(triple)) return at + 3;
    } else if (!isTriple && (c == '\n' || c == kSoftBreak)) {
      break;
    }
  }
  unclosed = {quote, at};
  return 0;
}

std::span<const std::string_view> keywords() {
  static constexpr std::string_view kKeywords[] = {
      "and",    "as",   "assert", "async",  "await",  "break",   "class",    "continue",
      "def",    "del",  "elif",   "else",   "except", "finally", "for",      "from",
      "global", "if",   "import", "in",     "is",     "lambda",  "nonlocal", "not",
      "or",     "pass", "raise",  "return", "try",    "while",   "with",     "yield"};
  return kKeywords;
}

bool isKeyword(std::string_view word) {
  return word.size() <= 8 && std::ranges::binary_search(keywords(), word);
}

std::string stringValue(std::string_view token) {
  const size_t prefix = token.find_first_of("'\"");
  const bool raw = token.substr(0, prefix).find_first_of("rR") != std::string_view::npos;
  token.remove_prefix(prefix);
  const size_t quotes = token.size() >= 6 && token[1] == token[0] && token[2] == token[0] ? 3 : 1;
  token = token.substr(quotes, token.size() - 2 * quotes);
  if (raw) return std::string(token);

  std::string value;
  while (!token.empty()) {
    const size_t plain = std::min(token.find('\\'), token.size());
    value += token.substr(0, plain);
    token.remove_prefix(plain);
    if (token.size() < 2) break;
    token.remove_prefix(appendEscape(value, token));
  }
  return value;
}

void appendUtf8(std::string& text, uint32_t codePoint) {
  const int trailing = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
  constexpr uint32_t kLeads[] = {0x00, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(kLeads[trailing] | (codePoint >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i)
    text += static_cast<char>(0x80 | ((codePoint >> (6 * i)) & 0x3f));
}

}  // namespace pith::inline core::python

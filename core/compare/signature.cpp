#include "core/compare/signature.h"

#include <fmt/core.h>

#include <cctype>

#include "core/support/text.h"

namespace pith::inline core {
namespace {

constexpr size_t kLongestMessage = 160;

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isWordCharacter(char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_'; }

// The length of the number, address or absolute path that starts `text`, if any does.
size_t maskableLength(std::string_view text, char before) {
  size_t end = 0;
  if (text[0] == '/' && !isWordCharacter(before) && before != '/' && before != ')') {
    end = std::min(text.find_first_of(" '\",:)"), text.size());
    return contains(text.substr(1, end - 1), "/") ? end : 0;
  }
  if (text.starts_with("0x"))
    return std::min(text.find_first_not_of("0123456789abcdefABCDEF", 2), text.size());
  if (text[0] == '-' && !isWordCharacter(before)) end = 1;
  if (end == text.size() || !isDigit(text[end])) return 0;
  const auto followedByDigit = [&](size_t at) {
    return at + 1 < text.size() && isDigit(text[at + 1]);
  };
  while (end < text.size()) {
    if (isDigit(text[end]) || ((text[end] == '.' || text[end] == '_') && followedByDigit(end))) {
      ++end;
    } else if (text[end] == 'e' && followedByDigit(end + 1) &&
               (text[end + 1] == '-' || text[end + 1] == '+')) {
      end += 2;
    } else {
      break;
    }
  }
  return end;
}

// Removes `word` from the end of the text, unless it is only the end of a longer one.
bool dropWord(std::string& text, std::string_view word) {
  if (!text.ends_with(word)) return false;
  const size_t start = text.size() - word.size();
  if (start > 0 && isWordCharacter(text[start - 1])) return false;
  text.resize(start);
  return true;
}

// Ranks and formulas change as a case shrinks, so "(2, 3)", "2x3" and "(s0 + 1)//2" are all one N.
void appendNumber(std::string& masked) {
  if (!dropWord(masked, "s")) dropWord(masked, "u");
  for (const char* joint :
       {"N", "N,", "N, ", "Nx", "N*", "N**", "N/", "N//", "N + ", "N - ", "N % "})
    if (dropWord(masked, joint)) break;
  masked += 'N';
}

void appendCharacter(std::string& masked, char next) {
  if (next == ')') {
    if (masked.ends_with("N,")) masked.pop_back();
    for (const char* opening :
         {"(N", "Max(N", "Min(N", "Mod(N", "FloorDiv(N", "floor(N", "ceiling(N"})
      if (dropWord(masked, opening)) return appendNumber(masked);
  }
  masked += next;
}

}  // namespace

bool Signature::matches(const Signature& other) const {
  return kind == other.kind && type == other.type && frame == other.frame &&
         message == other.message && (phase == other.phase || phase.empty() || other.phase.empty());
}

std::string Signature::text() const {
  std::string text = type.empty() ? kind : type;
  if (!frame.empty()) text += " at " + frame;
  if (!message.empty()) text += ": " + message;
  return phase.empty() ? text : fmt::format("[{}] {}", phase, text);
}

std::string maskMessage(std::string_view message) {
  message = trim(message);
  message = trim(message.substr(0, message.find('\n')));
  std::string masked;
  char before = ' ';
  while (!message.empty() && masked.size() < kLongestMessage) {
    const size_t length = maskableLength(message, before);
    if (length > 0 && message[0] == '/') {
      masked += "PATH";
    } else if (length > 0) {
      appendNumber(masked);
    } else {
      appendCharacter(masked, message[0]);
    }
    before = message[std::max<size_t>(length, 1) - 1];
    message.remove_prefix(std::max<size_t>(length, 1));
  }
  // Never stop inside a UTF-8 sequence.
  for (; !message.empty() && (message[0] & 0xc0) == 0x80; message.remove_prefix(1))
    masked += message[0];
  return masked;
}

Signature signalSignature(std::string_view signal, std::string phase) {
  const bool isMemory = signal == "SIGSEGV" || signal == "SIGBUS" || signal == "SIGABRT";
  return {.kind = kSignalKind,
          .phase = std::move(phase),
          .type = isMemory ? "memory fault" : std::string(signal)};
}

}  // namespace pith::inline core

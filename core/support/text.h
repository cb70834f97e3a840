#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pith::inline core {

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
std::string replaced(std::string_view text, std::string_view part, std::string_view by);
std::string lowerCase(std::string_view text);

// ASCII letters, digits and underscores, not starting with a digit.
bool isIdentifier(std::string_view text);
std::optional<int64_t> parseInteger(std::string_view text);

template <typename Range, typename Format>
std::string join(const Range& items, std::string_view separator, Format format) {
  std::string joined;
  bool first = true;
  for (const auto& item : items) {
    if (!first) joined += separator;
    joined += format(item);
    first = false;
  }
  return joined;
}

template <typename Range>
std::string join(const Range& items, std::string_view separator) {
  return join(items, separator, [](const auto& item) { return std::string(item); });
}

// "[2, 3]"
std::string listText(std::span<const int64_t> values);
// "1 call", "2 calls"
std::string counted(int64_t count, std::string_view noun);
// "12.3 ms"
std::string secondsText(double seconds);
// " [planted fault: NAME]", or nothing.
std::string plantedMark(std::string_view fault);
// In quotes where a shell would not take it as one plain word.
std::string shellWord(const std::string& word);
// The first line, with dots for what is past the length.
std::string shortened(std::string_view text, size_t length);
// "96.1 KiB"
std::string byteText(int64_t bytes);
// A Python string literal that stays on one line, whatever the text holds.
std::string pythonString(std::string_view text);
// The shortest text that Python reads back as this float, or `inf`, `-inf` or `nan`.
std::string floatText(double value);

}  // namespace pith::inline core

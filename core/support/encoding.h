#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pith::inline core {

std::string toBase64(std::span<const std::byte> bytes);
std::optional<std::vector<std::byte>> fromBase64(std::string_view text);

struct Recoded {
  std::string text;  // Up to the first invalid character.
  bool isWhole;
};
// The encodings are named as for iconv.
Recoded recoded(std::string bytes, const char* from, const char* to);
// "UTF-16LE" or "UTF-16BE", or null for other text.
const char* utf16FormOf(std::string_view bytes);

}  // namespace pith::inline core

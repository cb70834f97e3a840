#include "core/support/encoding.h"

#include <iconv.h>

#include <boost/beast/core/detail/base64.hpp>

#include "core/support/error.h"

namespace pith::inline core {

namespace base64 = boost::beast::detail::base64;

std::string toBase64(std::span<const std::byte> bytes) {
  std::string text(base64::encoded_size(bytes.size()), '\0');
  base64::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

std::optional<std::vector<std::byte>> fromBase64(std::string_view text) {
  while (text.ends_with('=')) text.remove_suffix(1);
  std::vector<std::byte> bytes(base64::decoded_size(text.size() + 3));
  const auto [written, read] = base64::decode(bytes.data(), text.data(), text.size());
  if (read != text.size()) return std::nullopt;
  bytes.resize(written);
  return bytes;
}

Recoded recoded(std::string bytes, const char* from, const char* to) {
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  size_t inLeft = bytes.size();
  size_t outLeft = text.size();
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<intptr_t>(converter) == -1)
    throw InputError(std::string("this system's iconv lacks ") + from + " or " + to);
  iconv(converter, &in, &inLeft, &out, &outLeft);
  iconv_close(converter);
  text.resize(text.size() - outLeft);
  return {std::move(text), inLeft == 0};
}

const char* utf16FormOf(std::string_view bytes) {
  // With no byte order mark, the first characters are ASCII, which has a zero in every other byte.
  const auto hasZerosAt = [&](size_t at) {
    return bytes.size() >= 4 && bytes[at] == 0 && bytes[at + 2] == 0 && bytes[1 - at] != 0;
  };
  if (bytes.starts_with("\xff\xfe") || hasZerosAt(1)) return "UTF-16LE";
  return bytes.starts_with("\xfe\xff") || hasZerosAt(0) ? "UTF-16BE" : nullptr;
}

}  // namespace pith::inline core

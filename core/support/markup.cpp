#include "core/support/markup.h"

#include <fmt/core.h>

#include <boost/locale/utf.hpp>

#include "core/support/text.h"

namespace pith::inline core {

std::string escapeMarkup(std::string_view text) {
  namespace utf = boost::locale::utf;
  std::string escaped;
  while (!text.empty()) {
    const char* end = text.data();
    const utf::code_point code = utf::utf_traits<char>::decode(end, text.data() + text.size());
    const bool isValid = code != utf::illegal && code != utf::incomplete;
    const std::string_view character = text.substr(0, isValid ? end - text.data() : 1);
    if (!isValid || code == 0xfffe || code == 0xffff ||
        (code < ' ' && code != '\n' && code != '\t')) {
      escaped += "\ufffd";
    } else if (contains("&<>\"'", character)) {
      escaped += fmt::format("&#{};", code);
    } else {
      escaped += character;
    }
    text.remove_prefix(character.size());
  }
  return escaped;
}

}  // namespace pith::inline core

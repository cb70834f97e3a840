#include "core/formats/common/source.h"

#include <algorithm>

#include "core/support/text.h"

namespace pith::inline core {

Source::Source(std::string name, std::string_view text)
    : name_(std::move(name)), text_(text), lineStarts_{0} {
  for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
    lineStarts_.push_back(at + 1);
}

int Source::lineOf(size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

Location Source::locate(size_t offset) const {
  const int line = lineOf(offset);
  return {name_, line, static_cast<int>(offset - lineStarts_[line - 1]) + 1};
}

void Source::fail(size_t offset, const std::string& message, std::string hint) const {
  if (hint.empty()) hint = "the text may be damaged here; copy it again from the original";
  throw InputError(locate(offset), message).withHint(std::move(hint));
}

std::string excerpt(std::string_view text) {
  constexpr size_t kLongest = 80;
  if (text.size() <= kLongest) return pythonString(text);
  size_t cut = kLongest;
  while (cut > 0 && (text[cut] & 0xc0) == 0x80) --cut;  // Not inside a UTF-8 sequence.
  return pythonString(text.substr(0, cut)) + "...";
}

}  // namespace pith::inline core

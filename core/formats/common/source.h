#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/support/error.h"

namespace pith::inline core {

// A file's text, which the caller keeps alive, and the way from an offset to a place in it.
class Source {
 public:
  Source(std::string name, std::string_view text);

  const std::string& name() const { return name_; }
  std::string_view text() const { return text_; }
  int lineOf(size_t offset) const;
  Location locate(size_t offset) const;

  [[noreturn]] void fail(size_t offset, const std::string& message, std::string hint = "") const;

 private:
  std::string name_;
  std::string_view text_;
  std::vector<size_t> lineStarts_;
};

// A user's text for a message: quoted, on one line and not too long.
std::string excerpt(std::string_view text);

}  // namespace pith::inline core

#include "core/support/error.h"

#include <fmt/core.h>

namespace pith::inline core {

std::string Location::text() const {
  if (line == 0) return file;
  if (column == 0) return fmt::format("{}:{}", file, line);
  return fmt::format("{}:{}:{}", file, line, column);
}

InputError InputError::withHint(std::string hint) && {
  hint_ = std::move(hint);
  return std::move(*this);
}

Unsupported Unsupported::withHint(std::string hint) && {
  hint_ = std::move(hint);
  return std::move(*this);
}

void failCheck(std::string_view file, std::string_view function, std::string_view condition,
               std::string_view detail) {
  file.remove_prefix(file.rfind('/') + 1);
  throw InternalError(
      fmt::format("{}:{}", file, function),
      detail.empty() ? fmt::format("check failed: {}", condition) : std::string(detail));
}

}  // namespace pith::inline core

#include "core/formats/fx/reading.h"

#include <fmt/core.h>

#include "core/formats/common/limits.h"

namespace pith::inline core::fx {

void Reading::countUse(const Syntax& description) {
  constexpr size_t kAllowance = 1 << 20;
  constexpr size_t kMostGrowth = 16;
  describedBytes += 1 + description.text.size();
  if (describedBytes > kAllowance + kMostGrowth * source.text().size())
    throw LimitError(source.locate(description.offset), "this is used too often for its length");
  for (const Syntax& item : description.items) countUse(item);
}

void noteOrRefuse(Reading& reading, size_t offset, std::string_view heading,
                  std::string_view name) {
  try {
    throw;
  } catch (const UserError& error) {
    const bool isImpossible =
        dynamic_cast<const InvalidCase*>(&error) || dynamic_cast<const LayoutError*>(&error);
    // The text is not to blame for a value that pith chose.
    if (isImpossible && !reading.symbols.hasChosenValues())
      throw LayoutError(reading.source.locate(offset), error.what());
    reading.findings.note(heading, fmt::format("{} ({})", name, error.what()));
  }
}

}  // namespace pith::inline core::fx

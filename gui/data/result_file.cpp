#include "gui/data/result_file.h"

#include <nlohmann/json.hpp>

namespace pith::gui {

std::optional<bool> isConfirmedIn(std::string_view json) {
  const auto result = nlohmann::json::parse(json, nullptr, false);
  const auto confirmed = result.find("confirmed");
  if (confirmed == result.end() || !confirmed->is_boolean()) return std::nullopt;
  return confirmed->get<bool>();
}

}  // namespace pith::gui

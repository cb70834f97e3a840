#pragma once

#include <optional>
#include <string_view>

namespace pith::gui {

// From the text of a result.json. Nothing if it does not say.
std::optional<bool> isConfirmedIn(std::string_view json);

}  // namespace pith::gui

#pragma once

#include <string>
#include <string_view>

namespace pith::inline core {

// For the text or an attribute of HTML, SVG or XML. What XML cannot hold becomes U+FFFD.
std::string escapeMarkup(std::string_view text);

}  // namespace pith::inline core

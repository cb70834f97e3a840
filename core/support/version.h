#pragma once

#include <string>

namespace pith::inline core {

// "pith 0.1.0"
std::string nameAndVersion();

}  // namespace pith::inline core

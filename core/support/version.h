#pragma once

#include <string>

namespace pith {

// "pith 0.1.0"
std::string nameAndVersion();

}  // namespace pith

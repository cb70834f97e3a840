#include "core/support/version.h"

namespace pith::inline core {

std::string nameAndVersion() { return "pith " PITH_VERSION; }

}  // namespace pith::inline core

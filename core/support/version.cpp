#include "core/support/version.h"

namespace pith {

std::string nameAndVersion() { return "pith " PITH_VERSION; }

}  // namespace pith

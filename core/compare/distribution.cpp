#include "core/compare/distribution.h"

namespace pith {
Deviation measureDistribution(const Compared&) { return {}; }
}  // namespace pith

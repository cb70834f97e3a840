#include "minifier/result/result.h"

#include <fmt/core.h>

#include <algorithm>

namespace pith::minifier {

bool Result::isConfirmed() const {
  return !confirmations.empty() && std::ranges::all_of(confirmations, [](const Confirmation& it) {
    return it.failsTheSameWay || !it.isRequired;
  });
}

std::string sideFindingPath(size_t index) {
  return fmt::format("side-findings/{}.pith", index + 1);
}

}  // namespace pith::minifier

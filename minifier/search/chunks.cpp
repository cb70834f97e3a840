#include "minifier/search/chunks.h"

#include <algorithm>

namespace pith::minifier {

std::optional<Chunks::Chunk> Chunks::next() {
  while (at_.pass < passes_) {
    if (!supply_) supply_ = enter_(at_.pass);
    const size_t count = supply_->edits;
    if (at_.length == 0) at_.length = supply_->combine ? count : 1;
    if (at_.first < count) {
      const Chunk chunk{at_, std::min(at_.length, count - at_.first)};
      at_.first += at_.length;
      return chunk;
    }
    if (at_.length > 1 && count > 0) {
      at_ = {at_.pass, (std::min(at_.length, count) + 1) / 2};
    } else {
      at_ = {at_.pass + 1};
      supply_.reset();
    }
  }
  return std::nullopt;
}

}  // namespace pith::minifier

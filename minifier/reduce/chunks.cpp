#include "minifier/reduce/chunks.h"

namespace pith::minifier {

std::optional<Chunks::Chunk> Chunks::next() {
  while (at_.pass < passes_.size()) {
    const Reduction* pass = passes_[at_.pass];
    if (!sites_) sites_ = pass->sites(current_);
    const size_t count = sites_->size();
    if (at_.length == 0) at_.length = pass->combinesSites() ? count : 1;
    if (at_.first < count) {
      const Chunk chunk{
          pass, std::span(*sites_).subspan(at_.first, std::min(at_.length, count - at_.first)),
          at_};
      at_.first += at_.length;
      return chunk;
    }
    if (at_.length > 1 && count > 0) {
      at_ = {at_.pass, (std::min(at_.length, count) + 1) / 2};
    } else {
      at_ = {at_.pass + 1};
      sites_.reset();
    }
  }
  return std::nullopt;
}

}  // namespace pith::minifier

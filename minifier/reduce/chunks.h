#pragma once

#include "minifier/reduce/reduction.h"

namespace pith::minifier {

// Goes through the sites of some passes, in chunks of halving length.
class Chunks {
 public:
  struct Position {
    size_t pass = 0;
    size_t length = 0;  // 0 before the pass has begun.
    size_t first = 0;
  };
  struct Chunk {
    const Reduction* pass;
    std::span<const Site> sites;  // Until the next call.
    Position position;
  };

  // After an edit the walk goes on from that chunk's position, instead of starting again.
  Chunks(const Passes& passes, Subject& current, Position from)
      : passes_(passes), current_(current), at_(from) {}

  std::optional<Chunk> next();

 private:
  const Passes& passes_;
  Subject& current_;
  Position at_;
  std::optional<std::vector<Site>> sites_;
};

}  // namespace pith::minifier

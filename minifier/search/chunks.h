#pragma once

#include <cstddef>
#include <functional>
#include <optional>

namespace pith::minifier {

// Goes through the edits of some passes, in chunks of halving length.
class Chunks {
 public:
  struct Position {
    size_t pass = 0;
    size_t length = 0;  // 0 before the pass has begun.
    size_t first = 0;
  };
  struct Chunk {
    Position position;
    size_t length;  // The last chunk of a round may be a short one.
  };
  struct Supply {
    size_t edits;
    bool combine;
  };

  // `enter` is called once for each pass that the walk gets to. After an edit the walk goes on from
  // that chunk's position, instead of starting again.
  Chunks(size_t passes, std::function<Supply(size_t pass)> enter, Position from)
      : passes_(passes), enter_(std::move(enter)), at_(from) {}

  std::optional<Chunk> next();

 private:
  size_t passes_;
  std::function<Supply(size_t)> enter_;
  Position at_;
  std::optional<Supply> supply_;
};

}  // namespace pith::minifier

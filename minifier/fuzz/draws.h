#pragma once

#include <iterator>

#include "core/support/hash.h"

namespace pith::minifier {

// A seeded stream of choices.
class Draws {
 public:
  explicit Draws(uint64_t seed) : seed_(seed) {}

  uint64_t word() { return randomWord(seed_, count_++); }
  int64_t below(int64_t limit) {
    return static_cast<int64_t>(word() % static_cast<uint64_t>(limit));
  }
  bool chance(double probability) { return randomUnit(seed_, count_++) < probability; }
  template <typename Items>
  const auto& oneOf(const Items& items) {
    return *std::next(std::begin(items), below(std::ssize(items)));
  }

 private:
  uint64_t seed_;
  uint64_t count_ = 0;
};

}  // namespace pith::minifier

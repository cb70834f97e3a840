#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace pith::inline core {

// 32 hex digits that name content. Not meant to resist an adversary.
std::string contentHash(std::span<const std::byte> bytes);
std::string contentHash(std::string_view text);

// The same on every machine, unlike std::hash.
uint64_t stableHash(std::string_view text);

// The `counter`th random word of the stream `seed`. Having no state, it can be drawn in any order.
constexpr uint64_t randomWord(uint64_t seed, uint64_t counter) {
  const auto mix = [](uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  };
  return mix(mix(seed) + (counter + 1) * 0x9e3779b97f4a7c15);
}

// Uniform in [0, 1).
constexpr double randomUnit(uint64_t seed, uint64_t counter) {
  return static_cast<double>(randomWord(seed, counter) >> 11) * 0x1p-53;
}

}  // namespace pith::inline core

#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace pith::inline core {

// A map from the names in a graph. Entries lie in the order of insertion, behind a small index, so
// that a large graph stays in the cache far longer than with the linked nodes of an unordered_map.
// An insertion moves the values.
template <typename Value, typename Name = std::string_view>
class NameTable {
 public:
  void reserve(size_t count) {
    entries_.reserve(count);
    if (2 * count > slots_.size()) spread(std::bit_ceil(2 * count));
  }

  Value* find(std::string_view name) {
    const uint32_t entry = slots_[placeOf(name, hashOf(name))].entry;
    return entry == kFree ? nullptr : &entries_[entry].second;
  }

  // False, and no change, if the name is taken.
  bool insert(std::string_view name, Value value) {
    if (2 * entries_.size() >= slots_.size()) spread(2 * slots_.size());
    const uint32_t hash = hashOf(name);
    Slot& slot = slots_[placeOf(name, hash)];
    if (slot.entry != kFree) return false;
    slot = {hash, static_cast<uint32_t>(entries_.size())};
    entries_.emplace_back(Name(name), std::move(value));
    return true;
  }
  Value& operator[](std::string_view name) {
    return insert(name, {}) ? entries_.back().second : *find(name);
  }

 private:
  static constexpr uint32_t kFree = UINT32_MAX;

  struct Slot {
    uint32_t hash = 0;
    uint32_t entry = kFree;
  };

  static uint32_t hashOf(std::string_view name) {
    return static_cast<uint32_t>(std::hash<std::string_view>()(name));
  }

  // The slot that holds the name, or else the free one that would.
  size_t placeOf(std::string_view name, uint32_t hash) const {
    for (size_t at = hash;; ++at) {
      const Slot& slot = slots_[at &= slots_.size() - 1];
      if (slot.entry == kFree || (slot.hash == hash && entries_[slot.entry].first == name))
        return at;
    }
  }

  void spread(size_t size) {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size)))
      if (slot.entry != kFree) slots_[placeOf(entries_[slot.entry].first, slot.hash)] = slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(16);  // A power of two, and at most half full.
  std::vector<std::pair<Name, Value>> entries_;
};

}  // namespace pith::inline core

#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "core/ir/arg.h"
#include "core/ir/name_table.h"

namespace pith::inline core::fx {

// What each name stands for. Nearly all stand for one node, which needs far less room than an Arg.
class Scope {
 public:
  void reserve(size_t count) { meanings_.reserve(count); }

  std::optional<Arg> find(std::string_view name) {
    const Meaning* meaning = meanings_.find(name);
    if (!meaning) return std::nullopt;
    if (meaning->node) return Arg::value(*meaning->node);
    return meaning->other ? std::optional(*meaning->other) : std::nullopt;
  }
  bool contains(std::string_view name) { return find(name).has_value(); }

  Arg set(std::string_view name, Arg value) {
    meanings_[name] = value.isValue() ? Meaning{.node = value.node()}
                                      : Meaning{.other = std::make_unique<Arg>(value)};
    return value;
  }
  void erase(std::string_view name) { meanings_[name] = {}; }

 private:
  struct Meaning {
    std::optional<NodeId> node;
    std::unique_ptr<const Arg> other;
  };

  NameTable<Meaning> meanings_;
};

}  // namespace pith::inline core::fx

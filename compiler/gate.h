#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

#include "compiler/faults.h"
#include "core/ir/graph.h"

namespace pith::compiler {

// The node of the user's graph that a primitive, a kernel or a rewrite stems from.
using Origin = const Node*;

struct Rewrite {
  int number;  // Counts the questions of one compilation, from 0.
  std::string_view rule;
  Origin origin;  // Null for a pass over the whole program.
};

// Decides on each optional rewrite of one compilation. Whatever it refuses, the program stays
// right, so a search over its answers can name the one rewrite that breaks a case.
class Gate {
 public:
  // Asked before the change is made, so a policy that logs has named the rewrite that crashes.
  using Policy = std::function<bool(const Rewrite&)>;

  explicit Gate(Policy policy = nullptr, Fault fault = Fault::None)
      : policy_(std::move(policy)), fault_(fault) {}

  bool allow(std::string_view rule, Origin origin) {
    if (std::ranges::count(withheld_, rule) > 0) return false;
    return !policy_ || policy_({asked_++, rule, origin});
  }
  // Rules that are no gain on the target. They are refused without asking.
  void withhold(std::vector<std::string_view> rules) { withheld_ = std::move(rules); }
  bool planted(Fault fault) const { return fault_ == fault; }

 private:
  Policy policy_;
  Fault fault_;
  std::vector<std::string_view> withheld_;
  int asked_ = 0;
};

}  // namespace pith::compiler

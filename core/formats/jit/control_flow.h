#pragma once

// TorchScript's blocks see the values around them, while a subgraph is passed all that it uses.

#include <unordered_map>

#include "core/formats/common/node_list.h"
#include "core/formats/jit/listing.h"
#include "core/formats/jit/overloads.h"

namespace pith::inline core::jit {

using Scope = std::unordered_map<std::string_view, Operand>;

// What the blocks of one instruction use from the scope around it.
class Captures {
 public:
  Captures(const Instruction& owner, const Scope& outer);

  // The operands to pass to each subgraph. Literals are not among them.
  const std::vector<Arg>& values() const { return values_; }
  // Adds an input to `body` for each of values(), and gives the names their meanings there.
  Scope declareIn(NodeList& body, const NodeList& outer) const;

 private:
  Scope used_;
  std::vector<Arg> values_;
};

// `prim::Loop(%most, %go, %carried...)` with `block(%i, %carried...)`, which ends in
// `-> (%go, %carried...)`.
bool isWholeLoop(const Instruction& instruction);

// The loop carries its step number, whether to go on and its most steps before the other values.
constexpr int64_t kLoopCounters = 3;

// The `while_loop` for such a loop. `step` is its block, with inputs for `captured` after its own.
Node whileLoopOf(const std::vector<Operand>& operands, const Arg& step,
                 const std::vector<Arg>& captured, const std::string& testName);

}  // namespace pith::inline core::jit

#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "compiler/loop/stage_writer.h"

namespace pith::compiler {

// What all the nests of one program share.
struct NestContext {
  const PrimGraph& graph;
  Gate& gate;
  std::vector<std::optional<BufferView>> views;  // By primitive, once it is stored.
  int variables = 0;
};

// Builds the kernel for one stored value, with one loop for each axis of a domain. Values that have
// no buffer are computed in place, which is what fuses a chain into one loop.
class Nest {
 public:
  Nest(NestContext& context, const Sizes& domain, Origin origin);
  Nest(const Nest&) = delete;
  Nest& operator=(const Nest&) = delete;

  // The loop variables.
  const Sizes& position() const { return position_; }

  int evaluate(PrimId id, const Sizes& at, int mask = -1);

  struct Target {
    Sizes position;
    int mask;
  };
  // Where the map of a Reindex or Scatter takes `at`.
  Target follow(const PrimNode& node, const Sizes& at, int mask);

  void store(const BufferView& view, const Target& target, int value,
             std::optional<Fn> combine = {});
  int runningTotal(int value, DType dtype, Fn combine);
  void reduceInto(const BufferView& view, const Sizes& at, int value, Fn combine);

  // Those of `axes` that are longer than 1, ordered to walk forwards through the first load that
  // uses them all.
  std::vector<int64_t> inReadingOrder(std::vector<int64_t> axes) const;
  // Orders the loops. Together the two lists hold every axis that is longer than 1.
  Kernel finish(const std::vector<int64_t>& outer, const std::vector<int64_t>& inner = {}) &&;

 private:
  // The definition of a Map, Reindex, Constant or Index.
  int compute(PrimId id, const Sizes& at, int mask);
  int add(Fn fn, DType dtype, std::vector<int> args);
  int constant(DType dtype, const Scalar& value);

  NestContext* context_;
  Sizes domain_;
  Sizes position_;
  Origin origin_;
  Stage stage_;
  StageWriter writer_{stage_};
  std::unordered_map<std::string, int> evaluated_;
};

}  // namespace pith::compiler

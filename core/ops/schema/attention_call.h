#pragma once

// PyTorch has one attention op for each kernel library, and each names the same things in its own
// way. This reads any of them.

#include <string_view>

#include "core/ops/schema/operands.h"

namespace pith::inline core {

struct AttentionCall {
  explicit AttentionCall(const Operands& call);

  // Operands are [batch, heads, length, width], or have the middle two exchanged.
  bool lengthFirst;
  Expr batch;
  Expr heads;
  Expr keyHeads;  // Neighbouring heads may share their keys and values.
  Expr queries;
  Expr keys;
  Expr width;
  Expr valueWidth;

  double scale;
  double dropout;
  // If set, query i sees the keys up to i plus this.
  std::optional<Expr> causalOffset;

  // Parameter names, empty where the call has no such operand.
  std::string_view bias;
  std::string_view gradient;
  std::string_view seed;  // Its first element seeds the dropout, which the forward op drew.
  // The result that holds that seed, or -1.
  int seedResult;
};

}  // namespace pith::inline core

#pragma once

#include <optional>
#include <vector>

#include "core/compare/accuracy.h"

namespace pith::inline core {

constexpr int kPerturbedRounds = 8;
// An element that is this many times its allowance off is a bug. Below that it is doubtful.
constexpr double kBugMargin = 10;

// One tensor under test beside the reference's versions of it, all of the same sizes.
struct Compared {
  Tensor actual;
  Tensor expected;
  std::optional<Tensor> exact;  // Computed in float64.
  std::vector<Tensor> perturbed;
  double inputMagnitude = 0;
  bool isCoarse = false;  // As in Evidence.
};

struct Differences {
  int64_t wrong = 0;      // Elements that break the rule.
  int64_t nonFinite = 0;  // In the expected tensor.
  int64_t worst = 0;      // The row-major position of the largest error for its allowance.
  Deviation deviation;    // There. The error is infinite for an integer, or if finiteness differs.
  int64_t wrongNans = 0;  // Among the wrong elements.
  int64_t wrongInfinities = 0;
};

// The median of the distinct magnitudes of the float tensors, from a sample of each.
double typicalMagnitude(const std::vector<Value>& values);

Differences measure(const Compared& tensors, const AccuracyRule& rule);

}  // namespace pith::inline core

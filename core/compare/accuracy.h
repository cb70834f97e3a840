#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/compare/verdict.h"
#include "core/tensor/value.h"

namespace pith::inline core {

// Something that a run produced: an output, or an input as the run left it.
struct NamedValue {
  std::string name;  // "output 0", "input 'x'"
  Value value;
  std::string node;      // That made it, where one did.
  bool isDrawn = false;  // It depends on random numbers, so only its dtype and shape are compared.
};
using Results = std::vector<NamedValue>;

struct AccuracyRule {
  enum class Kind : uint8_t { Strict, Torch, Plain };

  Kind kind = Kind::Strict;
  double rtol = 0;  // For Plain.
  double atol = 0;
};

// Further runs of the reference, which show how much rounding can move each element. They are
// costly, so they are asked for only while a difference is unexplained. Either may give nothing.
struct Evidence {
  std::function<std::optional<Results>()> inFloat64;
  // Of the case as nudged() gives it for that round.
  std::function<std::optional<Results>(int round)> perturbed;
  std::function<std::vector<Value>()> inputs;
  bool isCoarse = false;  // Some step of the case rounds to far fewer bits than float32 has.
  bool isCostly = false;  // A gross error is then believed sooner.
};

// Pass, or Fail with the worst element. docs/accuracy.md explains the rules.
Verdict compareResults(const Results& actual, const Results& expected,
                       const AccuracyRule& rule = {}, const Evidence& evidence = {});

// `second` if `first` is a pass. If both are failures, `first` with the symptoms of both.
Verdict alongside(Verdict first, const Verdict& second);

// Fails if a result holds a NaN or, failing that, an infinity.
Verdict findNonFinite(const Results& results);
// The name of a result that is NaN throughout, or "".
std::string findAllNan(const Results& results);
bool isFinite(const Tensor& tensor);

}  // namespace pith::inline core

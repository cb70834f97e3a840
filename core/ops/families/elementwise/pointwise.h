#pragma once

// What the elementwise families share: broadcasting, promotion and the loop.

#include <functional>
#include <string>
#include <type_traits>
#include <vector>

#include "core/ops/op_def.h"

namespace pith::inline core {

// A function of one element of each operand, made from a lambda that takes them one by one.
template <typename T>
struct Formula {
  Formula() = default;
  template <typename Lambda>
    requires std::is_empty_v<Lambda>
  Formula(Lambda) : apply(call<Lambda>) {}

  template <typename Lambda, typename... Taken>
  static T call(const T* rest, Taken... taken) {
    if constexpr (std::is_invocable_v<Lambda, Taken...>) {
      return static_cast<T>(Lambda{}(taken...));
    } else {
      return call<Lambda>(rest + 1, taken..., *rest);
    }
  }

  T (*apply)(const T*) = nullptr;
};

enum class Yields : uint8_t {
  Common,  // The operands' common dtype.
  Float,   // The same, but integers are first made floats.
  Real,    // The same, but real for complex operands.
  Bool,
};

// A formula gets the op's tensors and numbers in the order of the signature, without those that
// are None. The op rejects a kind of dtype that it has no formula for.
struct Pointwise {
  Yields yields = Yields::Common;
  Formula<int64_t> exact;
  Formula<double> real;
  Formula<Complex> complex;
  bool takesBool = true;
};

// For an op whose formula depends on an option.
using PointwiseChoice = std::function<Pointwise(const Operands&)>;

OpDef pointwise(std::string signature, PointwiseChoice choose, std::vector<std::string> samples);
OpDef pointwise(std::string signature, const Pointwise& rule, std::vector<std::string> samples);
// `aten.NAME.default(Tensor self)`, with samples of each kind that it takes.
OpDef unary(const std::string& name, const Pointwise& rule);
// `aten.NAME(Tensor self, Tensor other)`, where NAME has its overload.
OpDef binary(const std::string& name, const Pointwise& rule);
// `aten.NAME(Tensor self, Scalar other)`
OpDef binaryWithNumber(const std::string& name, const Pointwise& rule);

template <typename Lambda>
Pointwise forAllKinds(Lambda formula) {
  return {.exact = formula, .real = formula, .complex = formula};
}

template <typename Lambda>
Pointwise forOrderedKinds(Lambda formula) {
  return {.exact = formula, .real = formula};
}

inline Pointwise withoutBool(Pointwise rule) {
  rule.takesBool = false;
  return rule;
}

// An elementwise result over the named tensors and numbers, which are first brought to `common`.
TensorType elementwiseType(Infer& in, const std::vector<std::string_view>& names, DType common,
                           DType result);

}  // namespace pith::inline core

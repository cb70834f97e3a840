#include "compiler/graph/passes/algebra.h"

#include <algorithm>
#include <cmath>

#include "compiler/graph/ir/evaluate.h"

namespace pith::compiler {
namespace {

std::optional<Scalar> constantOf(Val value) {
  const PrimNode& node = value.node();
  if (node.prim == Prim::Constant) return asElement(node.value, node.dtype);
  return std::nullopt;
}

// Minus zero is not zero here.
bool holds(Val value, double number) {
  const std::optional<Scalar> constant = constantOf(value);
  return constant && constant->real() == number && !std::signbit(constant->real());
}

// x + 0 would turn a float's -0 into 0.
std::optional<Val> withoutIdentity(Val value) {
  const PrimNode& node = value.node();
  const auto besides = [&](double identity, bool commutes) -> std::optional<Val> {
    if (holds(value.operand(1), identity)) return value.operand(0);
    if (commutes && holds(value.operand(0), identity)) return value.operand(1);
    return std::nullopt;
  };
  if (node.fn == Fn::Mul || node.fn == Fn::Div || node.fn == Fn::Pow)
    return besides(1, node.fn == Fn::Mul);
  if (node.fn == Fn::Sub) return besides(0, false);
  if (isFloat(node.dtype)) return std::nullopt;
  if (node.fn == Fn::Add || node.fn == Fn::Or || node.fn == Fn::Xor) return besides(0, true);
  return node.fn == Fn::And && node.dtype == DType::Bool ? besides(1, true) : std::nullopt;
}

bool undoesWidening(Val value) {
  const Val wide = value.operand(0);
  if (!wide.node().isMap(Fn::Convert) || wide.operand(0).dtype() != value.dtype()) return false;
  return byteWidth(wide.dtype()) > byteWidth(value.dtype()) && byteWidth(wide.dtype()) >= 4 &&
         categoryOf(wide.dtype()) == categoryOf(value.dtype());
}

// A power of two of modest size, whose reciprocal is exact.
bool dividesByPowerOfTwo(Val value) {
  const std::optional<Scalar> divisor = constantOf(value.operand(1));
  int exponent = 0;
  return divisor && isFloat(value.dtype()) &&
         std::abs(std::frexp(divisor->real(), &exponent)) == 0.5 && std::abs(exponent) < 64;
}

Val simplifyNegation(Val value) {
  Builder& builder = *value.builder;
  const Val negated = value.operand(0);
  if (negated.node().isMap(Fn::Neg) && builder.allow("drop-identity")) return negated.operand(0);
  if (builder.planted(Fault::SimplifyHang) && negated.node().isMap(Fn::Sub)) {
    // Waits for an order of the operands that each swap undoes.
    volatile PrimId first = negated.operand(0).id;
    while (builder.allow("order-operands"))
      first = negated.operand(0).id + negated.operand(1).id - first;
  }
  return value;
}

}  // namespace

Val foldConstants(Val value) {
  Builder& builder = *value.builder;
  const PrimNode& node = value.node();
  if (node.prim == Prim::Index && node.map.targets[0].isConstant() &&
      builder.allow("fold-constants"))
    return builder.constant(node.dtype, node.map.targets[0].hint(), node.sizes);
  // A constant could not keep the bits of a NaN.
  if (node.prim != Prim::Map || node.fn == Fn::Bitcast) return value;

  std::vector<Scalar> args;
  for (size_t i = 0; i < node.operands.size() && args.size() == i; ++i)
    if (const std::optional<Scalar> constant = constantOf(value.operand(i)))
      args.push_back(*constant);
  const bool chooses = node.fn == Fn::Select && !args.empty();
  if (!(chooses || args.size() == node.operands.size()) || !builder.allow("fold-constants"))
    return value;
  if (chooses) return value.operand(args[0].truth() ? 1 : 2);
  const DType from = value.operand(args.size() - 1).dtype();
  return builder.constant(node.dtype, evaluate(node.fn, from, node.dtype, args), node.sizes);
}

Val simplifyArithmetic(Val value) {
  Builder& builder = *value.builder;
  if (value.node().prim != Prim::Map) return value;
  if (const std::optional<Val> rest = withoutIdentity(value))
    return builder.allow("drop-identity") ? *rest : value;
  switch (value.node().fn) {
    case Fn::Neg: return simplifyNegation(value);
    case Fn::Convert:
      return undoesWidening(value) && builder.allow("drop-identity") ? value.operand(0).operand(0)
                                                                     : value;
    case Fn::Div:
      if (!dividesByPowerOfTwo(value) || !builder.allow("multiply-by-reciprocal")) return value;
      return value.operand(0) * constantLike(value, 1 / constantOf(value.operand(1))->real());
    default: return value;
  }
}

}  // namespace pith::compiler

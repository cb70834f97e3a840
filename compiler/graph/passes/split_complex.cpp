#include "compiler/graph/passes/split_complex.h"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <utility>

#include "compiler/graph/lower/families/terms.h"
#include "core/ops/infer/promotion.h"
#include "core/support/error.h"

namespace pith::compiler {
namespace {

// A real value has only `re`.
struct Parts {
  Val re;
  Val im;
};

Parts operator+(Parts a, Parts b) { return {a.re + b.re, a.im + b.im}; }
Parts operator*(Parts a, Parts b) { return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
Parts operator*(Parts z, double factor) { return {z.re * factor, z.im * factor}; }
Parts plusOne(Parts z, int sign = 1) { return {z.re + sign, z.im}; }
Val magnitude(Parts z) { return apply(Fn::Hypot, {z.re, z.im}); }

// Scaled first, so that the divisor's square cannot overflow.
Parts operator/(Parts a, Parts b) {
  const Val scale = max(abs(b.re), abs(b.im));
  const Parts unit{b.re / scale, -b.im / scale};
  const Parts top = a * unit;
  const Val bottom = (unit.re * unit.re + unit.im * unit.im) * scale;
  const Val byZero = equal(scale, 0);
  return {select(byZero, a.re / scale, top.re / bottom),
          select(byZero, a.im / scale, top.im / bottom)};
}

Parts exp(Parts z) {
  return {exp(z.re) * apply(Fn::Cos, {z.im}), exp(z.re) * apply(Fn::Sin, {z.im})};
}
Parts log(Parts z) { return {log(magnitude(z)), apply(Fn::Atan2, {z.im, z.re})}; }
Parts sinh(Parts z) {
  return {apply(Fn::Sinh, {z.re}) * apply(Fn::Cos, {z.im}),
          apply(Fn::Cosh, {z.re}) * apply(Fn::Sin, {z.im})};
}
Parts cosh(Parts z) {
  return {apply(Fn::Cosh, {z.re}) * apply(Fn::Cos, {z.im}),
          apply(Fn::Sinh, {z.re}) * apply(Fn::Sin, {z.im})};
}

Parts sqrt(Parts z) {
  const Val root = sqrt(magnitude(z));
  const Val half = apply(Fn::Atan2, {z.im, z.re}) * 0.5;
  return {root * apply(Fn::Cos, {half}), root * apply(Fn::Sin, {half})};
}

// Beyond 40 the quotient is 1 to the last digit, and its terms would soon overflow.
Parts tanh(Parts z) {
  z.re = min(max(z.re, -40), 40);
  return sinh(z) / cosh(z);
}

// Near zero the logarithms below lose their digits, and z + a z^3 + b z^5 + c z^7 has them all.
Parts orSeries(Parts far, Parts z, double a, double b, double c) {
  const Parts square = z * z;
  Parts sum = square * c;
  for (const double term : {b, a}) sum = square * Parts{sum.re + term, sum.im};
  const Parts near = z * plusOne(sum);
  const Val isNear = magnitude(z) < 0.01;
  return {select(isNear, near.re, far.re), select(isNear, near.im, far.im)};
}

// Odd, and taken on the right half plane, where the sum does not cancel.
Parts asinh(Parts z) {
  const auto flipped = [left = z.re < 0](Parts w) {
    return Parts{select(left, -w.re, w.re), select(left, -w.im, w.im)};
  };
  return orSeries(flipped(log(flipped(z) + sqrt(plusOne(z * z)))), z, -1.0 / 6, 3.0 / 40,
                  -5.0 / 112);
}

Parts atanh(Parts z) {
  return orSeries((log(plusOne(z)) + log(plusOne(z * -1)) * -1) * 0.5, z, 1.0 / 3, 1.0 / 5,
                  1.0 / 7);
}

// f(iz) / i, which turns a hyperbolic function into its circular twin.
Parts rotated(Parts (*function)(Parts), Parts z) {
  const Parts w = function({-z.im, z.re});
  return {w.im, -w.re};
}

Parts power(Parts base, Parts exponent) {
  const Parts general = exp(exponent * log(base));
  const Val isOne = equal(exponent.re, 0) & equal(exponent.im, 0);
  const Val isZero = equal(base.re, 0) & equal(base.im, 0) & (exponent.re > 0);
  return {select(isOne, 1, select(isZero, 0, general.re)), select(isOne | isZero, 0, general.im)};
}

Parts functionOf(Fn fn, Parts a, Parts b) {
  using namespace std::numbers;
  switch (fn) {
    case Fn::Neg: return {-a.re, -a.im};
    case Fn::Abs: return {magnitude(a), constantLike(a.im, 0)};
    case Fn::Add: return a + b;
    case Fn::Sub: return {a.re - b.re, a.im - b.im};
    case Fn::Mul: return a * b;
    case Fn::Div: return a / b;
    case Fn::Pow: return power(a, b);
    case Fn::Sqrt: return sqrt(a);
    case Fn::Exp: return exp(a);
    case Fn::Exp2: return exp(a * ln2);
    case Fn::Expm1: return plusOne(exp(a), -1);
    case Fn::Log: return log(a);
    case Fn::Log2: return log(a) * log2e;
    case Fn::Log10: return log(a) * log10e;
    case Fn::Log1p: return log(plusOne(a));
    case Fn::Sinh: return sinh(a);
    case Fn::Cosh: return cosh(a);
    case Fn::Tanh: return tanh(a);
    case Fn::Asinh: return asinh(a);
    case Fn::Acosh: return log(a + sqrt(plusOne(a)) * sqrt(plusOne(a, -1)));
    case Fn::Atanh: return atanh(a);
    case Fn::Sin: return rotated(sinh, a);
    case Fn::Cos: return cosh(Parts{-a.im, a.re});
    case Fn::Tan: return rotated(tanh, a);
    case Fn::Asin: return rotated(asinh, a);
    case Fn::Acos: return {pi / 2 - rotated(asinh, a).re, -rotated(asinh, a).im};
    case Fn::Atan: return rotated(atanh, a);
    default:
      throw Unsupported(fmt::format("the compiler has no complex {}", infoOf(fn).name))
          .withHint("--backend ref runs it");
  }
}

Parts convertParts(Parts z, DType dtype) { return {convert(z.re, dtype), convert(z.im, dtype)}; }

class Splitter {
 public:
  Splitter(PrimGraph graph, Gate& gate)
      : graph_(std::move(graph)), old_(std::exchange(graph_.nodes, {})), builder_(graph_, gate) {}

  PrimGraph run() && {
    for (const PrimNode& node : old_) {
      builder_.setOrigin(node.origin);
      parts_.push_back(split(node));
    }
    const std::vector<WriteBack> writes = graph_.writeBacks;
    graph_.visitRoots([&](PrimId& id) { id = joined(id).id; });
    for (size_t i = 0; i < writes.size(); ++i) {
      if (!isComplex(writes[i].layout.dtype)) continue;
      graph_.writeBacks[i].layout = asPairs(writes[i].layout);
      graph_.writeBacks[i].storage = parts_[writes[i].storage].re.operand(0).id;
    }
    return std::move(graph_);
  }

 private:
  Val joined(PrimId id) {
    if (!isComplex(old_[id].dtype)) return parts_[id].re;
    const auto [re, im] = parts_[id];
    builder_.setOrigin(old_[id].origin);
    return concat({insertAxis(re, re.rank()), insertAxis(im, re.rank())}, re.rank());
  }

  // The same node over the real or the imaginary parts of its operands.
  Val half(PrimNode node, Val Parts::* which) {
    if (isComplex(node.dtype))
      node.value = which == &Parts::re ? node.value.real() : node.value.imag();
    node.dtype = realDtype(node.dtype);
    for (PrimId& operand : node.operands)
      operand = (parts_[operand].*(isComplex(old_[operand].dtype) ? which : &Parts::re)).id;
    return builder_.add(std::move(node));
  }

  Parts splitInput(PrimNode node) {
    const Expr count = node.sizes[0];
    node.dtype = realDtype(node.dtype);
    node.sizes = {count * 2};
    const Val numbers = builder_.add(std::move(node));
    return {slice(numbers, 0, 0, count, 2), slice(numbers, 0, 1, count, 2)};
  }

  Parts splitMap(const PrimNode& node) {
    const Parts a = parts_[node.operands.front()];
    const Parts b = parts_[node.operands.back()];
    const DType real = realDtype(node.dtype);
    switch (node.fn) {
      case Fn::Convert:
        if (node.dtype == DType::Bool) return {convert(a.re, real) | convert(a.im, real)};
        if (a.im.builder) return convertParts(a, real);
        return {convert(a.re, real), builder_.constant(real, 0, node.sizes)};
      case Fn::Imaginary: return {a.im, constantLike(a.im, 0)};
      case Fn::Join: return {a.re, b.re};
      case Fn::Select: return {half(node, &Parts::re), half(node, &Parts::im)};
      case Fn::Equal: return {equal(a.re, b.re) & equal(a.im, b.im)};
      case Fn::NotEqual: return {~(equal(a.re, b.re) & equal(a.im, b.im))};
      default: break;
    }
    if (!infoOf(node.fn).isLibraryCall && node.fn != Fn::Sqrt) return functionOf(node.fn, a, b);
    // The formulas lose digits that float32 cannot spare.
    return convertParts(
        functionOf(node.fn, convertParts(a, DType::F64), convertParts(b, DType::F64)), real);
  }

  Parts split(const PrimNode& node) {
    const bool takesComplex =
        std::ranges::any_of(node.operands, [&](PrimId id) { return isComplex(old_[id].dtype); });
    if (!isComplex(node.dtype) && !takesComplex) return {half(node, &Parts::re)};
    if (node.prim == Prim::Input) return splitInput(node);
    if (node.prim == Prim::Map) return splitMap(node);
    if (node.combine.value_or(Fn::Add) != Fn::Add)
      throw Unsupported("the compiler joins complex numbers only by adding")
          .withHint("--backend ref runs it");
    return {half(node, &Parts::re), half(node, &Parts::im)};
  }

  PrimGraph graph_;
  std::vector<PrimNode> old_;
  Builder builder_;
  std::vector<Parts> parts_;
};

}  // namespace

TensorType asPairs(TensorType type) {
  for (Expr& stride : type.strides) stride = stride * 2;
  type.sizes.emplace_back(2);
  type.strides.emplace_back(1);
  return {realDtype(type.dtype), type.sizes, type.strides, type.offset * 2};
}

PrimGraph splitComplex(PrimGraph graph, Gate& gate) {
  if (std::ranges::none_of(graph.nodes, isComplex, &PrimNode::dtype)) return graph;
  return Splitter(std::move(graph), gate).run();
}

}  // namespace pith::compiler

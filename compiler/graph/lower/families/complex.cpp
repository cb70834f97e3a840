// Making complex numbers, taking them apart, and Fourier transforms.
#include <cmath>
#include <numbers>

#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

Val turnedBy(Val angle) { return fromParts(apply(Fn::Cos, {angle}), apply(Fn::Sin, {angle})); }

Val conjugate(Val z) {
  return isComplex(z.dtype()) ? fromParts(realPart(z), -imaginaryPart(z)) : z;
}

Lowered asReal(Call& call) {
  const Val z = insertAxis(call.tensor("self"), call.result().rank() - 1);
  return concat({realPart(z), imaginaryPart(z)}, z.rank() - 1);
}

Lowered asComplex(Call& call) {
  const Val pairs = call.tensor("self");
  const auto part = [&](int which) {
    return reshape(slice(pairs, pairs.rank() - 1, which, 1), call.result().sizes);
  };
  return fromParts(part(0), part(1));
}

Lowered angle(Call& call) {
  const Val z =
      isComplex(call.tensorType("self").dtype) ? call.tensor("self") : working(call, "self");
  if (isComplex(z.dtype())) return apply(Fn::Atan2, {imaginaryPart(z), realPart(z)});
  return select(isNan(z), z, convert(z < 0, z.dtype()) * std::numbers::pi);
}

// Along the last axis: the whole spectrum of a real signal, from its first half.
Val mirrored(Val half, const Expr& length) {
  Sizes sizes = half.sizes();
  sizes.back() = length;
  Sizes targets = coordinates(sizes);
  targets.back() = minimum(targets.back(), length - targets.back());
  const Val whole = reindex(half, sizes, targets);
  const Val frequency = coordinateAlong(whole, whole.rank() - 1);
  return select(frequency * 2 > numberLike(frequency, length), conjugate(whole), whole);
}

// As a product with the matrix of roots of unity, in float64.
Lowered transform(Call& call) {
  Val values = call.operand("self", DType::C128);
  const int64_t last = values.rank() - 1;
  const std::vector<int64_t> axes = call.axes("dim", values.rank());
  const bool forward = call.has("onesided") || call.flag("forward");
  Expr points = 1;
  for (const int64_t axis : axes) {
    values = moveAxis(values, axis, last);
    if (axis == axes.back() && call.has("last_dim_size"))
      values = mirrored(values, call.size("last_dim_size"));
    const Expr length = values.size(last);
    const Sizes sizes{call.result().dim(axis), length};
    const Val steps = call.builder().index(sizes, coordinate(0, sizes[0]) * coordinate(1, length));
    const Val turns = convert(apply(Fn::Rem, {steps, numberLike(steps, length)}), DType::F64);
    const Val roots =
        turnedBy(turns / numberLike(turns, length) * ((forward ? -2 : 2) * std::numbers::pi));
    values = moveAxis(reduce(insertAxis(values, last) * roots, Fn::Add, {last + 1}), last, axis);
    points = points * length;
  }
  const auto count = static_cast<double>(call.constraints().fix(points));
  return values * std::pow(count, -0.5 * static_cast<double>(call.integer("normalization")));
}

}  // namespace

std::vector<LoweringDef> complexLowerings() {
  return {
      {{"aten.complex"},
       [](Call& call) { return fromParts(call.tensor("real"), call.tensor("imag")); }},
      {{"aten.polar"},
       [](Call& call) { return working(call, "abs") * turnedBy(call.tensor("angle")); }},
      {{"aten._conj", "aten._conj_physical"},
       [](Call& call) { return conjugate(call.tensor("self")); }},
      {{"aten.view_as_real"}, asReal},
      {{"aten.view_as_complex"}, asComplex},
      {{"aten.angle"}, angle},
      {{"aten._fft_r2c", "aten._fft_c2c", "aten._fft_c2r"}, transform},
  };
}

}  // namespace pith::compiler

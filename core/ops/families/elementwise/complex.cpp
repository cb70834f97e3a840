// Making and conjugating complex numbers, and the discrete Fourier transform.
#include <algorithm>
#include <numbers>

#include "core/ops/families/elementwise/pointwise.h"
#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/wide.h"

namespace pith::inline core {
namespace {

DType complexDtype(const Infer& in, DType real) {
  in.require(real == DType::F32 || real == DType::F64, "the parts must be float32 or float64");
  return real == DType::F32 ? DType::C64 : DType::C128;
}

OpDef fromParts(const std::string& name, std::string_view first, std::string_view second,
                Complex (*make)(double, double)) {
  return {
      .signature = name + "(Tensor " + std::string(first) + ", Tensor " + std::string(second) +
                   ") -> Tensor",
      .infer =
          [=](Infer& in) {
            const DType real = in.sameDtype(in.tensor(first), in.tensor(second));
            return elementwiseType(in, {first, second}, real, complexDtype(in, real));
          },
      .reference = reference([=](const Args& args, const Tensor& out) {
        mapElements<Complex>(out, {args.tensor(first), args.tensor(second)},
                             [=](const Complex* x) { return make(x[0].real(), x[1].real()); });
      }),
      .samples = {"f32[2,3], f32[3]"},
  };
}

Pointwise angleRule(const Operands& call) {
  return {.yields = isComplex(call.tensorType("self").dtype) ? Yields::Real : Yields::Float,
          .real = [](double x) { return isNotANumber(x) ? x
                                        : x < 0         ? std::numbers::pi
                                                        : 0; },
          .complex = [](Complex z) { return std::arg(z); }};
}

enum class Signal : uint8_t { Complex, RealIn, RealOut };

// The transformed axes become the innermost.
Type transformRule(Infer& in, Signal signal) {
  const TensorType& self = in.tensor("self");
  std::vector<int64_t> axes = in.axes("dim", self.rank());
  in.require(self.rank() > 0 && !axes.empty(), "it needs an axis to transform");
  in.require(isComplex(self.dtype) == (signal != Signal::RealIn), "the signal has the wrong dtype");
  for (const int64_t axis : axes) in.requireAtMost(1, self.dim(axis));
  Sizes sizes = self.sizes;
  Expr& last = sizes[axes.back()];
  if (in.flag("onesided")) last = floorDiv(last, 2) + 1;
  if (signal == Signal::RealOut) {
    in.requireAtMost(1, in.size("last_dim_size"));
    in.requireAtMost(floorDiv(in.size("last_dim_size"), 2) + 1, last);
    last = in.size("last_dim_size");
  }
  std::vector<int64_t> order = self.axisOrder();
  std::ranges::stable_sort(order, {}, [&](int64_t axis) {
    return std::ranges::count(axes, axis) + (signal != Signal::Complex && axis == axes.back());
  });
  const DType real = realDtype(self.dtype);
  return TensorType{signal == Signal::RealOut ? real : complexDtype(in, real), sizes,
                    stridesInOrder(sizes, order)};
}

// The first `kept` frequencies of a transform over `length` points. A lane that mirrors is the
// first half of the spectrum of a real signal.
Tensor transformAlong(const Tensor& signal, int64_t axis, int64_t length, int64_t kept, double sign,
                      bool mirrors) {
  std::vector<Complex> roots(length);
  for (int64_t k = 0; k < length; ++k)
    roots[k] = std::polar(
        1.0, sign * 2 * std::numbers::pi * static_cast<double>(k) / static_cast<double>(length));
  Lanes<Complex> given = loadLanes<Complex>(signal, {axis});
  Lanes<Complex> result{given.count, kept};
  for (int64_t lane = 0; lane < given.count; ++lane) {
    for (int64_t t = 0; t < length; ++t) {
      const Complex x =
          mirrors && 2 * t > length ? std::conj(given[lane][length - t]) : given[lane][t];
      for (int64_t k = 0; k < kept; ++k) result[lane][k] += x * roots[k * t % length];
    }
  }
  Shape sizes = signal.sizes();
  sizes[axis] = kept;
  Tensor out = Tensor::zeros(DType::C128, sizes);
  storeLanes(out, {axis}, result);
  return out;
}

void transformKernel(const Args& args, const Tensor& out, Signal signal) {
  const std::vector<int64_t> axes = args.axes("dim", out.rank());
  const bool forward = signal == Signal::RealIn || args.flag("forward");
  Tensor values = args.tensor("self");
  double points = 1;
  for (const int64_t axis : axes) {
    const bool mirrors = signal == Signal::RealOut && axis == axes.back();
    const int64_t length = mirrors ? out.size(axis) : values.size(axis);
    values = transformAlong(values, axis, length, out.size(axis), forward ? -1 : 1, mirrors);
    points *= static_cast<double>(length);
  }
  // The three normalisations divide by 1, by the root of the count, and by the count.
  const double divisor = std::pow(points, static_cast<double>(args.integer("normalization")) / 2);
  mapElements<Complex>(out, {values}, [&](const Complex* x) { return *x / divisor; });
}

OpDef transform(const std::string& name, const std::string& option, Signal signal,
                std::vector<std::string> samples) {
  return {
      .signature = name + "(Tensor self, int[] dim, int normalization, " + option + ") -> Tensor",
      .infer = [=](Infer& in) { return transformRule(in, signal); },
      .reference = reference(
          [=](const Args& args, const Tensor& out) { transformKernel(args, out, signal); }),
      .samples = std::move(samples),
  };
}

}  // namespace

std::vector<OpDef> complexOps() {
  const auto same = [](auto x) { return x; };
  const Pointwise conjugate{
      .exact = same, .real = same, .complex = [](Complex z) { return std::conj(z); }};
  return {
      fromParts("aten.complex.default", "real", "imag",
                [](double a, double b) { return Complex(a, b); }),
      fromParts(
          "aten.polar.default", "abs", "angle",
          [](double r, double angle) { return Complex(r * std::cos(angle), r * std::sin(angle)); }),
      // PyTorch gives a view that conjugates when it is read. Here it is a copy.
      pointwise("aten._conj.default(Tensor self) -> Tensor", conjugate, {"c64[2,3]"}),
      pointwise("aten._conj_physical.default(Tensor self) -> Tensor", conjugate, {"c64[2,3]{1,2}"}),
      pointwise("aten.angle.default(Tensor self) -> Tensor", angleRule,
                {"c64[2,3]", "f32[3](-1,0,nan)"}),
      transform("aten._fft_r2c.default", "bool onesided", Signal::RealIn,
                {"f32[2,6], [1], 0, True", "f32[3,2,5], [2,0], 1, False"}),
      transform("aten._fft_c2c.default", "bool forward", Signal::Complex,
                {"c64[3,4], [0], 0, True", "c128[3,4], [0,1], 2, False"}),
      transform("aten._fft_c2r.default", "SymInt last_dim_size", Signal::RealOut,
                {"c64[2,4], [1], 2, 6", "c64[3,3], [0,1], 1, 5"}),
  };
}

}  // namespace pith::inline core

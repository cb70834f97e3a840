// Ops that pick, count or repeat elements by their values. Most have sizes that depend on data.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/ops/families/families.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/positions.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

void storeCoordinates(const Tensor& out, const Tensor& self, const Positions& positions) {
  for (int64_t row = 0; row < std::min(out.size(0), std::ssize(positions)); ++row)
    store(out.narrow(0, row, 1), unravel(positions[row], self.sizes()));
}

OpDef nonzero() {
  return {
      .signature = "aten.nonzero.default(Tensor self) -> Tensor",
      .infer = [](Infer&) { return Type(); },
      .reference =
          [](const Args& args, const Type&) {
            const Tensor& self = args.tensor("self");
            const Positions positions = truePositions(self);
            const Tensor out =
                Tensor::zeros(DType::I64, {self.rank(), std::ssize(positions)}).permute({1, 0});
            storeCoordinates(out, self, positions);
            return Value(out);
          },
      .samples = {"b8[3,4]", "f32[4](0,nan,-0.0,2)", "i64[](3)", "i64[2](0,0)"},
      .outcome = Outcome::SizedByData,
  };
}

OpDef nonzeroStatic() {
  return {
      .signature =
          "aten.nonzero_static.default(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor",
      .infer =
          [](Infer& in) {
            in.requireAtMost(0, in.size("size"));
            return TensorType{DType::I64, {in.size("size"), in.tensor("self").rank()}};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        out.fill(args.scalar("fill_value"));
        storeCoordinates(out, args.tensor("self"), truePositions(args.tensor("self")));
      }),
      .samples = {"b8[3,4], size=12", "b8[3,4], size=2"},
  };
}

Sizes maskedSizes(const Infer& in) {
  in.require(in.tensor("mask").dtype == DType::Bool, "the mask must be bool");
  return broadcastSizes(in.tensor("self").sizes, in.tensor("mask").sizes, in.constraints());
}

OpDef maskedSelect() {
  return {
      .signature = "aten.masked_select.default(Tensor self, Tensor mask) -> Tensor",
      .infer =
          [](Infer& in) {
            maskedSizes(in);
            return Type();
          },
      .reference =
          [](const Args& args, const Type&) {
            const Shape sizes = hints(maskedSizes(Infer(args)));
            const Positions positions = truePositions(args.tensor("mask").broadcastTo(sizes));
            const Tensor out = Tensor::zeros(args.tensor("self").dtype(), {std::ssize(positions)});
            takeElements(out, args.tensor("self").broadcastTo(sizes), positions);
            return Value(out);
          },
      .samples = {"f32[3,4], b8[4](1,0,1,1)"},
      .outcome = Outcome::SizedByData,
  };
}

OpDef maskedScatter() {
  return {
      .signature = "aten.masked_scatter.default(Tensor self, Tensor mask, Tensor source) -> Tensor",
      .infer =
          [](Infer& in) {
            return TensorType{in.sameDtype(in.tensor("self"), in.tensor("source")),
                              maskedSizes(in)};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const Positions positions = truePositions(args.tensor("mask").broadcastTo(out.sizes()));
        const Tensor source = args.tensor("source").contiguous();
        if (std::ssize(positions) > source.count())
          throw InvalidCase("the mask picks more elements than the source has");
        out.copyFrom(args.tensor("self"));
        putElements(out, positions, source.view({std::ssize(positions)}, {1}, source.offset()));
      }),
      .samples = {"f32[3,4], b8[4](1,0,1,1), f32[2,5]"},
      .inPlace = true,
  };
}

OpDef maskedScatterGradient() {
  return {
      .signature =
          "aten.masked_scatter_backward.default(Tensor grad_output, Tensor mask, SymInt[] sizes) "
          "-> Tensor",
      .infer =
          [](Infer& in) {
            in.require(in.tensor("mask").dtype == DType::Bool, "the mask must be bool");
            in.requireBroadcastsTo(in.tensor("mask").sizes, in.tensor("grad_output").sizes);
            return TensorType{in.tensor("grad_output").dtype, in.newSizes("sizes")};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const Tensor& gradient = args.tensor("grad_output");
        const Positions positions =
            truePositions(args.tensor("mask").broadcastTo(gradient.sizes()));
        if (std::ssize(positions) > out.count())
          throw InvalidCase("the mask picks more elements than the source has");
        takeElements(out.view({std::ssize(positions)}, {1}, 0), gradient, positions);
      }),
      .samples = {"f32[3,4], b8[4](1,0,1,1), [2,5]"},
  };
}

Value binCountKernel(const Args& args, const Type&) {
  const Positions bins = load<int64_t>(args.tensor("self"));
  int64_t length = args.integer("minlength");
  for (const int64_t bin : bins) length = std::max(length, checkedIndex(bin, INT32_MAX) + 1);
  if (!args.has("weights")) {
    const Tensor counts = Tensor::zeros(DType::I64, {length});
    addElements(counts, bins, Tensor::scalar(DType::I64, 1).broadcastTo({std::ssize(bins)}));
    return counts;
  }
  const DType dtype = args.tensor("weights").dtype() == DType::F32 ? DType::F32 : DType::F64;
  const Tensor sums = Tensor::zeros(dtype, {length});
  addElements(sums, bins, args.tensorAs("weights", dtype));
  return sums;
}

OpDef binCount() {
  return {
      .signature =
          "aten.bincount.default(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor",
      .infer =
          [](Infer& in) {
            in.require(isInteger(in.tensor("self", Rank{1}).dtype), "it counts integers");
            in.requireAtMost(0, in.size("minlength"));
            if (in.has("weights"))
              in.requireSameSizes(in.tensor("weights").sizes, in.tensor("self").sizes);
            return Type();
          },
      .reference = binCountKernel,
      .samples = {"i64[9]", "i32[4](1,3,1,0), f32[4], 6"},
      .outcome = Outcome::SizedByData,
  };
}

Value repeatKernel(const Args& args, const Type&) {
  const std::vector<int64_t> repeats = load<int64_t>(args.tensor("repeats"));
  std::vector<int64_t> indices;
  for (int64_t i = 0; i < std::ssize(repeats); ++i) {
    if (repeats[i] < 0 || repeats[i] > INT32_MAX)
      throw InvalidCase("a number of repeats is out of range");
    indices.insert(indices.end(), repeats[i], i);
  }
  if (args.has("output_size") && args.integer("output_size") != std::ssize(indices))
    throw InvalidCase("'output_size' must be the sum of the repeats");
  const Tensor out = Tensor::zeros(args.tensor("repeats").dtype(), {std::ssize(indices)});
  store(out, indices);
  return out;
}

OpDef repeatInterleave() {
  return {
      .signature =
          "aten.repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor",
      .infer = [](Infer& in) -> Type {
        const DType dtype = in.tensor("repeats", Rank{1}).dtype;
        in.require(isIndexDtype(dtype), "the repeats must be int64 or int32");
        if (!in.has("output_size")) return {};
        return TensorType{dtype, in.newSizes("output_size")};
      },
      .reference = repeatKernel,
      .samples = {"i64[4]", "i64[3](2,0,3), output_size=5"},
      .outcome = Outcome::SizedByData,
  };
}

// Values outside the range are not counted. With no range, it is that of the data.
void histogramKernel(const Args& args, const Tensor& out) {
  const std::vector<double> values = load<double>(args.tensor("self"));
  double low = args.scalar("min").real();
  double high = args.scalar("max").real();
  if (low == high && !values.empty()) {
    low = std::accumulate(values.begin(), values.end(), values[0], smaller<double>);
    high = std::accumulate(values.begin(), values.end(), values[0], larger<double>);
  }
  if (low == high) std::tie(low, high) = std::pair(low - 1, high + 1);
  if (!std::isfinite(high - low) || low > high)
    throw InvalidCase("the range must be finite and must rise");
  std::vector<int64_t> counts(out.count());
  for (const double x : values) {
    if (!(x >= low && x <= high)) continue;
    const auto bin =
        static_cast<int64_t>((x - low) * static_cast<double>(out.count()) / (high - low));
    ++counts[std::min(bin, out.count() - 1)];
  }
  store(out, counts);
}

OpDef histogram() {
  return {
      .signature =
          "aten.histc.default(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor",
      .infer =
          [](Infer& in) {
            // Integers are counted only on CUDA, where mixtures of experts do it.
            const DType dtype = in.tensor("self").dtype;
            in.require(isFloat(dtype) || isInteger(dtype), "it counts floats or integers");
            in.requireAtMost(1, in.size("bins"));
            return TensorType{dtype, {in.size("bins")}};
          },
      .reference = reference(histogramKernel),
      .samples = {"f32[40], 4, -1, 1", "f32[3,5], 3"},
  };
}

}  // namespace

std::vector<OpDef> selectionOps() {
  return {
      nonzero(),          nonzeroStatic(), maskedSelect(), maskedScatter(), maskedScatterGradient(),
      repeatInterleave(), histogram(),     binCount()};
}

}  // namespace pith::inline core

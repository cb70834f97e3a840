// Ops that make a tensor from numbers.
#include <fmt/core.h>

#include <cmath>

#include "core/ops/families/families.h"
#include "core/ops/families/movement/creation.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

Kernel filledWith(std::string_view parameter) {
  return reference([=](const Args& args, const Tensor& out) {
    out.copyFrom(args.tensorAs(parameter, out.dtype()));
  });
}

Kernel filledWith(int value) {
  return reference([=](const Args&, const Tensor& out) { out.fill(value); });
}

// Each way to fill a tensor comes in three forms: by sizes, like another tensor, and by sizes with
// the dtype of another.
struct Filling {
  std::string name;
  Kernel kernel;
  std::string parameter;
  std::string argument;
  Reads reads = Reads::Layout;
};

void addFilling(std::vector<OpDef>& ops, const Filling& filling) {
  const bool isEmpty = filling.reads == Reads::Allocates;
  const auto add = [&](const std::string& head, bool hasFormat, std::vector<std::string> samples) {
    for (std::string& sample : samples)
      sample.insert(std::min(sample.find(", "), sample.size()), filling.argument);
    ops.push_back(
        {.signature = factorySignature(head + filling.parameter, hasFormat ? kMemoryFormat : ""),
         .infer = factoryType,
         .reference = filling.kernel,
         .samples = std::move(samples),
         .reads = filling.reads});
  };
  add(filling.name + (isEmpty ? ".memory_format" : ".default") + "(SymInt[] size", isEmpty,
      {"[2,3]", "[], dtype=torch.int64", "[2,0]", "[4], dtype=torch.bfloat16"});
  add(filling.name + "_like.default(Tensor self", true,
      {"f32[2,3]{1,2}", "i64[2,3]{1,2}, dtype=torch.bool, memory_format=torch.contiguous_format"});
  add("new_" + filling.name + ".default(Tensor self, SymInt[] size", false, {"f16[2],[3,1]"});
}

OpDef stridedEmpty(const std::string& head, std::string sample) {
  return {
      .signature = factorySignature(head + "SymInt[] size, SymInt[] stride"),
      .infer =
          [](Infer& in) {
            TensorType type = factoryType(in);
            type.strides = in.newSizes("stride");
            in.require(type.strides.size() == type.sizes.size(),
                       "there must be as many strides as sizes");
            return type;
          },
      .reference = knownFromTypes,
      .samples = {std::move(sample)},
      .reads = Reads::Allocates,
  };
}

OpDef permutedEmpty() {
  return {
      .signature = factorySignature("empty_permuted.default(SymInt[] size, int[] physical_layout"),
      .infer =
          [](Infer& in) {
            TensorType type = factoryType(in);
            const std::vector<int64_t> order = in.axes("physical_layout", type.rank());
            in.require(order.size() == type.sizes.size(),
                       "'physical_layout' must name every dimension");
            type.strides = stridesInOrder(type.sizes, order);
            return type;
          },
      .reference = knownFromTypes,
      .samples = {"[2,3,4], [1,2,0]"},
      .reads = Reads::Allocates,
  };
}

OpDef scalarTensor() {
  return {
      .signature = factorySignature("scalar_tensor.default(Scalar s"),
      .infer = [](Infer& in) { return TensorType{in.dtype("dtype").value_or(in.defaultFloat())}; },
      .reference = filledWith("s"),
      .samples = {"3", "-inf, dtype=torch.bfloat16", "2.5, dtype=torch.int64"},
  };
}

OpDef fill(std::string signature, Kernel kernel, std::string sample) {
  return {
      .signature = std::move(signature),
      .infer =
          [](Infer& in) {
            if (in.has("value") && in.type("value").isTensor()) in.tensor("value", Rank{0});
            return denseLike(in.tensor("self"), in.tensor("self").dtype, in.constraints());
          },
      .reference = std::move(kernel),
      .samples = {std::move(sample)},
      .inPlace = true,
      .reads = Reads::ToMove,
  };
}

Expr rangeLength(Infer& in, DType dtype) {
  const auto given = [&](std::string_view name, int64_t fallback) {
    return in.has(name) ? in.type(name) : Type(Expr(fallback));
  };
  const Type start = given("start", 0);
  const Type step = given("step", 1);
  if (start.isInteger() && in.type("end").isInteger() && step.isInteger()) {
    const int64_t sign = in.constraints().less(step.integer(), 0) ? -1 : 1;
    const Expr distance = (in.size("end") - start.integer()) * sign;
    in.requireAtMost(1, step.integer() * sign);
    in.requireAtMost(0, distance);
    return ceilDiv(distance, step.integer() * sign);
  }
  const auto real = [&](std::string_view name, double fallback) {
    const double value = in.has(name) ? in.scalar(name).real() : fallback;
    return dtype == DType::I64 ? std::trunc(value) : value;
  };
  const double steps = (real("end", 0) - real("start", 0)) / real("step", 1);
  in.require(steps >= 0 && steps < 0x1p62, "the range has no end");
  return static_cast<int64_t>(std::ceil(steps));
}

void storeRange(const Args& args, const Tensor& out) {
  withRealType(out.dtype(), [&]<typename T>(T) {
    const T start = args.has("start") ? wideValue<T>(args.scalar("start")) : 0;
    const T step = args.has("step") ? wideValue<T>(args.scalar("step")) : 1;
    std::vector<T> values(out.count());
    for (int64_t i = 0; i < out.count(); ++i)
      values[i] = plus(start, times(static_cast<T>(i), step));
    store(out, values);
  });
}

OpDef arange(const std::string& head, std::vector<std::string> samples) {
  return {
      .signature = factorySignature(head),
      .infer =
          [](Infer& in) {
            const DType implied = promote(commonDtype(in, {"start", "end", "step"}), DType::I64);
            const DType dtype = in.dtype("dtype").value_or(implied);
            in.require(isInteger(dtype) || isFloat(dtype), "a range holds integers or floats");
            return TensorType{dtype, {rangeLength(in, dtype)}};
          },
      .reference = reference(storeRange),
      .samples = std::move(samples),
  };
}

OpDef linspace() {
  return {
      .signature = factorySignature("linspace.default(Scalar start, Scalar end, int steps"),
      .infer =
          [](Infer& in) {
            const DType dtype = in.dtype("dtype").value_or(in.defaultFloat());
            in.require(dtype != DType::Bool, "it is not defined for bool");
            if (isComplex(commonDtype(in, {"start", "end"})))
              throw Unsupported("the built-in back ends space only real numbers evenly");
            return TensorType{dtype, in.newSizes("steps")};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const auto bound = [&](std::string_view name) {
          return isInteger(out.dtype()) ? args.tensorAs(name, out.dtype()).get({}).real()
                                        : args.scalar(name).real();
        };
        const double start = bound("start");
        const double end = bound("end");
        const auto last = static_cast<double>(out.count() - 1);
        // From the nearer end, so that both ends are exact.
        for (double i = 0; i <= last; ++i) {
          const double step = (end - start) / std::max(last, 1.0);
          out.set({static_cast<int64_t>(i)},
                  2 * i <= last ? start + step * i : end - step * (last - i));
        }
      }),
      .samples = {"-1, 1, 7", "2.5, 0, 1", "0, 9, 5, dtype=torch.int64"},
  };
}

OpDef eye(const std::string& head, std::string sample) {
  return {
      .signature = factorySignature(head),
      .infer =
          [](Infer& in) {
            const Sizes sizes = {in.size("n"), in.size(in.has("m") ? "m" : "n")};
            for (const Expr& size : sizes) in.requireAtMost(0, size);
            return TensorType{in.dtype("dtype").value_or(in.defaultFloat()), sizes};
          },
      .reference = reference([](const Args&, const Tensor& out) {
        for (int64_t i = 0; i < std::min(out.size(0), out.size(1)); ++i) out.set({i, i}, 1);
      }),
      .samples = {std::move(sample)},
  };
}

OpDef iota() {
  return {
      .signature =
          "prims.iota.default(SymInt length, *, SymInt start, SymInt step, "
          "ScalarType dtype, Device device, bool requires_grad) -> Tensor",
      .infer =
          [](Infer& in) {
            const DType dtype = in.dtype("dtype").value_or(DType::I64);
            in.require(isInteger(dtype), "'dtype' must be an integer type");
            in.require(!in.constraints().equal(in.size("step"), 0), "'step' must not be 0");
            return TensorType{dtype, in.newSizes("length")};
          },
      .reference = reference(storeRange),
      .samples = {"11, start=3, step=-2, dtype=torch.int64, device='cpu', requires_grad=False",
                  "4, start=0, step=1, dtype=torch.int32, device='cpu', requires_grad=False"},
  };
}

}  // namespace

std::string factorySignature(const std::string& head, std::string_view lastParameter) {
  return fmt::format("aten.{}, *, {}{}{}) -> Tensor", head, kTensorOptions,
                     lastParameter.empty() ? "" : ", ", lastParameter);
}

TensorType factoryType(Infer& in) {
  DType implied = in.has("fill_value") ? commonDtype(in, {"fill_value"}) : in.defaultFloat();
  if (in.has("self")) implied = in.tensor("self").dtype;
  const DType dtype = in.dtype("dtype").value_or(implied);
  if (in.has("layout") && in.text("layout") != "torch.strided")
    throw Unsupported("the built-in back ends have only strided tensors");
  return inRequestedFormat(
      in, in.has("size") ? TensorType{dtype, in.newSizes("size")} : in.tensor("self"), dtype);
}

std::vector<OpDef> creationOps() {
  std::vector<OpDef> ops{
      iota(),
      scalarTensor(),
      linspace(),
      permutedEmpty(),
      stridedEmpty("empty_strided.default(", "[2,3], [1,4]"),
      stridedEmpty("new_empty_strided.default(Tensor self, ", "i32[1], [2,3], [1,2]"),
      fill("aten.fill.Scalar(Tensor self, Scalar value) -> Tensor", filledWith("value"),
           "f32[2,3]{1,2}, 1.5"),
      fill("aten.fill.Tensor(Tensor self, Tensor value) -> Tensor", filledWith("value"),
           "f32[2,3], i64[]"),
      fill("aten.zero.default(Tensor self) -> Tensor", filledWith(0), "i64[2,3]"),
      arange("arange.default(Scalar end", {"5", "2.5"}),
      arange("arange.start(Scalar start, Scalar end", {"2, 7", "0, 4, dtype=torch.float32"}),
      arange("arange.start_step(Scalar start, Scalar end, Scalar step=1",
             {"9, -2, -3", "0, 1, 0.3", "3, 3"}),
      eye("eye.default(SymInt n", "3"),
      eye("eye.m(SymInt n, SymInt m", "2, 4, dtype=torch.int64"),
  };
  addFilling(ops, {"zeros", filledWith(0)});
  addFilling(ops, {"ones", filledWith(1)});
  addFilling(ops, {"full", filledWith("fill_value"), ", Scalar fill_value", ", 7.5"});
  addFilling(ops, {.name = "empty", .kernel = knownFromTypes, .reads = Reads::Allocates});
  return ops;
}

}  // namespace pith::inline core

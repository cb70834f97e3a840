#include "core/ops/families/elementwise/pointwise.h"

#include <fmt/core.h>

#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

// Other numbers, such as `alpha`, are coefficients, and have no say in the result's dtype.
bool isOperand(const Parameter& parameter) {
  const std::string& name = parameter.name;
  return parameter.type.starts_with("Tensor") || name == "self" || name == "other" ||
         name == "exponent" || name == "min" || name == "max";
}

std::vector<std::string_view> operandNames(const Operands& call) {
  std::vector<std::string_view> names;
  for (const Parameter& parameter : call.schema().parameters)
    if (isOperand(parameter) && call.has(parameter.name)) names.push_back(parameter.name);
  return names;
}

bool takes(const Pointwise& rule, DType dtype) {
  switch (categoryOf(dtype)) {
    case Category::Bool: return rule.exact.apply && rule.takesBool;
    case Category::Integer: return rule.exact.apply;
    case Category::Float: return rule.real.apply;
    case Category::Complex: return rule.complex.apply;
  }
  UNREACHABLE();
}

DType workingDtype(const Operands& call, const Pointwise& rule) {
  std::vector<Type> operands;
  for (const std::string_view name : operandNames(call)) operands.push_back(call.type(name));
  DType dtype = commonDtype(operands, call.defaultFloat());
  if (rule.yields == Yields::Float && !isInexact(dtype)) dtype = call.defaultFloat();
  if (!takes(rule, dtype))
    throw InvalidCase(fmt::format("it is not defined for {}", torchName(dtype)));
  return dtype;
}

Type inferPointwise(Infer& in, const Pointwise& rule) {
  const DType common = workingDtype(in, rule);
  if (in.has("alpha") && in.type("alpha").isNumber()) {
    in.require(in.type("alpha").category() <= std::max(categoryOf(common), Category::Integer),
               "'alpha' is of a higher kind than the operands");
  }
  DType result = rule.yields == Yields::Real ? realDtype(common) : common;
  if (rule.yields == Yields::Bool) result = DType::Bool;
  return elementwiseType(in, operandNames(in), common, result);
}

void runPointwise(const Args& args, const Pointwise& rule, const Tensor& out) {
  const DType common = workingDtype(args, rule);
  // Beside 16-bit floats, a number keeps its float32 value unless it is only compared.
  const DType numbers = rule.yields == Yields::Bool ? common : arithmeticDtype(common);
  std::vector<Tensor> operands;
  for (const Parameter& parameter : args.schema().parameters) {
    const Value& value = args.value(parameter.name);
    if (value.isNone()) continue;
    const bool isNumber = value.isScalar() || value.tensor().rank() == 0;
    operands.push_back(args.tensorAs(parameter.name, isNumber ? numbers : common));
  }
  if (isComplex(common)) return mapElements<Complex>(out, operands, rule.complex.apply);
  if (isFloat(common)) return mapElements<double>(out, operands, rule.real.apply);
  mapElements<int64_t>(out, operands, rule.exact.apply);
}

struct SamplesByKind {
  std::vector<std::string> real;
  std::vector<std::string> exact;
  std::string flags;
  std::string complex;
};

std::vector<std::string> samplesFor(const Pointwise& rule, const SamplesByKind& offered) {
  std::vector<std::string> samples;
  if (rule.real.apply) samples = offered.real;
  const bool converts = rule.yields == Yields::Float;
  if (rule.exact.apply || converts)
    samples.insert(samples.end(), offered.exact.begin(), offered.exact.end());
  if (takes(rule, DType::Bool)) samples.push_back(offered.flags);
  if (rule.complex.apply) samples.push_back(offered.complex);
  return samples;
}

}  // namespace

TensorType elementwiseType(Infer& in, const std::vector<std::string_view>& names, DType common,
                           DType result) {
  Sizes sizes;
  std::vector<TensorType> operands;
  for (const std::string_view name : names) {
    TensorType operand = in.type(name).isNumber() ? TensorType{common} : in.tensor(name);
    sizes = broadcastSizes(sizes, operand.sizes, in.constraints());
    // The conversion makes a dense copy, and that is what the result's layout follows.
    if (operand.dtype != common && name != "condition")
      operand = denseLike(operand, common, in.constraints());
    operands.push_back(std::move(operand));
  }
  return {result, sizes, elementwiseStrides(sizes, operands, in.constraints())};
}

OpDef pointwise(std::string signature, PointwiseChoice choose, std::vector<std::string> samples) {
  Kernel kernel = reference(
      [choose](const Args& args, const Tensor& out) { runPointwise(args, choose(args), out); });
  return {
      .signature = std::move(signature),
      .infer = [choose = std::move(choose)](Infer& in) { return inferPointwise(in, choose(in)); },
      .reference = std::move(kernel),
      .samples = std::move(samples),
  };
}

OpDef pointwise(std::string signature, const Pointwise& rule, std::vector<std::string> samples) {
  return pointwise(std::move(signature), PointwiseChoice([rule](const Operands&) { return rule; }),
                   std::move(samples));
}

OpDef unary(const std::string& name, const Pointwise& rule) {
  return pointwise(
      "aten." + name + ".default(Tensor self) -> Tensor", rule,
      samplesFor(rule, {.real = {"f32[3,11]{1,3}", "f64[9](0,-0.0,1,-1,0.5,-2.5,inf,-inf,nan)",
                                 "bf16[2,5]"},
                        .exact = {"i32[5](-7,-1,0,1,12)"},
                        .flags = "b8[6]",
                        .complex = "c64[2,3]"}));
}

OpDef binary(const std::string& name, const Pointwise& rule) {
  return pointwise(
      "aten." + name + "(Tensor self, Tensor other) -> Tensor", rule,
      samplesFor(rule, {.real = {"f32[3,11]{1,3}, f32[11]", "f16[4,1], f32[1,3]",
                                 "f64[7](1,nan,2,-3,inf,0,-5), f64[7](1,2,nan,2,-1,0,-2)"},
                        .exact = {"i64[5](-7,7,0,3,-9), i64[5](2,3,5,3,1)",
                                  "u8[3](200,1,7), i8[3](3,1,2)"},
                        .flags = "b8[4](0,1,0,1), b8[4](0,0,1,1)",
                        .complex = "c64[2,3], c64[3]"}));
}

OpDef binaryWithNumber(const std::string& name, const Pointwise& rule) {
  return pointwise("aten." + name + "(Tensor self, Scalar other) -> Tensor", rule,
                   samplesFor(rule, {.real = {"f32[4](0.1,-1,0.5,nan), 0.1", "bf16[3,4], 2",
                                              "i32[4](-3,0,2,5), 1.5"},
                                     .exact = {"i16[4](-7,0,3,8), 3"},
                                     .flags = "b8[4], True",
                                     .complex = "c64[3], 2.5"}));
}

}  // namespace pith::inline core

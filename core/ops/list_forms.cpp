#include "core/ops/list_forms.h"

#include <fmt/core.h>

#include "core/ops/schema/each_item.h"

namespace pith::inline core {
namespace {

Type listRule(Infer& in) {
  std::vector<Type> results;
  for (const Operands& item : itemOperands(in)) {
    Infer call(item);
    results.push_back(item.schema().infer(call));
  }
  return results;
}

Value listKernel(const Args& args, const Type& result) {
  std::vector<Value> results;
  for (const Operands& item : itemOperands(args)) {
    const size_t i = results.size();
    std::vector<Value> values;
    for (const Parameter& parameter : item.schema().parameters) {
      const auto [given, isList] = supplierOf(args.schema(), parameter);
      if (given) {
        values.push_back(isList ? args.value(given->name).items()[i] : args.value(given->name));
      } else {
        values.push_back(item.type(parameter.name).isNumber() ? item.scalar(parameter.name)
                                                              : Value());
      }
    }
    results.push_back(
        opOf(item.schema())
            .reference(Args(item, std::move(values), args.host()), result.items()[i]));
  }
  return results;
}

// `head` runs from the name after `_foreach_` to the closing parenthesis.
Op listForm(const std::string& head, const std::string& single, std::string sample) {
  Op op{parseSchema(fmt::format("aten._foreach_{} -> Tensor[]", head)),
        listKernel,
        {std::move(sample)}};
  op.schema.functional = "aten." + single;
  op.schema.infer = listRule;
  return op;
}

const std::string kFirst = "[f32[2,3]{1,2}, f64[4]]";
const std::string kPositive = "[f32[3](0.5,2,3), f64[](4)]";

// With a second list, with one number, and with a number for each item.
void addBinary(std::vector<Op>& ops, const std::string& name, const std::string& withTensor,
               const std::string& withNumber, std::string_view options = "") {
  ops.push_back(listForm(fmt::format("{}.List(Tensor[] self, Tensor[] other{})", name, options),
                         withTensor, kFirst + ", " + kPositive));
  ops.push_back(
      listForm(name + ".Scalar(Tensor[] self, Scalar scalar)", withNumber, kFirst + ", 0.25"));
  ops.push_back(listForm(name + ".ScalarList(Tensor[] self, Scalar[] scalars)", withNumber,
                         kFirst + ", [2, 0.5]"));
}

void addArithmetic(std::vector<Op>& ops) {
  const std::string alpha = ", *, Scalar alpha=1";
  for (const std::string name : {"add", "sub", "mul", "div"}) {
    const std::string options = name == "add" || name == "sub" ? alpha : "";
    addBinary(ops, name, name + ".Tensor", name + ".Tensor", options);
    if (name == "sub") continue;
    ops.push_back(listForm(fmt::format("{}.Tensor(Tensor[] self, Tensor other{})", name, options),
                           name + ".Tensor", kFirst + ", f32[](3)"));
  }
  for (const std::string name : {"maximum", "clamp_min"})
    addBinary(ops, name, "maximum.default", "clamp_min.default");
  for (const std::string name : {"minimum", "clamp_max"})
    addBinary(ops, name, "minimum.default", "clamp_max.default");

  ops.push_back(listForm("pow.List(Tensor[] self, Tensor[] exponent)", "pow.Tensor_Tensor",
                         kPositive + ", " + kPositive));
  ops.push_back(
      listForm("pow.Scalar(Tensor[] self, Scalar exponent)", "pow.Tensor_Scalar", kFirst + ", 2"));
  ops.push_back(listForm("pow.ScalarList(Tensor[] self, Scalar[] exponent)", "pow.Tensor_Scalar",
                         kFirst + ", [2, 3]"));
  ops.push_back(listForm("pow.ScalarAndTensor(Scalar self, Tensor[] exponent)", "pow.Scalar",
                         "0.9, " + kPositive));
}

void addBlends(std::vector<Op>& ops) {
  const std::string three = fmt::format("{0}, {0}, {1}", kFirst, kPositive);
  for (const std::string name : {"addcmul", "addcdiv"}) {
    const std::string lists = "(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, ";
    ops.push_back(listForm(fmt::format("{}.Scalar{}Scalar value=1)", name, lists),
                           name + ".default", three + ", -0.5"));
    ops.push_back(listForm(fmt::format("{}.ScalarList{}Scalar[] scalars)", name, lists),
                           name + ".default", three + ", [2, 0.5]"));
  }
  ops.push_back(listForm("lerp.List(Tensor[] self, Tensor[] tensors1, Tensor[] weights)",
                         "lerp.Tensor", three));
  ops.push_back(listForm("lerp.Scalar(Tensor[] self, Tensor[] tensors1, Scalar weight)",
                         "lerp.Scalar", fmt::format("{0}, {0}, 0.1", kFirst)));
  ops.push_back(listForm("copy.default(Tensor[] self, Tensor[] src, bool non_blocking=False)",
                         "copy.default", "[f32[2,3], f64[4]], " + kPositive));
}

}  // namespace

std::vector<Op> listForms() {
  std::vector<Op> ops;
  for (const std::string name :
       {"abs", "neg", "sign", "sqrt", "rsqrt", "reciprocal", "exp", "log", "sigmoid", "tanh"})
    ops.push_back(listForm(name + ".default(Tensor[] self)", name + ".default", kPositive));
  ops.push_back(listForm("norm.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None)",
                         "linalg_vector_norm.default", kFirst));
  addArithmetic(ops);
  addBlends(ops);
  return ops;
}

}  // namespace pith::inline core

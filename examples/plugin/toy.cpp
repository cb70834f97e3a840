// A toy compiler as a back end of pith. It turns each call into a function of the element's index,
// which fuses the whole graph. One fault is planted in it, for pith to find.
#include <pith/plugin.h>

#include <algorithm>
#include <functional>

namespace {

using pith::plugin::Call;
using pith::plugin::Tensor;
using pith::plugin::Unsupported;
using pith::plugin::Value;

struct Expression {
  std::vector<std::int64_t> sizes;
  std::function<float(std::int64_t)> at;  // By row-major position.
};
using Scope = std::map<std::string, Expression>;

Expression load(const Value& input) {
  const Tensor tensor = input.tensor;
  if (tensor.dtype != "float32") throw Unsupported("an input is no float32 tensor");
  return {tensor.sizes, [tensor](std::int64_t position) {
            std::int64_t offset = 0;
            for (size_t axis = tensor.sizes.size(); axis-- > 0; position /= tensor.sizes[axis])
              offset += position % tensor.sizes[axis] * tensor.strides[axis];
            return static_cast<const float*>(tensor.data.get())[offset];
          }};
}

Expression compile(const Call& call, const Scope& scope) {
  const std::vector<std::int64_t>& sizes = call.type.tensor.sizes;
  const auto operand = [&](const char* name) {
    const Value& value = call.arguments.at(name);
    if (value.kind != Value::Kind::Variable || scope.at(value.text).sizes != sizes)
      throw Unsupported("broadcasting");
    return scope.at(value.text).at;
  };
  if (call.target == "aten.neg.default")
    return {sizes, [x = operand("self")](auto i) { return -x(i); }};
  if (call.target == "aten.relu.default")
    return {sizes, [x = operand("self")](auto i) { return std::max(x(i), 0.0F); }};
  if (call.target == "aten.mul.Tensor")
    return {sizes, [x = operand("self"), y = operand("other")](auto i) { return x(i) * y(i); }};
  // The planted fault: this leaves out call.arguments.at("alpha").
  if (call.target == "aten.add.Tensor")
    return {sizes, [x = operand("self"), y = operand("other")](auto i) { return x(i) + y(i); }};
  throw Unsupported(call.target);
}

Value store(const Expression& expression) {
  Value result;
  result.kind = Value::Kind::Tensor;
  result.tensor = {"float32", expression.sizes, expression.sizes, nullptr};
  std::int64_t count = 1;
  for (size_t axis = expression.sizes.size(); axis-- > 0; count *= expression.sizes[axis])
    result.tensor.strides[axis] = count;
  const auto elements = std::make_shared<std::vector<float>>(count);
  for (std::int64_t i = 0; i < count; ++i) (*elements)[i] = expression.at(i);
  result.tensor.data = {elements, elements->data()};
  return result;
}

}  // namespace

void pith_plugin_v1(const pith::plugin::Graph& graph, std::vector<Value>& results) {
  Scope scope;
  for (const auto& [name, input] : graph.inputs) scope[name] = load(input);
  for (const Call& call : graph.calls) scope[call.name] = compile(call, scope);
  for (const Value& output : graph.outputs) {
    if (output.kind != Value::Kind::Variable) throw Unsupported("an output is a constant");
    results.push_back(store(scope.at(output.text)));
  }
}

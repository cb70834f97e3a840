// Ops that run subgraphs, and assertions.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

// A loop that a shrinking step has made endless must not pass for a hang of the compiler.
constexpr int64_t kMaxIterations = 100'000;

const Graph& bodyOf(const Operands& call, std::string_view name) {
  if (!call.type(name).isLiteral(Arg::Kind::Subgraph))
    throw InvalidCase("'" + std::string(name) + "' must be a subgraph");
  const Arg& subgraph = call.type(name).constant();
  if (!subgraph.body()) throw Unsupported("the source lacks the body of " + subgraph.text());
  return *subgraph.body();
}

std::vector<Type> listOf(const Infer& in, std::string_view name) {
  in.require(in.type(name).isList(), "the operands must be a list");
  return in.type(name).items();
}

Type resultOf(const Infer& in, std::string_view name, const std::vector<Type>& operands) {
  const Graph& body = bodyOf(in, name);
  const GraphTypes known = inferTypes(body, operands, in.precision());
  in.constraints().include(known.constraints);
  return known.of(body.result());
}

bool isKnown(const Type& type) {
  return type.isList() ? std::ranges::all_of(type.items(), isKnown) : !type.isUnknown();
}

// Unknown where it depends on the path taken.
Type common(const Type& a, const Type& b) { return a == b && isKnown(a) ? a : Type(); }

bool truthOf(const Value& value) {
  if (value.isTuple() && value.items().size() == 1) return truthOf(value.items()[0]);
  if (value.isScalar()) return value.scalar().truth();
  if (!value.isTensor() || value.tensor().count() != 1)
    throw InvalidCase("a condition must be a single value");
  return value.tensor().get(Index(value.tensor().rank())).truth();
}

OpDef cond() {
  const std::string branches =
      "graph yes { a = input; b = aten.neg.default(a); return b }\n"
      "graph no { a = input; b = aten.exp.default(a); return b }\n";
  return {
      .signature =
          "higher_order.cond(Any pred, Graph true_fn, Graph false_fn, Any[] operands) -> Any",
      .infer =
          [](Infer& in) {
            const std::vector<Type> operands = listOf(in, "operands");
            return common(resultOf(in, "true_fn", operands), resultOf(in, "false_fn", operands));
          },
      .reference =
          [](const Args& args, const Type&) {
            return args.host().run(
                bodyOf(args, truthOf(args.value("pred")) ? "true_fn" : "false_fn"),
                args.value("operands").items());
          },
      .samples = {branches + "b8[](1), yes, no, [f32[2,3]]", branches + "False, yes, no, [f32[4]]"},
      .outcome = Outcome::SizedByData,
  };
}

Value loopKernel(const Args& args, const Type&) {
  Value carried = args.value("carried_inputs");
  for (int64_t count = 0; count < kMaxIterations; ++count) {
    std::vector<Value> operands = carried.items();
    for (const Value& more : args.value("additional_inputs").items()) operands.push_back(more);
    if (!truthOf(args.host().run(bodyOf(args, "cond_fn"), operands))) return carried;
    Value next = args.host().run(bodyOf(args, "body_fn"), operands);
    if (!next.isTuple() || next.items().size() != carried.items().size())
      throw InvalidCase("the body must return what the loop carries");
    carried = std::move(next);
  }
  throw InvalidCase("the loop does not end");
}

OpDef whileLoop() {
  return {
      .signature =
          "higher_order.while_loop(Graph cond_fn, Graph body_fn, Any[] carried_inputs, Any[] "
          "additional_inputs) -> Any",
      .infer =
          [](Infer& in) {
            std::vector<Type> operands = listOf(in, "carried_inputs");
            for (const Type& more : listOf(in, "additional_inputs")) operands.push_back(more);
            resultOf(in, "cond_fn", operands);
            return common(in.type("carried_inputs"), resultOf(in, "body_fn", operands));
          },
      .reference = loopKernel,
      .samples =
          {"graph more { i = input; x = input; w = input; go = aten.lt.Scalar(i, 3); return go }\n"
           "graph step { i = input; x = input; w = input; j = aten.add.Tensor(i, 1); y = "
           "aten.mul.Tensor(x, w); return j, y }\n"
           "more, step, [i64[](0), f32[4]], [f32[4]]"},
      .outcome = Outcome::SizedByData,
  };
}

// Runs `body` once, under a setting that changes nothing that pith computes.
OpDef wrapper(const std::string& name, const std::string& setting, const std::string& arguments) {
  return {
      .signature = "higher_order." + name + "(" + setting + ", Any... operands) -> Any",
      .infer =
          [](Infer& in) {
            if (in.flag("autocasts")) throw Unsupported("the built-in back ends have no autocast");
            const Type result = resultOf(in, "body", listOf(in, "operands"));
            return isKnown(result) ? result : Type();
          },
      .reference =
          [](const Args& args, const Type&) {
            return args.host().run(bodyOf(args, "body"), args.value("operands").items());
          },
      .samples = {"graph sum { a = input; b = input; c = aten.add.Tensor(a, b); return c }\n" +
                  arguments + ", f32[2,3], f32[3]"},
      .outcome = Outcome::SizedByData,
  };
}

// A failed assertion means that the data breaks what the program was promised.
OpDef assertion(const std::string& head, void (*check)(const Args&), std::string sample) {
  return {
      .signature = "aten." + head + " -> ()",
      .infer = [](Infer&) { return Type::none(); },
      .reference =
          [=](const Args& args, const Type&) {
            check(args);
            return Value();
          },
      .samples = {std::move(sample)},
  };
}

void checkTruth(const Args& args) {
  if (!truthOf(args.value("self")))
    throw InvalidCase("an assertion fails: " + args.text("assert_msg"));
}

void checkRange(const Args& args) {
  const int64_t size = args.integer("size");
  const int64_t least = args.schema().name.ends_with("for_size.default") ? 0 : INT64_MIN;
  if (size < (args.has("min") ? args.integer("min") : least) ||
      (args.has("max") && size > args.integer("max")))
    throw InvalidCase("a number is outside the range that it was promised to be in");
}

// Strides are left out: they are promised for the device that the graph was traced on.
void checkMetadata(const Args& args) {
  const Tensor& tensor = args.tensor("a");
  if (tensor.dtype() != args.dtype("dtype").value_or(tensor.dtype()) ||
      (args.has("size") && args.integers("size") != tensor.sizes()))
    throw InvalidCase("a tensor is not of the promised dtype and sizes");
}

}  // namespace

std::vector<OpDef> controlOps() {
  const std::string range = ".default(Scalar size, *, int? min=None, int? max=None)";
  return {
      cond(),
      whileLoop(),
      wrapper("invoke_subgraph", "Graph body, str? identifier", "sum, 'sum_0'"),
      wrapper("wrap_with_set_grad_enabled", "bool enabled, Graph body", "False, sum"),
      wrapper("wrap_with_autocast",
              "str device_type, ScalarType? dtype, bool autocasts, bool? cache_enabled, Graph body",
              "'cpu', torch.bfloat16, False, False, sum"),
      assertion("_assert_scalar.default(Scalar self, str assert_msg)", checkTruth, "True, 'holds'"),
      assertion("_assert_async.default(Tensor self)", checkTruth, "b8[](1)"),
      assertion("_assert_async.msg(Tensor self, str assert_msg)", checkTruth, "i64[1](4), 'holds'"),
      assertion("sym_constrain_range" + range, checkRange, "3, min=0, max=5"),
      assertion("sym_constrain_range_for_size" + range, checkRange, "3"),
      reading(
          Reads::Layout,
          assertion(
              "_assert_tensor_metadata.default(Tensor a, SymInt[]? size=None, SymInt[]? "
              "stride=None, ScalarType? dtype=None, *, Device? device=None, Layout? layout=None)",
              checkMetadata, "f32[2,3], [2,3], dtype=torch.float32")),
  };
}

}  // namespace pith::inline core

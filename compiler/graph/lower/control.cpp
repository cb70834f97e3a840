#include "compiler/graph/lower/control.h"
#include "core/ir/editor.h"

#include <fmt/core.h>
#include <algorithm>
#include <span>

namespace pith::compiler {
namespace {

bool anyTensor(const Type& type, bool (*test)(const TensorType&)) {
  if (type.isTensor()) return test(type.tensor());
  return type.isList() &&
         std::ranges::any_of(type.items(), [&](const Type& item) { return anyTensor(item, test); });
}

// A body gets only the elements of its operands, and may not change them.
bool reachesOutside(const Node& node) {
  if (!node.isCall()) return node.input != nullptr;
  const std::string_view name = baseName(node.target);
  return name.starts_with("as_strided") || name.ends_with("storage_offset") ||
         name == "_reshape_alias" || name == "resize" ||
         std::ranges::any_of(findSchema(node)->parameters,
                             [](const Parameter& parameter) { return parameter.written; });
}

// The node that made a value's memory, and then which of that node's items it is.
using Memory = std::vector<int64_t>;

Memory memoryOf(const Graph& graph, const Node& node, GraphTypes& types) {
  const Parameter* aliased = node.isCall() ? findSchema(node)->aliasedParameter() : nullptr;
  if (!aliased) return {node.id};
  const Schema& schema = *findSchema(node);
  const Arg base = bindArguments(schema, node)[schema.indexOf(aliased->name)];
  if (!base.isValue()) return {node.id};
  Memory memory = memoryOf(graph, graph.node(base.node()), types);
  const Type* owned = &types.types[memory[0]];
  for (const int64_t item : std::span(memory).subspan(1)) owned = &owned->items()[item];
  if (node.isGetItem() && owned->isList())
    memory.push_back(types.operandsOf(schema, node).axis("index", std::ssize(owned->items())));
  return memory;
}

bool returnsOwnMemory(const Graph& body, GraphTypes& types) {
  std::vector<Memory> seen;
  bool isOwn = true;
  body.result().visit([&](const Arg& result) {
    if (!result.isValue() || !anyTensor(types.of(result), [](const TensorType&) { return true; }))
      return;
    const Memory memory = memoryOf(body, body.node(result.node()), types);
    const auto overlaps = [&](const Memory& other) {
      const auto [mine, theirs] = std::ranges::mismatch(memory, other);
      return mine == memory.end() || theirs == other.end();
    };
    isOwn &=
        body.node(static_cast<NodeId>(memory[0])).isCall() && std::ranges::none_of(seen, overlaps);
    seen.push_back(memory);
  });
  return isOwn;
}

bool comparesSizes(const Node& node, const GraphTypes& types) {
  constexpr std::string_view kComparisons[] = {"operator.eq", "operator.ne", "operator.lt",
                                               "operator.le", "operator.gt", "operator.ge"};
  if (!std::ranges::count(kComparisons, node.target) || node.args.size() != 2) return false;
  const Type left = types.of(node.args[0]);
  const Type right = types.of(node.args[1]);
  return left.isInteger() && right.isInteger() && !(left.integer() - right.integer()).isConstant();
}

bool fitsAPlan(const Control& control, const Type& result) {
  const auto isComplexTensor = [](const TensorType& type) { return isComplex(type.dtype); };
  const auto isOdd = [](const TensorType& type) {
    return isComplex(type.dtype) || !type.isDense() || type.offset != 0;
  };
  if (anyTensor(result, isOdd) || anyTensor(control.operands, isComplexTensor) ||
      std::ranges::any_of(control.operands, &Type::isList))
    return false;
  const bool loops = control.op == ControlOp::Loop;
  if (loops && !std::ranges::all_of(result.items(), &Type::isTensor)) return false;
  return std::ranges::all_of(control.bodies, [&](const Graph* body) {
    GraphTypes types = inferTypes(*body, control.operands);
    if (std::ranges::any_of(body->nodes(), reachesOutside) || needsStaging(*body, types))
      return false;
    if (!loops || body != control.bodies[0]) return returnsOwnMemory(*body, types);
    const std::vector<Arg> answers = body->outputs();
    return answers.size() == 1 && types.of(answers[0]).isTensor() &&
           types.of(answers[0]).tensor().count() == 1;
  });
}

}  // namespace

Control::Control(const Operands& call) {
  std::vector<std::string_view> names = {"body"};
  operandLists = {"operands"};
  if (call.has("true_fn")) {
    op = ControlOp::Branch;
    names = {"true_fn", "false_fn"};
  } else if (call.has("body_fn")) {
    op = ControlOp::Loop;
    names = {"cond_fn", "body_fn"};
    operandLists = {"carried_inputs", "additional_inputs"};
  }
  for (const std::string_view name : names) bodies.push_back(&*call.type(name).constant().body());
  for (const std::string_view list : operandLists) {
    for (const Type& type : call.type(list).items()) {
      operands.push_back(type.isTensor() ? TensorType{type.tensor().dtype, type.tensor().sizes,
                                                      type.tensor().strides}
                                         : type);
    }
  }
}

bool isMask(const Type& type) {
  return type.isTensor() &&
         (type.tensor().dtype == DType::Bool || type.tensor().dtype == DType::U8);
}

bool indexesByMask(const Operands& call) {
  return call.has("indices") && call.type("indices").isList() &&
         std::ranges::any_of(call.type("indices").items(), isMask);
}

bool runsOnHost(const Operands& call, const Type& result) {
  if (result.isUnknown() || result.isRuntimeNumber() || indexesByMask(call)) return true;
  if (!isControl(call.schema())) return false;
  if (call.has("pred")) {
    const Type& pred = call.type("pred");
    if (pred.isTensor() ? pred.tensor().count() != 1 : !pred.isNumber()) return true;
  }
  return !fitsAPlan(Control(call), result);
}

std::optional<Case> withBranchesOnSizes(const Case& subject, const GraphTypes& types) {
  const Graph& graph = subject.graph();
  std::optional<CaseEditor> edit;
  for (Node branch : graph.nodes()) {
    if (branch.target != "higher_order.cond" || branch.args.empty() || !branch.args[0].isValue())
      continue;
    const Node& test = graph.node(branch.args[0].node());
    if (!comparesSizes(test, types)) continue;
    if (!edit) edit.emplace(subject);
    const auto add = [&](std::string op, std::vector<Arg> args, std::vector<Keyword> named = {}) {
      return edit->insertBefore(branch.id, {.name = test.name,
                                            .target = std::move(op),
                                            .args = std::move(args),
                                            .keywords = std::move(named),
                                            .line = test.line});
    };
    const Arg gap = add("aten.full.default", {Arg::list({}), add("operator.sub", test.args)},
                        {{"dtype", DType::I64}});
    branch.args[0] = add(fmt::format("aten.{}.Scalar", baseName(test.target)), {gap, Scalar(0)});
    edit->replace(branch);
  }
  if (!edit) return std::nullopt;
  // The editor drops and moves sources, but callers pass them by position.
  const Case edited = std::move(*edit).finish();
  std::vector<Node> nodes;
  for (const Node* source : graph.sources()) nodes.push_back(*source);
  std::ranges::copy_if(edited.graph().nodes(), std::back_inserter(nodes), &Node::isCall);
  return subject.with(Graph(std::move(nodes), graph.result()));
}

bool needsStaging(const Graph& graph, GraphTypes& types) {
  return std::ranges::any_of(graph.nodes(), [&](const Node& node) {
    return node.isCall() &&
           runsOnHost(types.operandsOf(*findSchema(node), node), types.types[node.id]);
  });
}

}  // namespace pith::compiler

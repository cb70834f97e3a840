#include "minifier/graphs/subject.h"

#include <algorithm>

#include "core/ops/infer/infer.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/error.h"
#include "minifier/graphs/queries.h"

namespace pith::minifier {
namespace {

// Up to this much is recorded at once, so that most cuts need no run of their own.
constexpr int64_t kRecordedBytes = int64_t{128} << 20;

Type atHints(const Type& type) {
  if (type.isInteger()) return Expr(type.integer().hint());
  if (!type.isTensor()) return type;
  const TensorType& tensor = type.tensor();
  return TensorType{tensor.dtype, constantSizes(hints(tensor.sizes)),
                    constantSizes(hints(tensor.strides)), tensor.offset.hint()};
}

std::optional<GraphTypes> typesByRules(const Graph& graph) {
  try {
    return inferTypes(graph);
  } catch (const UserError&) {
    return std::nullopt;
  }
}

}  // namespace

Trace Subject::guessedTrace() const {
  Trace trace;
  const std::optional<GraphTypes> known = typesByRules(graph());
  if (!known) return trace;
  const auto storages = content_.storages();
  const std::string device = storages.empty() ? "cpu" : storages.back()->device;
  for (const Node& node : graph().nodes()) {
    const Type& type = trace.types[node.id] = atHints(known->types[node.id]);
    if (type.isInteger()) trace.values[node.id] = {type};
    if (type.isTensor())
      trace.values[node.id] =
          Input::standIn(type.tensor(), plainRecipe(type.tensor().dtype, node.id), device);
  }
  return trace;
}

void Subject::record(const std::vector<NodeId>& wanted) {
  if (!policy_.guesses) {
    try {
      trace_ = tracer_(content_, wanted, kRecordedBytes);
    } catch (const Unsupported&) {
      trace_.emplace();
    }
    policy_.guesses = trace_->types.empty();
  }
  if (policy_.guesses) trace_ = guessedTrace();
}

Type Subject::typeOf(NodeId node) {
  if (const auto& input = graph().node(node).input) return atHints(input->type);
  if (!trace_) record({});
  const auto found = trace_->types.find(node);
  return found == trace_->types.end() ? Type() : found->second;
}

bool Subject::isPlainValue(NodeId node) {
  const Type type = typeOf(node);
  return type.isTensor() || type.isNumber();
}

std::optional<std::vector<Input>> Subject::recordedValues(const std::vector<NodeId>& nodes) {
  const auto hasAll = [&] {
    return std::ranges::all_of(nodes, [&](NodeId node) {
      return graph().node(node).input || (trace_ && trace_->values.contains(node));
    });
  };
  if (!hasAll()) record(nodes);
  if (!hasAll()) return std::nullopt;
  std::vector<Input> inputs;
  for (const NodeId node : nodes) {
    const auto& given = graph().node(node).input;
    inputs.push_back(given ? *given : trace_->values.at(node));
  }
  return inputs;
}

std::optional<Case> Subject::withRecordedInputs(CaseEditor edit, const std::vector<NodeId>& nodes) {
  const std::optional<std::vector<Input>> inputs = recordedValues(nodes);
  if (!inputs) return std::nullopt;
  for (size_t i = 0; i < nodes.size(); ++i) edit.turnIntoInput(nodes[i], (*inputs)[i]);
  Case edited = std::move(edit).finish();
  return policy_.guesses && !nodes.empty() ? fitStandIns(edited, 0) : edited;
}

const SizeSystem& Subject::sizes() {
  if (!sizes_) sizes_.emplace(content_, [this](NodeId id) { return typeOf(id); });
  return *sizes_;
}

bool Subject::isBrokenBy(const Case& edited) {
  if (!obeysRules_) obeysRules_ = typesByRules(graph()).has_value();
  return *obeysRules_ && !typesByRules(edited.graph());
}

Subject* Subject::part(const std::string& key, const std::function<std::optional<Case>()>& make) {
  if (const auto found = parts_.find(key); found != parts_.end()) return found->second.get();
  const std::optional<Case> content = make();
  return (parts_[key] = content ? std::make_shared<Subject>(*content, tracer_, policy_) : nullptr)
      .get();
}

}  // namespace pith::minifier

#include "minifier/reduce/subject.h"

#include <algorithm>

namespace pith {
namespace {

// Up to this much is recorded at once, so that most cuts need no run of their own.
constexpr int64_t kRecordedBytes = int64_t{128} << 20;

}  // namespace

void Subject::moveTo(Case content, bool keepsValues) {
  // Without one of its writes, a graph computes other values.
  const auto writes = [](const Graph& graph) {
    return std::ranges::count_if(graph.nodes(), hasSideEffect);
  };
  if (!keepsValues || writes(content.graph()) != writes(graph())) trace_.reset();
  content_ = std::move(content);
}

void Subject::record(const std::vector<NodeId>& wanted) {
  trace_ = oracle_->trace(content_, wanted, kRecordedBytes);
}

Type Subject::typeOf(NodeId node) {
  if (const auto& input = graph().node(node).input) {
    if (!input->type.isTensor()) return input->type;
    const TensorType& type = input->type.tensor();
    return TensorType{type.dtype, constantSizes(hints(type.sizes)),
                      constantSizes(hints(type.strides)), type.offset.hint()};
  }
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
    return trace_ &&
           std::ranges::all_of(nodes, [&](NodeId node) { return trace_->values.contains(node); });
  };
  if (!hasAll()) record(nodes);
  if (!hasAll()) return std::nullopt;
  std::vector<Input> inputs;
  for (const NodeId node : nodes) inputs.push_back(trace_->values.at(node));
  return inputs;
}

}  // namespace pith

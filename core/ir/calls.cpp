#include "core/ir/calls.h"

#include "core/support/error.h"

namespace pith::inline core {
namespace {

CallInputs inputsOf(const Graph& graph) {
  CallInputs inputs;
  for (const Node& node : graph.nodes())
    if (node.kind == NodeKind::Input) inputs.emplace(node.name, *node.input);
  return inputs;
}

Case calledOn(const Case& program, const CallInputs& inputs) {
  std::vector<Node> nodes = program.graph().nodes();
  for (Node& node : nodes) {
    const auto given = node.kind == NodeKind::Input ? inputs.find(node.name) : inputs.end();
    if (given != inputs.end()) node.input = std::make_shared<Input>(given->second);
  }
  return Case(Graph(std::move(nodes), program.graph().result()), program.context());
}

// Equal types may still differ in the values of their symbols.
bool isSame(const Input& a, const Input& b) {
  return a.storage == b.storage && a.requiresGrad == b.requiresGrad && a.type == b.type &&
         symbolsOf(a) == symbolsOf(b);
}

}  // namespace

Case onlyCall(const Case& subject, size_t index) {
  CHECK(index < subject.timesCalled());
  return index == 0 ? subject.withLaterCalls({})
                    : calledOn(subject, subject.laterCalls()[index - 1]);
}

Case upToCall(const Case& subject, size_t index) {
  std::vector<CallInputs> later = subject.laterCalls();
  later.resize(std::min(index, later.size()));
  return subject.withLaterCalls(std::move(later));
}

std::vector<Case> splitCalls(const Case& subject) {
  std::vector<Case> calls;
  for (size_t index = 0; index < subject.timesCalled(); ++index)
    calls.push_back(onlyCall(subject, index));
  return calls;
}

Case joinCalls(const Case& program, const std::vector<Case>& calls) {
  const Case first = calledOn(program, inputsOf(calls.at(0).graph()));
  const CallInputs firstInputs = inputsOf(first.graph());
  std::vector<CallInputs> later;
  for (const Case& call : std::span(calls).subspan(1)) {
    later.push_back(inputsOf(calledOn(program, inputsOf(call.graph())).graph()));
    std::erase_if(later.back(), [&](const auto& entry) {
      return isSame(entry.second, firstInputs.at(entry.first));
    });
  }
  return first.withLaterCalls(std::move(later));
}

Case mapCalls(const Case& subject, const std::function<Case(const Case&)>& change) {
  if (subject.timesCalled() == 1) return change(subject);
  std::vector<Case> calls = splitCalls(subject);
  for (Case& call : calls) call = change(call);
  return joinCalls(calls[0], calls);
}

}  // namespace pith::inline core

#include "minifier/judge/run_results.h"

#include <fmt/core.h>

#include "core/ir/input_values.h"

namespace pith::minifier {
namespace {

std::string nodeBehind(const Graph& graph, const Arg& output) {
  return output.isValue() ? graph.node(output.node()).name : "";
}

// The last write that names the input, or else the last one of all, which may go through a view.
std::string writerOf(const Graph& graph, const Node& input) {
  std::string direct;
  std::string any;
  for (const Node& node : graph.nodes()) {
    if (!hasSideEffect(node) || node.operands().empty()) continue;
    any = node.name;
    if (node.operands()[0] == input.id) direct = node.name;
  }
  return direct.empty() ? any : direct;
}

}  // namespace

Results resultsOf(const Case& subject, const CallOutcome& outcome, const std::set<size_t>& inputs) {
  Results results;
  const Graph& graph = subject.graph();
  // Gradients follow what the graph returns.
  std::vector<Arg> returned = graph.outputs();
  returned.resize(outcome.outputs.size());
  for (size_t i = 0; i < returned.size(); ++i)
    results.push_back(
        {fmt::format("output {}", i), outcome.outputs[i], nodeBehind(graph, returned[i])});
  std::vector<Value> untouched;
  for (const size_t position : inputs) {
    const auto written = outcome.writtenInputs.find(position);
    if (written == outcome.writtenInputs.end() && untouched.empty())
      untouched = makeInputs(subject);
    const Node& input = *graph.sources()[position];
    results.push_back(
        {fmt::format("input '{}'", input.name),
         written == outcome.writtenInputs.end() ? untouched[position] : written->second,
         writerOf(graph, input)});
  }
  return results;
}

std::set<size_t> writtenBy(std::initializer_list<const CallOutcome*> outcomes) {
  std::set<size_t> written;
  for (const CallOutcome* outcome : outcomes)
    for (const auto& [position, value] : outcome->writtenInputs) written.insert(position);
  return written;
}

Places placesOf(const Case& subject, const CallOutcome& outcome) {
  const Graph& graph = subject.graph();
  const std::vector<const Node*> sources = graph.sources();
  Places places;
  for (size_t i = 0; i < outcome.sourcePlaces.size(); ++i)
    places.push_back(
        {fmt::format("input '{}'", sources[i]->name), "", false, outcome.sourcePlaces[i]});
  std::vector<Arg> returned = graph.outputs();
  returned.resize(outcome.outputPlaces.size());
  for (size_t i = 0; i < returned.size(); ++i) {
    const auto& leaves = outcome.outputPlaces[i];
    for (size_t leaf = 0; leaf < leaves.size(); ++leaf)
      places.push_back(
          {leaves.size() == 1 ? fmt::format("output {}", i) : fmt::format("output {}[{}]", i, leaf),
           nodeBehind(graph, returned[i]), true, leaves[leaf]});
  }
  return places;
}

}  // namespace pith::minifier

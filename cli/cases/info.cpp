#include <fmt/core.h>

#include <algorithm>

#include "cli/case_options.h"
#include "cli/output.h"
#include "compiler/graph/lower/decompose.h"
#include "core/support/text.h"

namespace pith::cli {
namespace {

int64_t inputCount(const Graph& graph) {
  return std::ranges::count(graph.nodes(), NodeKind::Input, &Node::kind);
}

JsonOutput graphJson(const FoundGraph& found) {
  const Graph& graph = found.content.graph();
  return {{"format", found.format},
          {"nodes", graph.callCount()},
          {"inputs", inputCount(graph)},
          {"input_bytes", found.content.inputBytes()},
          {"times_called", found.content.timesCalled()},
          {"outputs", graph.outputs().size()},
          {"unsupported", compiler::uncompilableTargets(graph)},
          {"missing", found.missing.empty() ? JsonOutput() : JsonOutput(found.missing)}};
}

void printGraph(const FoundGraph& found, size_t number) {
  const Graph& graph = found.content.graph();
  const Context& context = found.content.context();
  say(fmt::format("graph {}: {}, {}, {} ({}), {}", number, found.format,
                  counted(graph.callCount(), "call"), counted(inputCount(graph), "input"),
                  byteText(found.content.inputBytes()),
                  counted(std::ssize(graph.outputs()), "output")));
  if (found.content.timesCalled() > 1)
    say(fmt::format("  called {} times", found.content.timesCalled()));
  if (!context.backend.empty()) say("  back end: " + context.backend + plantedMark(context.fault));
  if (!context.torchVersion.empty()) say("  written by torch " + context.torchVersion);
  if (const auto lacking = compiler::uncompilableTargets(graph); !lacking.empty())
    say("  only PyTorch's back ends can run: " + join(lacking, ", "));
  if (!found.missing.empty()) say("  incomplete: " + found.missing);
  for (const std::string& text : found.notes) say("  note: " + text);
}

int showInfo(const CaseOptions& options) {
  const Document document = readDocument(options.file, options.reading);
  if (!options.json) {
    for (size_t i = 0; i < document.graphs.size(); ++i) printGraph(document.graphs[i], i + 1);
    for (const std::string& text : document.notes) say("note: " + text);
    return kDone;
  }
  JsonOutput json = {{"graphs", JsonOutput::array()}, {"notes", document.notes}};
  for (const FoundGraph& found : document.graphs) {
    json["graphs"].push_back(graphJson(found));
    const std::string prefix =
        document.graphs.size() > 1 ? fmt::format("graph {}: ", json["graphs"].size()) : "";
    if (!found.missing.empty()) json["notes"].push_back(prefix + found.missing);
    for (const std::string& text : found.notes) json["notes"].push_back(prefix + text);
  }
  printJson(json);
  return kDone;
}

}  // namespace

CommandDef infoCommand() {
  return {"info", "What is in this file, and what had to be guessed?", [](Arguments& arguments) {
            const auto options = std::make_shared<CaseOptions>();
            options->declareFile(arguments);
            arguments.example("pith info repro.py");
            return [options] { return showInfo(*options); };
          }};
}

}  // namespace pith::cli

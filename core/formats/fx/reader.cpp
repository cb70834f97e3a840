#include "core/formats/fx/reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/common/limits.h"
#include "core/formats/fx/graph_builder.h"
#include "core/formats/fx/inputs.h"
#include "core/formats/fx/lost_strides.h"
#include "core/formats/pt2/reader.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::inline core::fx {
namespace {

using Kind = Syntax::Kind;

std::optional<std::string> stringOf(const Syntax* syntax) {
  if (!syntax || syntax->kind != Kind::String) return std::nullopt;
  return python::stringValue(syntax->text);
}

const Syntax* launchKeyword(const Script& script, std::string_view name) {
  return script.launch ? script.launch->keyword(name) : nullptr;
}

void readSetting(Reading& reading, const std::string& name, const Syntax& value) {
  try {
    reading.context.settings[name] = python::toArg(reading.source, value);
  } catch (const InputError&) {
    reading.findings.note("settings whose values are no literals were left out", name);
  }
}

void readPreamble(Reading& reading, const Script& script) {
  std::vector<const Statement*> scaledHints;
  for (const Statement& statement : script.preamble) {
    const Syntax& target = statement.targets[0];
    if (target.kind == Kind::Subscript) {
      const auto name = stringOf(&target.items[1]);
      const auto value = stringOf(&statement.value);
      if (name && value) reading.context.environment[*name] = *value;
    } else if (target.text.starts_with("torch.")) {
      readSetting(reading, std::string(target.text), statement.value);
    } else if (statement.value.kind == Kind::Number && parseInteger(statement.value.text)) {
      if (target.kind != Kind::Name) scaledHints.push_back(&statement);
      if (isIdentifier(target.text))
        reading.symbols.define(target.text, *parseInteger(statement.value.text));
    }
  }
  for (const Statement* hint : scaledHints) {
    try {
      reading.symbols.solve(hint->targets[0], *parseInteger(hint->value.text));
    } catch (const InputError&) {
      reading.findings.note("some hints for sizes could not be read",
                            fmt::format("line {}", reading.source.lineOf(hint->value.offset)));
    }
  }
  if (script.configPatches && script.configPatches->kind == Kind::Dict) {
    const std::vector<Syntax>& items = script.configPatches->items;
    for (size_t i = 0; i < items.size(); i += 2)
      if (const auto key = stringOf(&items[i]))
        readSetting(reading, "torch._inductor.config." + *key, items[i + 1]);
  }
  for (const std::string_view omission : script.omissions)
    reading.findings.note("parts of the script that would have to be executed were left out",
                          omission);
  reading.context.torchVersion = script.version;
}

// Where data that a script names by the author's own path may be on this machine.
std::vector<std::string> dataFolders(const Reading& reading,
                                     const std::optional<std::string>& written) {
  std::vector<std::string> folders;
  if (const std::string& given = reading.options.dataFolder; !given.empty())
    folders = {given, given + "/checkpoints", given + "/minifier/checkpoints", given + "/data"};
  if (written) folders.push_back(*written);
  if (pathExists(reading.source.name())) {
    const std::string beside = parentFolder(absolutePath(reading.source.name()));
    folders.insert(folders.end(), {beside + "/data", beside + "/checkpoints", beside});
  }
  return folders;
}

// Whether the graph calls PyTorch's Python API, as only graphs before AOTAutograd do.
bool isDynamoGraph(const Graph& graph) {
  bool found = false;
  graph.visitNested([&](const Node& node) {
    const bool onTensors = node.target.starts_with("torch.") && isPythonFunction(node.target) &&
                           !contains(node.target, "sym_") &&
                           !node.target.starts_with("torch._inductor");
    found |= node.kind == NodeKind::Method || node.kind == NodeKind::Module ||
             (node.kind == NodeKind::Function && onTensors) ||
             (node.kind == NodeKind::Input && node.name.starts_with("L_"));
  });
  return found;
}

// Fills in the level, the back end and the modes, and gives the name of the format.
std::string readLaunch(Context& context, const Script& script, const Graph& graph, bool isRepro) {
  if (script.tool == "aoti" || (script.archiveLoad && script.launch)) {
    context.level = Level::Aoti;
    context.backend = script.backend.empty() ? "torch:aoti" : script.backend;
    if (!Case(graph).symbols().empty()) context.tracingMode = "symbolic";
    return "aoti";
  }
  const bool dynamo = script.tool.empty() ? isDynamoGraph(graph) : script.tool == "after_dynamo";
  context.level = dynamo ? Level::Dynamo : Level::Aot;
  context.gradEnabled = script.gradEnabled.value_or(dynamo);
  if (!isRepro) {
    context.gradEnabled = dynamo;
    if (!Case(graph).symbols().empty()) context.tracingMode = "symbolic";
    return "readable";
  }
  std::optional<std::string> backend = stringOf(launchKeyword(script, "backend"));
  if (!backend) backend = stringOf(launchKeyword(script, "compiler_name"));
  if (!backend && script.launch && script.launch->callee().ends_with("optimize"))
    backend = stringOf(script.launch->argument(0));
  // A back end that was passed as a function has no name.
  const bool isNamed = backend.value_or("None") != "None";
  context.backend = "torch:" + (isNamed ? *backend : "inductor");
  context.tracingMode = stringOf(launchKeyword(script, "tracing_mode"))
                            .value_or(script.symbolic ? "symbolic" : "real");
  const Syntax* autocast = launchKeyword(script, "autocast");
  context.autocast = script.autocast || (autocast && autocast->isName("True"));
  return dynamo ? "dynamo" : "aot";
}

std::optional<Graph> graphFromArchive(Reading& reading, const Script& script) {
  const std::optional<std::string> path = stringOf(script.archiveLoad->argument(0));
  const std::string name = path ? path->substr(path->rfind('/') + 1) : "exported_program.pt2";
  const auto written = path ? std::optional(parentFolder(*path)) : std::nullopt;
  for (const std::string& folder : dataFolders(reading, written)) {
    const std::string candidate = folder + "/" + name;
    if (isRegularFile(candidate)) return pt2::readGraph(Archive::open(candidate), reading.findings);
  }
  reading.findings.lack(
      fmt::format("the archive {} was not found (give its folder with --data)", excerpt(name)));
  return std::nullopt;
}

FoundGraph readScript(const Source& source, const Outline& outline, const Script& script,
                      const ReadOptions& options) {
  Reading reading{source, outline, options};
  readPreamble(reading, script);
  reading.store = TensorStore(dataFolders(reading, stringOf(launchKeyword(script, "save_dir"))));

  std::optional<Graph> graph;
  if (script.archiveLoad && script.launch) graph = graphFromArchive(reading, script);
  if (!graph)
    graph = script.function ? buildGraph(reading, *script.function, readInputs(reading, script))
                            : Graph();

  if (reading.lacksStrides) graph = withPossibleViews(*graph, reading.findings);
  const bool isRepro =
      script.loadArgs || script.argumentList ||
      (script.function && outline.functions[*script.function].className == "Repro");
  std::string format = readLaunch(reading.context, script, *graph, isRepro);
  FoundGraph found = reading.findings.finish(
      std::move(format), Case(std::move(*graph), reading.context), source.name());
  const Syntax* accuracy = launchKeyword(script, "accuracy");
  found.accuracy =
      script.accuracy ||
      (accuracy && (accuracy->isName("True") || !stringOf(accuracy).value_or("").empty()));
  return found;
}

}  // namespace

std::vector<FoundGraph> readGraphs(const Source& source, const ReadOptions& options) {
  const Outline outline = findOutline(source);
  const auto isGenerated = [&](const Script& script) {
    if (!script.function) return script.launch.has_value();
    return outline.functions[*script.function].looksGenerated || script.loadArgs.has_value();
  };
  std::vector<FoundGraph> graphs;
  std::optional<InputError> error = outline.firstError;
  for (const Script& script : outline.scripts) {
    if (!isGenerated(script)) continue;
    try {
      graphs.push_back(readScript(source, outline, script, options));
    } catch (const LayoutError& failure) {
      if (!error) error = failure;
    } catch (const LimitError&) {
      throw;
    } catch (const InputError& failure) {
      if (!error) error = failure;
    } catch (const InvalidCase& failure) {
      const size_t offset = script.function ? outline.functions[*script.function].offset : 0;
      if (!error)
        error = InputError(source.locate(offset), failure.what())
                    .withHint("check the sizes of the inputs");
    }
  }
  if (error && graphs.empty()) throw InputError(*error);
  if (error) {
    graphs.back().notes.push_back(
        fmt::format("{}: {}: {}", kUnreadGraphNote, error->location().text(), error->what()));
  }
  return graphs;
}

}  // namespace pith::inline core::fx

#include "minifier/toolchains/torch/launch.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/common/process_state.h"
#include "core/formats/jit/writer.h"
#include "core/formats/pith/text.h"
#include "core/ir/calls.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/toolchains/torch/script/writers.h"
#include "minifier/toolchains/torch/worker/worker_files.h"

namespace pith::minifier {
namespace {

constexpr std::string_view kEndOfCopy = "\n# The rest is for the worker alone.\n";

// All of a call's inputs but their data.
std::string layoutsOf(const Case& call) {
  std::string text;
  for (const Node* source : call.graph().sources()) text += printNode(call.graph(), *source);
  for (const auto& [symbol, hint] : call.symbols()) text += fmt::format(" {}", hint);
  return text;
}

// An exported program writes to its own copy of a module's tensors, where no write could be seen.
// So they become inputs, in their places among the sources.
Case withWritableAttributes(const Case& subject) {
  std::vector<Node> nodes = subject.graph().nodes();
  for (Node& node : nodes)
    if (node.kind == NodeKind::Attribute) node.kind = NodeKind::Input;
  return subject.with(Graph(std::move(nodes), subject.graph().result()));
}

}  // namespace

std::string launchSource(std::string_view module) {
  const auto files = workerFiles();
  const auto file =
      std::ranges::find(files, fmt::format("graphpith/launch/{}.py", module), &WorkerFile::path);
  CHECK(file != files.end());
  std::string_view text = file->text.substr(0, file->text.find(kEndOfCopy));
  text = trim(text.substr(text.find("\ndef ")));
  // `Any` is the only annotation there, so a script needs no import for it.
  return replaced(replaced(replaced(text, ": Any = ", "="), ": Any", ""), " -> Any", "") + "\n";
}

std::string launchArgumentSource(const Case& subject, const TorchBackend& backend) {
  if (backend.entry == TorchBackend::Entry::Export) return exportSource(subject);
  return fmt::format("ir = '''{}'''\n\n",
                     replaced(replaced(torchScriptSource(subject), "\\", "\\\\"), "'", "\\'"));
}

std::string ownLaunchSource(const Case& subject, const TorchBackend& backend) {
  return fmt::format("{}\n{}\n\ncompiled = launch({})\n", launchArgumentSource(subject, backend),
                     launchSource("backends/" + backend.name),
                     backend.entry == TorchBackend::Entry::Export ? "export, mod, example" : "ir");
}

Case forLauncher(const Case& subject, const TorchBackend& backend) {
  if (!backend.hasOwnLauncher()) return subject;
  const std::string name = std::string(kTorchPrefix) + backend.name;
  for (const auto& [setting, value] : subject.context().settings)
    if (isCompileOption(setting) && !(setting.ends_with(".dynamic") && value == Arg(Scalar(false))))
      throw Unsupported(name + " does not go through torch.compile").withHint("--unset " + setting);
  if (backend.entry != TorchBackend::Entry::Export) return subject;

  if (runsBackward(subject)) throw Unsupported(name + " computes no gradients");
  const std::string layouts = layoutsOf(onlyCall(subject, 0));
  for (const Case& call : splitCalls(subject))
    if (layoutsOf(call) != layouts)
      throw Unsupported(name + " compiles once, but the calls differ in more than their data");
  const std::vector<Node>& nodes = subject.graph().nodes();
  if (std::ranges::none_of(nodes, hasSideEffect) ||
      std::ranges::count(nodes, NodeKind::Attribute, &Node::kind) == 0)
    return subject;
  if (subject.timesCalled() > 1)
    throw Unsupported(name + " cannot show writes to a module's tensors over several calls");
  return withWritableAttributes(subject);
}

}  // namespace pith::minifier

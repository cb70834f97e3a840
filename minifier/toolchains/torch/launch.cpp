#include "minifier/toolchains/torch/launch.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/jit/writer.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/toolchains/torch/script/writers.h"
#include "minifier/toolchains/torch/worker/worker_files.h"

namespace pith::minifier {
namespace {

constexpr std::string_view kEndOfCopy = "\n# The rest is for the worker alone.\n";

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

Case withWritableAttributes(const Case& subject) {
  if (std::ranges::none_of(subject.graph().nodes(), hasSideEffect)) return subject;
  std::vector<Node> nodes = subject.graph().nodes();
  for (Node& node : nodes)
    if (node.kind == NodeKind::Attribute) node.kind = NodeKind::Input;
  return subject.with(Graph(std::move(nodes), subject.graph().result()));
}

}  // namespace pith::minifier

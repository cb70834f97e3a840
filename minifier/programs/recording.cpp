#include "minifier/programs/recording.h"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <filesystem>

#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/toolchains/endings.h"
#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/errors.h"
#include "minifier/toolchains/torch/worker/worker_files.h"

namespace pith::minifier {
namespace {

// Under another name, so that it does not hide a `graphpith` that the program imports.
constexpr std::string_view kPackage = "_pith_hooks";
constexpr std::string_view kSiteCustomize = R"(import os
import sys

if sys.version_info >= (3, 8):
    from _pith_hooks.capture.start import start

    start(os.path.dirname(__file__))
)";

void installHooks(const std::string& folder) {
  for (const WorkerFile& file : workerFiles())
    writeFile(fmt::format("{}/{}{}", folder, kPackage, file.path.substr(file.path.find('/'))),
              file.text);
  writeFile(folder + "/sitecustomize.py", kSiteCustomize);
}

// graphpith/capture/journal.py writes what this reads.
class JournalReader {
 public:
  JournalReader(Recording& recording, std::string graphFolder)
      : recording_(recording), graphFolder_(std::move(graphFolder)) {}

  void read(const std::string& folder) {
    const std::string events = pathExists(folder + "/events") ? readFile(folder + "/events") : "";
    for (const std::string_view line : split(events, '\n'))
      if (const Json event = Json::parse(line, nullptr, false); event.is_object()) apply(event);
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (!entry.path().filename().string().starts_with("where-")) continue;
      const std::string where = readFile(entry.path());
      if (trim(where).empty()) continue;
      const std::vector<std::string_view> words = split(where, ' ');
      recording_.incidents.push_back({std::string(words[0]), std::string(words[1])});
    }
    for (CapturedGraph& graph : recording_.graphs)
      if (!pathExists(graph.file)) graph.file.clear();
  }

 private:
  void addNote(const std::string& text) {
    if (std::ranges::count(recording_.notes, text) == 0) recording_.notes.push_back(text);
  }

  void apply(const Json& event) {
    const auto field = [&](const char* name) { return event.value(name, ""); };
    const std::string kind = field("event");
    const std::string graph = field("graph");
    const std::string file = fmt::format("{}/{}.pith", graphFolder_, graph);
    if (kind == "started") {
      recording_.sawPython = true;
    } else if (kind == "graph") {
      recording_.graphs.push_back({graph, file, field("parent"), field("source"), field("python")});
      if (field("preload") != environmentVariable("LD_PRELOAD"))
        recording_.graphs.back().environment["LD_PRELOAD"] = field("preload");
    } else if (kind == "error") {
      recording_.incidents.push_back(
          {field("stage"), graph, field("source"), verdictOfTraceback(field("text"))});
    } else if (kind == "handled") {
      std::erase_if(recording_.incidents, [&](const Incident& it) { return it.graph == graph; });
      std::erase_if(recording_.graphs, [&](const CapturedGraph& it) { return it.name == graph; });
      removePath(file);
    } else if (kind == "interrupted" && !graph.empty()) {
      addNote(
          fmt::format("it was interrupted in {}; `pith shrink --timeout S` shrinks a hang", file));
    } else if (kind == "unsaved") {
      addNote(fmt::format("the graph {} could not be saved whole: {}", graph, field("text")));
    } else if (kind == "unrecorded") {
      addNote(recording_.gap =
                  fmt::format("the program set {}, which a case cannot hold", field("text")));
    } else if (kind == "unhooked") {
      addNote(recording_.gap =
                  fmt::format("pith does not know this version of {}, so graphs may be missing",
                              field("text")));
    }
  }

  Recording& recording_;
  std::string graphFolder_;
};

}  // namespace

const CapturedGraph* Recording::graphNamed(std::string_view name) const {
  const auto found = std::ranges::find(graphs, name, &CapturedGraph::name);
  return found == graphs.end() ? nullptr : &*found;
}

int Recording::crashSignal() const {
  // A shell passes its child's signal on as a status.
  constexpr int kShellsOffset = 128;
  const int signal = exit.signal != 0 ? exit.signal : exit.code - kShellsOffset;
  constexpr int kCrashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
  return std::ranges::count(kCrashes, signal) > 0 ? signal : 0;
}

Recording record(const std::vector<std::string>& program, const std::string& folder,
                 Output output) {
  const ScratchFolder scratch;
  installHooks(scratch.file("python"));
  makeFolders(folder);
  const std::string path = environmentVariable("PYTHONPATH");
  Command command{program[0], {program.begin() + 1, program.end()}};
  command.environment = {{"PYTHONPATH", scratch.file("python") + (path.empty() ? "" : ":" + path)},
                         {"PITH_CAPTURE_JOURNAL", scratch.path()},
                         {"PITH_CAPTURE_GRAPHS", absolutePath(folder)},
                         // A hit in this cache would never show its graphs to Inductor.
                         {"TORCHINDUCTOR_AUTOGRAD_CACHE", "0"}};
  Recording recording{runAttached(command, output)};
  JournalReader(recording, folder).read(scratch.path());
  return recording;
}

}  // namespace pith::minifier

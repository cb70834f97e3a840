#include "minifier/programs/journal.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/errors.h"

namespace pith::minifier {

struct JournalReader::Event {
  Json json;

  std::string operator[](const char* name) const { return json.value(name, ""); }
  std::vector<std::string> graphs() const {
    return json.value("graphs", std::vector<std::string>());
  }
};

const Recording& JournalReader::catchUp() {
  std::ifstream events(folder_ + "/events");
  events.seekg(bytesRead_);
  // A line with no end is still being written.
  for (std::string line; std::getline(events, line) && !events.eof();) {
    bytesRead_ += std::ssize(line) + 1;
    if (const Event event{Json::parse(line, nullptr, false)}; event.json.is_object()) apply(event);
  }
  return recording_;
}

Recording JournalReader::finish(const Exit& exit) {
  catchUp();
  recording_.exit = exit;
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    if (!entry.path().filename().string().starts_with("where-")) continue;
    const std::string where = readFile(entry.path());
    if (trim(where).empty()) continue;
    const std::vector<std::string_view> words = split(where, ' ');
    recording_.incidents.push_back({std::string(words[0]), std::string(words[1])});
  }
  for (CapturedGraph& graph : recording_.graphs)
    if (!pathExists(graph.file)) graph.file.clear();
  return std::move(recording_);
}

void JournalReader::addNote(const std::string& text) {
  if (std::ranges::count(recording_.notes, text) == 0) recording_.notes.push_back(text);
}

Verdict verdictOfFinding(const Json& finding) {
  const auto text = [&](const char* name) { return finding.value(name, ""); };
  Verdict verdict = Verdict::untested(
      text("status") == "invalid" ? Status::Invalid : Status::Unsupported, text("summary"));
  verdict.detail = text("traceback");
  if (text("status") == "fail" && !verdict.detail.empty()) {
    verdict = verdictOfTraceback(verdict.detail);
  } else if (text("status") == "fail") {
    verdict = Verdict::fail({.kind = kMismatchKind, .phase = "run", .type = text("type")},
                            verdict.summary);
    verdict.grade = text("grade") == nameOf(Grade::Doubtful) ? Grade::Doubtful : Grade::Bug;
  }
  if (verdict.hint.empty()) verdict.hint = text("hint");
  verdict.call = finding.value("number", size_t{1}) - 1;
  return verdict;
}

void JournalReader::addCall(const Event& event) {
  const Verdict verdict = verdictOfFinding(event.json);
  recording_.calls.push_back({event["call"], event["source"], event["stage"], event["what"],
                              verdict, event.json.value("is_backward", false),
                              event.json.value("eager_raises", false), event.graphs()});
}

void JournalReader::addTally(const Event& event) {
  const CallCounts now{event.json.value("calls", int64_t{0}),
                       event.json.value("checked", int64_t{0})};
  const CallCounts before = std::exchange(counts_[event["process"] + event["source"]], now);
  recording_.counts.made += now.made - before.made;
  recording_.counts.checked += now.checked - before.checked;
  for (const std::string& graph : event.graphs()) recording_.checkedGraphs.insert(graph);
}

void JournalReader::apply(const Event& event) {
  const std::string kind = event["event"];
  const std::string graph = event["graph"];
  const std::string file = fmt::format("{}/{}.pith", graphFolder_, graph);
  if (kind == "started") {
    recording_.sawPython = true;
  } else if (kind == "compiled") {
    recording_.sawCompiling = true;
  } else if (kind == "graph") {
    recording_.graphs.push_back(
        {graph,
         file,
         event["parent"],
         event["source"],
         {event["python"], event.json.value("environment", std::map<std::string, std::string>())}});
  } else if (kind == "error") {
    recording_.incidents.push_back(
        {event["stage"], graph, event["source"], verdictOfTraceback(event["text"]), event["call"]});
  } else if (kind == "handled") {
    std::erase_if(recording_.incidents, [&](const Incident& it) { return it.graph == graph; });
    std::erase_if(recording_.graphs, [&](const CapturedGraph& it) { return it.name == graph; });
    removePath(file);
  } else if (kind == "call") {
    addCall(event);
  } else if (kind == "entry") {
    const auto hasFailed = [](const CallFinding& it) { return it.verdict.failed(); };
    if (std::ranges::none_of(recording_.calls, hasFailed)) recording_.entry = jsonLine(event.json);
  } else if (kind == "tally") {
    addTally(event);
  } else if (kind == "backward") {
    ++recording_.counts.backwardPasses;
  } else if (kind == "note") {
    addNote(event["text"]);
  } else if (kind == "gap") {
    recording_.gapInCalls = event["text"];
  } else if (kind == "interrupted" && !graph.empty()) {
    addNote(
        fmt::format("it was interrupted in {}; `pith shrink --timeout S` shrinks a hang", file));
  } else if (kind == "unsaved") {
    addNote(fmt::format("the graph {} could not be saved whole: {}", graph, event["text"]));
  } else if (kind == "unrecorded") {
    addNote(recording_.gapInGraphs =
                fmt::format("the program set {}, which a case cannot hold", event["text"]));
  } else if (kind == "unhooked") {
    addNote(recording_.gapInGraphs = recording_.gapInCalls = fmt::format(
                "pith does not know this version of {}, so graphs may be missing", event["text"]));
  }
}

}  // namespace pith::minifier

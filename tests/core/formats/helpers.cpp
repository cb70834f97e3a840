#include "tests/core/formats/helpers.h"

#include <fmt/core.h>

#include "core/formats/common/archive.h"

namespace pith {

std::string inputPath(std::string_view name) {
  return PITH_SOURCE_DIR "/tests/core/formats/inputs/" + std::string(name);
}

std::string sharedPath(std::string_view name) {
  return PITH_SOURCE_DIR "/../shared/" + std::string(name);
}

FoundGraph readLast(std::string_view text, const ReadOptions& options) {
  return parseDocument(text, "paste", options).graphs.back();
}

std::string shapeOf(const Case& subject) {
  const std::string text = printCase(subject);
  return join(split(text, '\n'), "\n", [](std::string_view line) {
    return std::string(line.substr(0, line.rfind(" line ")));
  });
}

std::vector<std::string> linesOf(const Case& subject) {
  std::vector<std::string> lines;
  for (const Node& node : subject.graph().nodes())
    lines.push_back(printNode(subject.graph(), node));
  return lines;
}

std::string refusalOf(std::string_view text) {
  try {
    parseDocument(text, "paste");
  } catch (const InputError& error) {
    return error.location().text() + ": " + error.what() + " | " + error.hint();
  }
  return "it was read";
}

std::string script(std::string_view parameters, std::string_view body, std::string_view loadArgs,
                   std::string_view setup) {
  return fmt::format(
      "class Repro(torch.nn.Module):\n    def __init__(self):\n        super().__init__()\n        "
      "{}\n"
      "    def forward(self, {}):\n        {}\n\ndef load_args(reader):\n    "
      "{}\nload_args._version = 0\n",
      setup, parameters, body, loadArgs);
}

std::string archiveOf(const std::vector<std::pair<std::string, std::string_view>>& files) {
  std::vector<ArchiveMember> members;
  for (const auto& [name, text] : files) members.push_back({name, std::as_bytes(std::span(text))});
  return packArchive(members);
}

void writeAll(const ScratchFolder& folder, const std::vector<minifier::ScriptFile>& files) {
  for (const minifier::ScriptFile& file : files) writeFile(folder.file(file.path), file.bytes);
}

}  // namespace pith

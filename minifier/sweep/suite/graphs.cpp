#include "minifier/sweep/suite/graphs.h"

#include <fstream>
#include <set>

#include "core/formats/common/archive.h"
#include "core/formats/pith/text.h"
#include "core/ir/editor.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

constexpr std::string_view kUnread = "unread";

// Archives and pith's own files hold one graph, and their data is slow to load.
bool mayHoldSeveral(const std::string& file) {
  if (!isRegularFile(file)) return false;
  std::string head(7, '\0');
  std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
  return !Archive::startsLikeOne(head) && head != "pith 1\n" && head != "pith 2\n";
}

// Equal for two printings of one graph, which differ in their line numbers.
std::string keyOf(const FoundGraph& found) {
  std::string key = found.missing.empty() ? "" : "incomplete";
  const std::string text = printCase(mapStorages(found.content, [&](StorageSpec storage) {
    key += storage.data ? storage.data->hash() : "-";
    storage.data = nullptr;
    return storage;
  }));
  for (const std::string_view line : split(text, '\n')) {
    constexpr std::string_view kMark = " line ";
    const size_t at = line.rfind(kMark);
    const bool hasNumber =
        at != std::string_view::npos && parseInteger(line.substr(at + kMark.size()));
    (key += hasNumber ? line.substr(0, at) : line) += '\n';
  }
  return contentHash(key);
}

}  // namespace

std::vector<SuiteEntry> entriesByGraph(const SuiteEntry& entry) {
  const CaseRequest& subject = entry.task.subject;
  if (subject.graph || !entry.task.skipReason.empty() || !mayHoldSeveral(subject.file))
    return {entry};
  Document document;
  try {
    document = readDocument(subject.file, subject.reading);
  } catch (const UserError&) {
    return {entry};  // Its test puts the error in its row.
  }
  std::vector<SuiteEntry> entries;
  const auto add = [&](int64_t graph, std::string_view label) {
    Task& task = entries.emplace_back(entry).task;
    task.subject.graph = graph;
    (task.name += '#') += label;
  };
  std::set<std::string> seen;
  for (int64_t number = 1; document.graphs.size() > 1 && number <= std::ssize(document.graphs);
       ++number) {
    if (seen.insert(keyOf(document.graphs[number - 1])).second) add(number, std::to_string(number));
  }
  if (entries.size() <= 1) entries = {entry};
  if (!unreadGraphOf(document).empty()) add(kUnreadGraphs, kUnread);
  return entries;
}

std::string withoutGraphNumber(const std::string& name) {
  const size_t mark = name.rfind('#');
  if (mark == std::string::npos) return name;
  const size_t end = std::min(name.find('[', mark), name.size());
  const std::string label = name.substr(mark + 1, end - mark - 1);
  return parseInteger(label) || label == kUnread ? name.substr(0, mark) + name.substr(end) : name;
}

}  // namespace pith::minifier

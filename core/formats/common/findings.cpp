#include "core/formats/common/findings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/common/spelling.h"
#include "core/ir/verifier.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {

std::string Findings::Entry::text() const {
  constexpr size_t kMostNamed = 8;
  if (items.empty()) return heading;
  const size_t named = std::min(items.size(), kMostNamed);
  const std::string rest =
      named < items.size() ? fmt::format(" and {} more", items.size() - named) : "";
  return fmt::format("{}: {}{}", heading, join(std::span(items).first(named), ", "), rest);
}

void Findings::add(std::vector<Entry>& entries, std::string_view heading, std::string_view item) {
  auto entry = std::ranges::find(entries, heading, &Entry::heading);
  if (entry == entries.end()) entry = entries.insert(entry, {std::string(heading)});
  if (!item.empty() && entry->seen.emplace(item).second) entry->items.emplace_back(item);
}

FoundGraph Findings::finish(std::string format, Case content, const std::string& file) const {
  try {
    verify(content);
    verifySpelling(content);
  } catch (const InvalidCase& error) {
    const auto& nodes = content.graph().nodes();
    throw InputError({file, nodes.empty() ? 0 : nodes[0].line}, error.what())
        .withHint("the graph may be damaged; copy it again from the original");
  }
  FoundGraph found{
      std::move(format), std::move(content), {}, join(lacks_, "; ", std::mem_fn(&Entry::text))};
  found.plainStandIns = true;
  for (const Entry& entry : notes_) found.notes.push_back(entry.text());
  return found;
}

}  // namespace pith::inline core

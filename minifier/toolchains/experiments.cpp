#include "minifier/toolchains/experiments.h"

#include <algorithm>

#include "compiler/settings.h"
#include "core/support/text.h"

namespace pith::minifier {

// Drops runs of halving length, and then single names until none can go.
Names smallestSubset(Names all, const std::function<bool(const Names&)>& holds) {
  for (auto length = std::max<std::ptrdiff_t>(std::ssize(all) / 2, 1);;) {
    bool hasDropped = false;
    for (std::ptrdiff_t end = std::ssize(all); end > 0; end -= length) {
      Names rest = all;
      rest.erase(rest.begin() + std::max<std::ptrdiff_t>(end - length, 0), rest.begin() + end);
      if (!holds(rest)) continue;
      all = std::move(rest);
      hasDropped = true;
    }
    if (length == 1 && !hasDropped) return all;
    length = std::max<std::ptrdiff_t>(std::min(length, std::ssize(all)) / 2, 1);
  }
}

std::string_view ruleOf(std::string_view rewrite) { return rewrite.substr(0, rewrite.find('@')); }

Context Experiments::refusing(const Names& refused, const Names& allowed) const {
  Context context = original();
  const auto extend = [&](std::string_view setting, const Names& names) {
    if (names.empty()) return;
    Arg& list = context.settings[std::string(setting)];
    list = Arg::string((list.text().empty() ? "" : list.text() + ",") + join(names, ","));
  };
  // The case's own exceptions would let rewrites through.
  if (std::ranges::count(refused, "all") > 0)
    context.settings.erase(std::string(compiler::kAllowSetting));
  extend(compiler::kRefuseSetting, refused);
  extend(compiler::kAllowSetting, allowed);
  return context;
}

}  // namespace pith::minifier

#include "compiler/graph/settings.h"

#include <algorithm>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith {

CompilerSettings::CompilerSettings(const Context& context) {
  for (const auto& [name, value] : context.settings) {
    const std::string text = value.kind() == Arg::Kind::String ? value.text() : "";
    if (name == kRefuseSetting) {
      for (const std::string_view rule : split(text, ',')) refused.emplace_back(trim(rule));
    } else if (name == kInterpretSetting) {
      if (text != "loops" && text != "fused" && text != "scheduled")
        throw InputError("the interpreter has no such stage")
            .withHint("set interpret to loops, fused or scheduled");
      interpretedStage = text;
    } else if (name == kSanitizeSetting) {
      if (value.kind() != Arg::Kind::Number)
        throw InputError("sanitize is either True or False").withHint("--sanitize turns it on");
      sanitizes = value.number().truth();
    }
  }
}

Gate::Policy CompilerSettings::policy(Gate::Policy then) const {
  if (refused.empty()) return then;
  return [rules = refused, then = std::move(then)](const Rewrite& rewrite) {
    const auto covers = [&](std::string_view rule) {
      return rule == "all" || rule == rewrite.rule;
    };
    return std::ranges::none_of(rules, covers) && (!then || then(rewrite));
  };
}

}  // namespace pith

#include "minifier/judge/properties/table.h"

#include <fmt/core.h>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

// The first that the options ask for is the one that is sought.
constexpr const Property& (*kProperties[])() = {
    testCommandProperty, slownessProperty,  nonFiniteProperty, recompileProperty,
    wrongResultProperty, exceptionProperty, crashProperty,     hangProperty,
};

}  // namespace

const Property& soughtProperty(const JudgeOptions& options) {
  for (const auto property : kProperties)
    if (property().isSought(options)) return property();
  throw InputError(fmt::format("there is no failure named {}", pythonString(options.failsOn)))
      .withHint("choose from " + join(failsOnWords(), ", "));
}

const Property& propertyOf(const Verdict& failure) {
  for (const auto property : kProperties)
    if (property().traits().kind == failure.signature.kind) return property();
  UNREACHABLE();
}

PropertyTraits traitsOf(const Verdict& verdict) {
  return verdict.failed() ? propertyOf(verdict).traits() : PropertyTraits();
}

std::vector<std::string> failsOnWords() {
  std::vector<std::string> words;
  for (const auto property : kProperties)
    if (const std::string_view word = property().traits().failsOn; !word.empty())
      words.emplace_back(word);
  return words;
}

}  // namespace pith::minifier

#include "compiler/settings.h"

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

// A setting, so that it goes with each part of a graph that is compiled apart.
constexpr const char* kHardwareSetting = "pith.hardware";

}  // namespace

Case forHardware(const Case& subject, Hardware hardware) {
  Context context = subject.context();
  context.settings[kHardwareSetting] = Scalar(static_cast<int64_t>(hardware));
  return subject.with(context);
}

CompilerSettings::CompilerSettings(const Context& context) {
  for (const auto& [name, value] : context.settings) {
    const std::string text = value.kind() == Arg::Kind::String ? value.text() : "";
    if (name == kRefuseSetting || name == kAllowSetting) {
      for (const std::string_view rule : split(text, ','))
        (name == kRefuseSetting ? refused : allowed).emplace(trim(rule));
    } else if (name == kHardwareSetting && value.isInteger()) {
      hardware = static_cast<Hardware>(value.number().integer());
    } else if (name == kInterpretSetting) {
      if (text != "loops" && text != "fused" && text != "scheduled")
        throw InputError("the interpreter has no such stage")
            .withHint("set interpret to loops, fused or scheduled");
      interpretedStage = text;
    } else if (name == kSanitizeSetting) {
      if (value.kind() != Arg::Kind::Number)
        throw InputError("sanitize is either True or False").withHint("--sanitize turns it on");
      sanitizes = value.number().truth();
    } else if (name == kTf32Setting) {
      if (value.kind() != Arg::Kind::Number) throw InputError("tf32 is either True or False");
      usesTf32 = value.number().truth();
    } else if (name == kArchitectureSetting) {
      if (text != "sm_80" && text != "sm_90")
        throw InputError("arch is either sm_80 or sm_90").withHint("later GPUs run both");
      architecture = text;
    }
  }
}

Gate::Policy CompilerSettings::policy(Gate::Policy then) const {
  if (refused.empty()) return then;
  return [settings = *this, then = std::move(then)](const Rewrite& rewrite) {
    const auto isIn = [&](const auto& names) {
      return names.contains("all") || names.contains(rewrite.rule) ||
             names.contains(nameOf(rewrite));
    };
    return (!isIn(settings.refused) || isIn(settings.allowed)) && (!then || then(rewrite));
  };
}

std::string nameOf(const Rewrite& rewrite) {
  return std::string(rewrite.rule) + "@" + (rewrite.origin ? rewrite.origin->name : "the-module");
}

}  // namespace pith::compiler
